"""The decoder's stages, in order."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.decoding.anchoring import anchor
from pop_net_ros.decoding.fusion import fuse_parts
from pop_net_ros.decoding.global_poses import find_people
from pop_net_ros.decoding.proportions import keep_proportions
from pop_net_ros.decoding.readout import read_out
from pop_net_ros.decoding.settings import Settings
from pop_net_ros.maps import PART_FIELDS, Maps
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.skeleton import JOINT_COUNT

_WITNESSES = 6  # the best-seen joints, whose heat vouches for a person
# Fitted on synthetic scenes.
_NINE_IN_TEN = 2.1  # the 90th percentile of a global joint's error, over its mean
_EVIDENCE_WORTH = 0.65
_ERROR_SHAPE = 1.4  # of the Weibull distribution that errors follow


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
    positions, anchored = anchor(depth, view, people, parts, bones, settings)
    evidence = parts.heat * anchored
    errors = _NINE_IN_TEN * people.spread * np.exp(-_EVIDENCE_WORTH * evidence)
    keep_proportions(positions, errors)

    # A pose that no parts bear out is a look-alike, or the echo of a neighbour.
    support = np.sort(evidence, axis=1)[:, -_WITNESSES:].sum(axis=1) / _WITNESSES
    confidence = np.sqrt(people.confidence * support)
    kept = np.argsort(-confidence)[: np.count_nonzero(confidence >= settings.min_confidence)]
    within_10_cm = 1 - 0.1 ** ((0.1 / errors[kept]) ** _ERROR_SHAPE)
    return Poses(positions[kept], confidence[kept], within_10_cm, errors[kept], evidence[kept] > settings.valid_heat)
