"""One thing that the node publishes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header

from pop_net_ros.core.people import Observation, Track
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.sensors.frames import Frame


@dataclass(frozen=True)
class Report:
    """All that an output may say about one frame."""

    header: Header  # the image's stamp, and the frame that positions are in
    frame: Frame
    observation: Observation
    target: Track | None  # the locked person, if they are among the observation's people


class Output(ABC):
    """A topic. A subclass names it and makes its message, and `catalogue.OUTPUTS` lists the subclass.

    An instance lasts from the node's configuration to its clean-up, so it may remember earlier frames.
    """

    topic: str  # a relative name follows the node's namespace
    message_type: type
    queue_size = 5

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self.publisher = node.create_publisher(self.message_type, self.topic, self.queue_size)

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        """Whether the topic exists at all."""
        return True

    def is_wanted(self) -> bool:
        """Whether this frame's message is worth making."""
        return self.publisher.get_subscription_count() > 0

    @abstractmethod
    def message(self, report: Report) -> Any:
        """The message for one frame, or None to stay silent."""
