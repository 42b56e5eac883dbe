# Serves both routes: colcon runs it directly, and pip runs it through setup.py.
cmake_minimum_required(VERSION 3.16)
project(pop_net_ros)

include(cmake/interfaces.cmake)
rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Joint3D.msg msg/Person3D.msg msg/Person3DArray.msg srv/LockTarget.srv
  DEPENDENCIES geometry_msgs std_msgs)

# rosidl has already claimed the Python package of this name, so our modules are copied in beside
# its own. An editable pip install leaves generated files in the source tree; those stay behind.
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}
  REGEX "/(__pycache__|msg|srv|[^/]*\\.so)$" EXCLUDE)
install(DIRECTORY config demo launch models DESTINATION share/${PROJECT_NAME})
install(PROGRAMS scripts/pose_node scripts/pop-net DESTINATION lib/${PROJECT_NAME})
install(PROGRAMS scripts/pop-net DESTINATION bin)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
