# Built by setup.py only. It has upstream's type hash, so it talks to every other ROS node.
cmake_minimum_required(VERSION 3.16)
project(tf2_msgs)

include(../interfaces.cmake)
rosidl_generate_interfaces(${PROJECT_NAME} msg/TFMessage.msg DEPENDENCIES geometry_msgs)
ament_package()
