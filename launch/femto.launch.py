"""People from an Orbbec Femto Bolt."""

from launch import LaunchDescription
from pop_net_ros.ros.launching import Driver, camera_launch

DRIVER = Driver(
    package="orbbec_camera",
    launch_file="femto_bolt.launch.py",
    arguments={"depth_width": "640", "depth_height": "576", "depth_fps": "30", "enable_point_cloud": "false"},
    depth_topic="camera/depth/image_raw",
    color_topic="camera/color/image_raw",
    optical_frame="camera_depth_optical_frame",
)


def generate_launch_description() -> LaunchDescription:
    return camera_launch(DRIVER)
