# What it takes to generate messages, from a ROS distribution or from PyPI's ROS wheels.
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)
find_package(service_msgs QUIET)  # Humble has none

# The wheels export include paths of the machine that built them.
foreach(package builtin_interfaces std_msgs geometry_msgs service_msgs)
  set(target ${package}::${package}__rosidl_generator_py)
  if(TARGET ${target})
    get_property(includes TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    list(FILTER includes EXCLUDE REGEX "^/opt/python/cp3")
    set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${includes})
  endif()
endforeach()
