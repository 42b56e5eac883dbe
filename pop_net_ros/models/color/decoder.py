"""Decodes the shipped colour network."""

from pop_net_ros.models.decoding.bottom_up import decode_bottom_up
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import BONE, Maps, by_joint
from pop_net_ros.sensors.pinhole import Pinhole


def decode_color(maps: Maps, view: Pinhole, settings: Settings) -> Drafts:
    """The people in a picture, at the distances that perspective gives them."""
    part_channels, affinity = maps
    part_map = by_joint(part_channels)
    return decode_bottom_up(part_map, by_joint(affinity), part_map[..., BONE:], view, settings)
