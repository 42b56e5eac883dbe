# Only for PyPI's ROS wheels. It has upstream's type hash, so it talks to every other ROS node.
cmake_minimum_required(VERSION 3.16)
project(tf2_msgs)

get_filename_component(here ${CMAKE_CURRENT_LIST_DIR} REALPATH)
include(${here}/../interfaces.cmake)
rosidl_generate_interfaces(${PROJECT_NAME} msg/TFMessage.msg DEPENDENCIES geometry_msgs)
ament_package()
