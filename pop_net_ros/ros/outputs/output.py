"""One thing that the node publishes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from rclpy.node import Node
from std_msgs.msg import Header

from pop_net_ros.core.people import Observation, Track
from pop_net_ros.perception.masks import find_masks
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.frames import Frame


@dataclass(frozen=True)
class Target:
    """The locked person, if there is one."""

    id: int | None = None
    track: Track | None = None  # if they are among this frame's people
    unseen_for: float = 0.0  # seconds


@dataclass(frozen=True)
class Report:
    """All that an output may say about one frame."""

    header: Header  # the image's stamp, and the frame that positions are in
    frame: Frame
    observation: Observation
    target: Target

    @cached_property
    def image_header(self) -> Header:
        """The image's stamp and its own frame."""
        return Header(stamp=self.header.stamp, frame_id=self.frame.frame_id)

    @cached_property
    def masks(self) -> np.ndarray | None:
        """As `find_masks` gives them. None without a depth image."""
        return None if self.frame.depth is None else find_masks(self.frame, self.observation)


class Output(ABC):
    """A topic. A subclass names it and makes its message, and `catalogue.OUTPUTS` lists the subclass.

    An instance lasts from the node's configuration to its clean-up, so it may remember earlier frames.
    """

    topic: str  # a relative name follows the node's namespace
    message_type: type | str  # a name, such as "hri_msgs/IdsList", where its package may not be installed
    queue_size = 5
    needs_analysis = False  # whether it uses the floor or the tracks' findings, which are made only on demand

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self.node = node
        kind = TYPES[self.message_type] if isinstance(self.message_type, str) else self.message_type
        self.publisher = node.create_publisher(kind, self.topic, self.queue_size)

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

    def publish(self, report: Report) -> None:
        """Send one frame's message."""
        message = self.message(report)
        if message is not None:
            self.publisher.publish(message)

    def close(self) -> None:
        """Withdraw the topic."""
        self.node.destroy_publisher(self.publisher)
