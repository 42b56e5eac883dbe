"""Where message classes come from: rclpy in the node, rosbags in files."""

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np


class MessageTypes(Protocol):
    """Makes messages. Fields that are not given take their defaults."""

    def __getitem__(self, name: str) -> Callable[..., Any]:
        """The constructor of a type such as "geometry_msgs/Point"."""

    def sequence(self, values: np.ndarray) -> Any:
        """A flat array in the form that a variable-length field takes."""


def header(types: MessageTypes, stamp_ns: int, frame_id: str) -> Any:
    """A std_msgs/Header."""
    seconds, nanoseconds = divmod(stamp_ns, 10**9)
    stamp = types["builtin_interfaces/Time"](sec=seconds, nanosec=nanoseconds)
    return types["std_msgs/Header"](stamp=stamp, frame_id=frame_id)


def stamp_ns(message: Any) -> int:
    """A message's header stamp."""
    return message.header.stamp.sec * 10**9 + message.header.stamp.nanosec


def frame_of(message: Any) -> str:
    """A message's frame, without ROS 1's leading slash."""
    return message.header.frame_id.lstrip("/")


def from_xyz(types: MessageTypes, name: str, values: Any) -> Any:
    """A geometry_msgs Point, Vector3 or Quaternion from Python floats."""
    return types[f"geometry_msgs/{name}"](**dict(zip("xyzw", values, strict=False)))


def xyz(point: Any) -> tuple[float, float, float]:
    """A Point or a Vector3."""
    return point.x, point.y, point.z
