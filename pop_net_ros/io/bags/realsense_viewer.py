"""What RealSense Viewer's bags say in a way of their own: the depth's unit, and where the colour camera stands."""

import re
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.transform import Transform
from pop_net_ros.io.bags.storage import Storage
from pop_net_ros.io.messages.types import xyz, xyzw

_IMAGE_TOPIC = re.compile(r"(?P<stream>(?P<sensor>/device_\d+/sensor_\d+)/\w+)/image/data")


def is_viewer_topic(image: str) -> bool:
    """Whether an image topic was recorded by librealsense itself."""
    return bool(_IMAGE_TOPIC.fullmatch(image))


def depth_unit(storage: Storage, depth: str) -> float | None:
    """The metres in one step of a depth topic's images, if the bag says."""
    match = _IMAGE_TOPIC.fullmatch(depth)
    if match is None:
        return None
    for topic in storage.of_type("std_msgs/msg/Float32"):
        if topic.replace("_", " ") == f"{match['sensor']}/option/Depth Units/value".replace("_", " "):
            for option in storage.first(topic):
                return float(f"{option.data:.6g}")  # a float32's 0.001 is a little more than a millimetre
    return None


def depth_to_color(storage: Storage, depth: str, color: str) -> Transform | None:
    """The transform from a depth topic's optical frame to a colour topic's, if the bag says."""
    to_depth = _from_reference(storage, depth)
    to_color = _from_reference(storage, color)
    if to_depth is None or to_color is None:
        return None
    return to_color.after(to_depth.inverse())


def _from_reference(storage: Storage, image: str) -> Transform | None:
    """Each stream has a transform that takes points from the device's reference stream to its own frame."""
    match = _IMAGE_TOPIC.fullmatch(image)
    for topic in storage.of_type("geometry_msgs/msg/Transform"):
        if match and topic.startswith(f"{match['stream']}/tf/"):
            return next(map(_transform_of, storage.first(topic)), None)
    return None


def _transform_of(message: Any) -> Transform | None:
    quaternion = np.array(xyzw(message.rotation))
    if not np.linalg.norm(quaternion) > 0:
        return None
    return Transform(Rotation.from_quat(quaternion).as_matrix(), np.array(xyz(message.translation)))
