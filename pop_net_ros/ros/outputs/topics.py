"""The node's topics. All but `people` cost nothing without a subscriber."""

from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from sensor_msgs.msg import Image, PointCloud2
from visualization_msgs.msg import MarkerArray

from pop_net_ros.core.people import Observation
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.io.messages.markers import marker_message
from pop_net_ros.io.messages.people import people_message
from pop_net_ros.io.messages.sensors import cloud_message, image_message
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.io.messages.types import header, xyz
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.conventions import frame_prefix
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.avatar import Avatar
from pop_net_ros.ros.outputs.target import Target
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.frames import Frame
from tf2_msgs.msg import TFMessage


class Outputs:
    """Publishes what a frame shows."""

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self._node, self.target = node, Target(node)
        self._prefix = frame_prefix(node.get_namespace()) if parameters.tf_prefix == "auto" else parameters.tf_prefix
        self._people = node.create_publisher(Person3DArray, "people", 10)
        self._target = node.create_publisher(PoseStamped, "people/target", 10)
        self._tf = node.create_publisher(TFMessage, "/tf", 100)
        self._cloud = node.create_publisher(PointCloud2, "people/cloud", 5)
        self._markers = node.create_publisher(MarkerArray, "people/markers", 5)
        self._overlay = node.create_publisher(Image, "people/overlay", 1)
        self._avatar = (
            Avatar(node, self._tf, self._prefix, pin_pelvis=parameters.pin_pelvis) if parameters.avatar else None
        )

    def publish(self, frame: Frame, observation: Observation) -> None:
        """Send every topic that is wanted, the most urgent first."""
        stamped = header(TYPES, frame.stamp_ns, observation.frame_id)
        message = people_message(TYPES, stamped, observation)
        self._people.publish(message)
        if (index := self.target.find(observation)) is not None:
            self._target.publish(PoseStamped(header=stamped, pose=message.people[index].pose))
            if self._avatar:
                self._avatar.follow(stamped, observation.people[index])
        _if_wanted(self._cloud, lambda: cloud_message(TYPES, stamped, observation))
        if message.people and observation.frame_id:
            _if_wanted(
                self._tf, lambda: TFMessage(transforms=[self._body(stamped, person) for person in message.people])
            )
        _if_wanted(self._markers, lambda: marker_message(TYPES, stamped, observation))
        _if_wanted(self._overlay, lambda: _overlay(frame, observation))

    def close(self) -> None:
        """Withdraw the topics and services."""
        self.target.close()
        if self._avatar:
            self._node.destroy_publisher(self._avatar.publisher)
        for publisher in (self._people, self._target, self._tf, self._cloud, self._markers, self._overlay):
            self._node.destroy_publisher(publisher)

    def _body(self, stamped: Any, person: Any) -> Any:
        turn = person.pose.orientation
        name = f"{self._prefix}body_{person.id}"
        return stamped_transform(TYPES, stamped, name, xyz(person.pose.position), (*xyz(turn), turn.w))


def _if_wanted(publisher: Any, make: Callable[[], Any]) -> None:
    if publisher.get_subscription_count():
        publisher.publish(make())


def _overlay(frame: Frame, observation: Observation) -> Image:
    picture = Overlay(frame, observation).people(observation.people).picture
    return image_message(TYPES, header(TYPES, frame.stamp_ns, frame.frame_id), picture)
