"""People from an Orbbec Femto Bolt."""

from launch import LaunchDescription
from pop_net_ros.ros.launching.description import camera_launch
from pop_net_ros.ros.launching.driver import Driver

DRIVER = Driver(
    package="orbbec_camera",
    launch_file="femto_bolt.launch.py",
    arguments={"depth_width": "640", "depth_height": "576", "depth_fps": "30", "enable_point_cloud": "false"},
    depth_topic="{camera_name}/depth/image_raw",
    color_topic="{camera_name}/color/image_raw",
    optical_frame="{camera_name}_depth_optical_frame",
    naming={"camera_name": "camera"},
)


def generate_launch_description() -> LaunchDescription:
    return camera_launch(DRIVER)
