"""People from an Azure Kinect."""

from launch import LaunchDescription
from pop_net_ros.ros.launching.description import camera_launch
from pop_net_ros.ros.launching.driver import Driver

DRIVER = Driver(
    package="azure_kinect_ros_driver",
    launch_file="driver.launch.py",
    # The driver's own defaults are 5 fps, a mode rated to 2.2 m, and 12 MB colour frames.
    arguments={
        "depth_mode": "NFOV_UNBINNED",
        "fps": "30",
        "color_resolution": "720P",
        "point_cloud": "false",
        "rgb_point_cloud": "false",
        "overwrite_robot_description": "false",
    },
    depth_topic="depth/image_raw",
    color_topic="rgb/image_raw",
    optical_frame="depth_camera_link",
)


def generate_launch_description() -> LaunchDescription:
    return camera_launch(DRIVER)
