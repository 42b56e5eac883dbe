"""What the node, the player and the launch files must agree on. It needs only the standard library."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from pop_net_ros.core.resources import shipped


class StreamNames(NamedTuple):
    """An image topic, its calibration's, and the transport that compresses it."""

    image: str
    info: str
    compressed: str


DEPTH = StreamNames("depth/image_raw", "depth/camera_info", "compressedDepth")
COLOR = StreamNames("rgb/image_raw", "rgb/camera_info", "compressed")

HOW_TO_GET_ROS = "source the workspace or, without ROS, run `make install` (PyPI has ROS for Python 3.10 to 3.14)"

# The variable that names a profile, for each major version of Fast DDS.
PROFILE_VARIABLES = {2: "FASTRTPS_DEFAULT_PROFILES_FILE", 3: "FASTDDS_DEFAULT_PROFILES_FILE"}


def frame_prefix(namespace: str, tf_prefix: str = "auto") -> str:
    """What keeps one camera's tf frames apart from another's: `left/` in the namespace `/left`.

    Args:
        namespace: The node's.
        tf_prefix: The node's parameter. Anything but `auto` is the prefix itself.
    """
    if tf_prefix != "auto":
        return tf_prefix
    name = namespace.strip("/")
    return f"{name}/" if name else ""


def transport_environment(*, sends_frames: bool) -> dict[str, str]:
    """The variable that gives Fast DDS room for images in shared memory. There is none if the user has a profile.

    Args:
        sends_frames: Whether the process publishes a camera's images, which takes the larger segment.
    """
    if any(os.environ.get(name) for name in PROFILE_VARIABLES.values()):
        return {}
    profile = shipped("config", "fastdds.xml" if sends_frames else "fastdds_node.xml")
    return {PROFILE_VARIABLES[fast_dds_version()]: str(profile)}


def fast_dds_version() -> int:
    """The major version of the Fast DDS at hand. Version 3 warns of version 2's variable, so we cannot set both."""
    prefixes = [sys.prefix, *os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep)]
    # Up to version 2, the package is named fastrtps.
    return 3 if any(Path(prefix, "share", "fastdds", "cmake").is_dir() for prefix in prefixes) else 2


def stay_on_this_machine(domain_id: int) -> None:
    """Keep DDS on loopback and in one domain, for this process and its children."""
    os.environ.pop("ROS_STATIC_PEERS", None)
    os.environ.pop("ROS_DISCOVERY_SERVER", None)
    os.environ["ROS_DOMAIN_ID"] = str(domain_id)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":  # later distributions warn of this older variable
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
