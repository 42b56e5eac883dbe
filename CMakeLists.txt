# Serves both routes: colcon runs it directly, and pip runs it through setup.py.
cmake_minimum_required(VERSION 3.16)
project(pop_net_ros)

include(cmake/interfaces.cmake)
rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Activity.msg msg/ActivityArray.msg msg/Joint3D.msg msg/Person3D.msg msg/Person3DArray.msg msg/TargetState.msg
  srv/LockTarget.srv
  DEPENDENCIES geometry_msgs std_msgs)

# rosidl has already claimed the Python package of this name, so our modules are copied in beside
# its own. An editable pip install leaves generated files in the source tree; those stay behind.
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}
  REGEX "/(__pycache__|msg|srv|[^/]*\\.so)$" EXCLUDE)
install(DIRECTORY config demo examples launch models DESTINATION share/${PROJECT_NAME})

# `ros2` runs under the system's Python, so our programs must know where their pip libraries are.
if(NOT DEFINED POP_NET_VENV)
  get_filename_component(POP_NET_VENV "${CMAKE_BINARY_DIR}/../../venv" ABSOLUTE)  # beside colcon's build/
  if(DEFINED ENV{VIRTUAL_ENV} AND NOT EXISTS "${POP_NET_VENV}")
    set(POP_NET_VENV "$ENV{VIRTUAL_ENV}")
  endif()
endif()
foreach(program pop-net pose_node)
  configure_file(scripts/pop-net.in programs/${program} @ONLY)
  install(PROGRAMS ${CMAKE_BINARY_DIR}/programs/${program} DESTINATION lib/${PROJECT_NAME})
endforeach()
install(PROGRAMS ${CMAKE_BINARY_DIR}/programs/pop-net DESTINATION bin)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
