"""The decoder's stages, in order."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.decoding.anchoring import anchor
from pop_net_ros.decoding.fusion import fuse_parts
from pop_net_ros.decoding.global_poses import find_people
from pop_net_ros.decoding.readout import read_out
from pop_net_ros.decoding.settings import Settings
from pop_net_ros.maps import PART_FIELDS, Maps
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.skeleton import JOINT_COUNT

_WITNESSES = 6  # the best-seen joints, whose heat vouches for a person


class Poses(NamedTuple):
    """The fields of `Person`, but for its pixels, with a row for each person."""

    positions: np.ndarray
    confidence: np.ndarray
    joint_confidences: np.ndarray
    errors: np.ndarray
    measured: np.ndarray


def decode(maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Poses:
    """The people in a canonical depth image, given the network's maps of it."""
    part_map = maps.parts.reshape(*maps.parts.shape[:2], JOINT_COUNT, PART_FIELDS)
    people = find_people(maps.poses, view, settings)
    parts = fuse_parts(part_map, view, people, settings)
    bones = read_out(part_map, view, parts, settings)
    positions, measured = anchor(depth, view, people, parts, bones, settings)
    # A pose that no parts bear out is a look-alike, or the echo of a neighbour.
    support = np.sort(parts.heat * measured, axis=1)[:, -_WITNESSES:].sum(axis=1) / _WITNESSES
    confidence = np.sqrt(people.confidence * support)
    errors = people.spread * np.where(measured, 1.2, 1.8)
    kept = np.argsort(-confidence)[: np.count_nonzero(confidence >= settings.min_confidence)]
    return Poses(positions[kept], confidence[kept], np.exp(-errors[kept] / 0.3), errors[kept], measured[kept])
