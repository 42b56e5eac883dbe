"""The small messages that the others are built from. Their classes are rclpy's in the node, and rosbags' in files."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np

_NS_PER_SECOND = 10**9


class MessageTypes(Protocol):
    """Makes messages. Fields that are not given take their defaults."""

    def __getitem__(self, name: str) -> Callable[..., Any]:
        """The constructor of a type such as "geometry_msgs/Point"."""

    def sequence(self, values: np.ndarray) -> Any:
        """A flat array in the form that a variable-length field takes."""


def header(types: MessageTypes, stamp_ns: int, frame_id: str) -> Any:
    """A std_msgs/Header."""
    seconds, nanoseconds = divmod(stamp_ns, _NS_PER_SECOND)
    stamp = types["builtin_interfaces/Time"](sec=seconds, nanosec=nanoseconds)
    return types["std_msgs/Header"](stamp=stamp, frame_id=frame_id)


def stamp_ns(message: Any) -> int:
    """The stamp in a message's header, in nanoseconds."""
    return message.header.stamp.sec * _NS_PER_SECOND + message.header.stamp.nanosec


def frame_of(message: Any) -> str:
    """The frame in a message's header, without ROS 1's leading slash."""
    return message.header.frame_id.lstrip("/")


def point(types: MessageTypes, values: Sequence[float]) -> Any:
    """A geometry_msgs/Point from three Python floats."""
    x, y, z = values
    return types["geometry_msgs/Point"](x=x, y=y, z=z)


def vector(types: MessageTypes, values: Sequence[float]) -> Any:
    """A geometry_msgs/Vector3 from three Python floats."""
    x, y, z = values
    return types["geometry_msgs/Vector3"](x=x, y=y, z=z)


def quaternion(types: MessageTypes, values: Sequence[float]) -> Any:
    """A geometry_msgs/Quaternion from four Python floats, w last."""
    x, y, z, w = values
    return types["geometry_msgs/Quaternion"](x=x, y=y, z=z, w=w)


def xyz(message: Any) -> tuple[float, float, float]:
    """The numbers in a Point or a Vector3."""
    return message.x, message.y, message.z


def xyzw(message: Any) -> tuple[float, float, float, float]:
    """The numbers in a Quaternion."""
    return message.x, message.y, message.z, message.w
