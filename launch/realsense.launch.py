"""People from an Intel RealSense."""

from launch import LaunchDescription
from pop_net_ros.ros.launching.description import camera_launch
from pop_net_ros.ros.launching.driver import Driver

DRIVER = Driver(
    package="realsense2_camera",
    launch_file="rs_launch.py",
    arguments={"enable_depth": "true"},
    depth_topic="{camera_namespace}/{camera_name}/depth/image_rect_raw",
    color_topic="{camera_namespace}/{camera_name}/color/image_raw",
    optical_frame="{camera_name}_depth_optical_frame",
    # The driver's namespace is relative, so that two cameras in two namespaces stay apart.
    naming={"camera_namespace": "camera", "camera_name": "camera"},
)


def generate_launch_description() -> LaunchDescription:
    return camera_launch(DRIVER)
