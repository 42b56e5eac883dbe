"""Looks at the running ROS graph for the reason that no people come out."""

from collections.abc import Iterator

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node

from pop_net_ros.ros.context import ros_context, spin_until

_IMAGE_TYPES = {"sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"}


def survey(seconds: float) -> Iterator[tuple[bool | None, str]]:
    """Findings, each good (True), bad (False) or neither."""
    with ros_context([]):
        node, statuses = Node("pop_net_doctor"), {}

        def note(array: DiagnosticArray) -> None:
            statuses.update(
                {
                    status.name.removesuffix(": people"): status
                    for status in array.status
                    if status.name.endswith(": people")
                }
            )

        node.create_subscription(DiagnosticArray, "/diagnostics", note, 50)
        spin_until(node, lambda: False, seconds)
        published = {
            topic: kinds[0] for topic, kinds in node.get_topic_names_and_types() if node.count_publishers(topic)
        }
        depths = [topic for topic, kind in published.items() if kind in _IMAGE_TYPES and "depth" in topic]
        yield (
            (True, f"Depth is published on {', '.join(depths)}") if depths else (None, "No depth camera is publishing")
        )
        for name, status in statuses.items():
            yield (
                {DiagnosticStatus.OK: True, DiagnosticStatus.WARN: None}.get(status.level, False),
                f"{name}: {status.message}",
            )
            if depths and status.message.startswith("nothing publishes"):
                yield None, f"To use that camera, remap depth/image_raw to {depths[0]}, and depth/camera_info likewise"
        if not statuses:
            inactive = "pop_net_ros/msg/Person3DArray" in published.values()
            yield (
                (False, "A node offers people but is not active")
                if inactive
                else (None, "No active node in this ROS_DOMAIN_ID")
            )
