"""What the node, the player and the launch files must agree on."""

import os
from typing import NamedTuple

from pop_net_ros.core.resources import shipped


class StreamNames(NamedTuple):
    """An image topic, its calibration's, and the transport that compresses it."""

    image: str
    info: str
    compressed: str


DEPTH = StreamNames("depth/image_raw", "depth/camera_info", "compressedDepth")
COLOR = StreamNames("rgb/image_raw", "rgb/camera_info", "compressed")
_PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")


def frame_prefix(namespace: str) -> str:
    """What keeps one camera's tf frames apart from another's."""
    return f"{namespace.strip('/')}/".lstrip("/")


def transport_environment(*, sends_frames: bool) -> dict[str, str]:
    """The variable that gives Fast DDS room for images in shared memory, unless the user has a profile."""
    if any(name in os.environ for name in _PROFILE_VARIABLES):
        return {}
    return {_PROFILE_VARIABLES[0]: str(shipped("config", "fastdds.xml" if sends_frames else "fastdds_node.xml"))}
