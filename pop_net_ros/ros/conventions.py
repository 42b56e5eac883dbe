"""What the node, the player and the launch files must agree on."""

import os

from pop_net_ros.resources import shipped

DEPTH_TOPIC, INFO_TOPIC = "depth/image_raw", "depth/camera_info"
_PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")


def transport_environment() -> dict[str, str]:
    """The variable that gives Fast DDS room for images in shared memory, unless the user has a profile."""
    if any(name in os.environ for name in _PROFILE_VARIABLES):
        return {}
    return {_PROFILE_VARIABLES[0]: str(shipped("config", "fastdds.xml"))}
