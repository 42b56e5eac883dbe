"""What the cameras' launch files share.

`ros2 launch` runs under the system's Python, so these modules import only ROS and the standard library.
"""
