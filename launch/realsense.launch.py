"""People from an Intel RealSense."""

from launch import LaunchDescription
from pop_net_ros.ros.launching import Driver, camera_launch

DRIVER = Driver(
    package="realsense2_camera",
    launch_file="rs_launch.py",
    # Its namespace is relative, so that two cameras in two namespaces stay apart.
    arguments={"camera_namespace": "camera", "camera_name": "camera", "enable_depth": "true"},
    depth_topic="camera/camera/depth/image_rect_raw",
    color_topic="camera/camera/color/image_raw",
    optical_frame="camera_depth_optical_frame",
)


def generate_launch_description() -> LaunchDescription:
    return camera_launch(DRIVER)
