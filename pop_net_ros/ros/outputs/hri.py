"""ROS4HRI's `/humans/bodies` (REP-155), where hri_msgs is installed."""

import re
from typing import Any

import numpy as np
from rclpy.node import Node
from sensor_msgs.msg import Image

from pop_net_ros.core.people import Track
from pop_net_ros.io.drawing import background
from pop_net_ros.io.messages import hri
from pop_net_ros.io.messages.sensors import image_message
from pop_net_ros.perception.sight import Sight
from pop_net_ros.ros.conventions import frame_prefix
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES, is_installed
from tf2_msgs.msg import TFMessage

_BODIES = "/humans/bodies"
# Each body's topics, with their types and what makes their messages. There is also `cropped`.
_TOPICS = {
    "roi": ("hri_msgs/NormalizedRegionOfInterest2D", hri.region_message),
    "skeleton2d": ("hri_msgs/Skeleton2D", hri.skeleton_message),
    "posture": ("hri_msgs/BodyPosture", hri.posture_message),
    "gesture": ("hri_msgs/Gesture", hri.gesture_message),
}


class HriBodies(Output):
    """The list of bodies and, while somebody subscribes to that, each body's topics and frames."""

    topic = f"{_BODIES}/tracked"
    message_type = "hri_msgs/IdsList"
    needs_analysis = True

    def __init__(self, node: Node, parameters: Parameters) -> None:
        super().__init__(node, parameters)
        # A body's name goes into topics, where it cannot start with a digit. The prefix keeps cameras apart.
        self._prefix = "p" + re.sub(r"[^A-Za-z0-9]+", "_", frame_prefix(node.get_namespace(), parameters.tf_prefix))
        self._tf = node.create_publisher(TFMessage, "/tf", 100)
        self._bodies: dict[str, _Body] = {}

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        return is_installed("hri_msgs")

    def message(self, report: Report) -> Any:
        return TYPES["hri_msgs/IdsList"](header=report.header, ids=list(self._named(report)))

    def publish(self, report: Report) -> None:
        tracks = self._named(report)
        for gone in self._bodies.keys() - tracks.keys():
            self._bodies.pop(gone).close()
        links = []
        for name, track in tracks.items():
            if name not in self._bodies:
                self._bodies[name] = _Body(self.node, name)
            self._bodies[name].publish(report, track)
            links += hri.body_links(TYPES, report.header, track, name)
        if links and report.header.frame_id:
            self._tf.publish(TFMessage(transforms=links))
        super().publish(report)

    def close(self) -> None:
        for body in self._bodies.values():
            body.close()
        self.node.destroy_publisher(self._tf)
        super().close()

    def _named(self, report: Report) -> dict[str, Track]:
        return {f"{self._prefix}{track.id}": track for track in report.observation.people}


class _Body:
    """One body's topics."""

    def __init__(self, node: Node, name: str) -> None:
        self._node = node
        kinds = {topic: TYPES[kind] for topic, (kind, _) in _TOPICS.items()} | {"cropped": Image}
        self._publishers = {
            topic: node.create_publisher(kind, f"{_BODIES}/{name}/{topic}", 1) for topic, kind in kinds.items()
        }

    def publish(self, report: Report, track: Track) -> None:
        observation = report.observation
        floor = observation.floor.moved(observation.from_camera) if observation.floor else None
        sight = Sight(report.frame.camera, observation.from_camera, floor=floor)
        for topic, publisher in self._publishers.items():
            if not publisher.get_subscription_count():
                continue
            if topic in _TOPICS:
                _, make = _TOPICS[topic]
                publisher.publish(make(TYPES, report.image_header, track, sight))
            else:
                publisher.publish(image_message(TYPES, report.image_header, _cropped(report, track, sight)))

    def close(self) -> None:
        for publisher in self._publishers.values():
            self._node.destroy_publisher(publisher)


def _cropped(report: Report, track: Track, sight: Sight) -> np.ndarray:
    """The person's part of the picture that the overlay is drawn on. It is at least one pixel."""
    last_pixel = (sight.camera.width - 1, sight.camera.height - 1)
    (left, top), (right, bottom) = (hri.region(track, sight) * last_pixel).astype(int)
    return background(report.frame, report.observation)[top : bottom + 1, left : right + 1]
