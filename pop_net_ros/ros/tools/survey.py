"""Looks at the running ROS graph for the reason that no people come out."""

from collections.abc import Iterator

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node

from pop_net_ros.ros.context import ros_context, spin_for
from pop_net_ros.ros.tools.findings import Finding, Verdict

_IMAGE_TYPES = {"sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"}
_PEOPLE_TYPE = "pop_net_ros/msg/Person3DArray"
_STATUS_SUFFIX = ": people"  # follows the node's name in each status of ours
_VERDICTS = {DiagnosticStatus.OK: Verdict.OK, DiagnosticStatus.WARN: Verdict.NOTE}


def survey(seconds: float) -> Iterator[Finding]:
    """Listen to the graph for a time, and report on the depth cameras and on each pose node."""
    with ros_context([]):
        node = Node("pop_net_doctor")
        statuses = _listen_to_diagnostics(node, seconds)
        published = _published_topics(node)

        depth_topics = [topic for topic, kind in published.items() if kind in _IMAGE_TYPES and "depth" in topic]
        if depth_topics:
            yield Finding(Verdict.OK, f"Depth is published on {', '.join(depth_topics)}")
        else:
            yield Finding(Verdict.NOTE, "No depth camera is publishing")

        for name, status in statuses.items():
            yield Finding(_VERDICTS.get(status.level, Verdict.FAIL), f"{name}: {status.message}")
            if depth_topics and status.message.startswith("nothing publishes"):
                advice = f"remap depth/image_raw to {depth_topics[0]}, and depth/camera_info likewise"
                yield Finding(Verdict.NOTE, f"To use that camera, {advice}")

        if not statuses and _PEOPLE_TYPE in published.values():
            yield Finding(Verdict.FAIL, "A node offers people but is not active")
        elif not statuses:
            yield Finding(Verdict.NOTE, "No active node in this ROS_DOMAIN_ID")


def _listen_to_diagnostics(node: Node, seconds: float) -> dict[str, DiagnosticStatus]:
    """The newest status of each pose node, by the node's name."""
    statuses = {}

    def keep_ours(array: DiagnosticArray) -> None:
        for status in array.status:
            if status.name.endswith(_STATUS_SUFFIX):
                statuses[status.name.removesuffix(_STATUS_SUFFIX)] = status

    node.create_subscription(DiagnosticArray, "/diagnostics", keep_ours, 50)
    spin_for(node, seconds)
    return statuses


def _published_topics(node: Node) -> dict[str, str]:
    """The type of each topic that has a publisher."""
    return {topic: kinds[0] for topic, kinds in node.get_topic_names_and_types() if node.count_publishers(topic)}
