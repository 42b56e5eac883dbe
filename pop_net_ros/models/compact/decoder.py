"""The steps that decode the compact network, in order."""

import numpy as np

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models.compact.suppression import find_people
from pop_net_ros.models.decoding.anchoring import anchor
from pop_net_ros.models.decoding.fusion import fuse_parts
from pop_net_ros.models.decoding.poses import Drafts, joint_errors, support
from pop_net_ros.models.decoding.readout import read_out
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import BONE, Maps, by_joint
from pop_net_ros.sensors.pinhole import Pinhole

CANDIDATE_SHARE = 0.7  # of the confidence threshold: well-seen parts can make up the rest


def decode_compact(maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
    """The people of at least `settings.min_confidence` in a canonical depth image, given the network's maps of it."""
    drafts = propose_compact(maps, depth, view, settings, CANDIDATE_SHARE * settings.min_confidence)
    return drafts.select(np.flatnonzero(drafts.confidence >= settings.min_confidence))


def propose_compact(maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, least: float) -> Drafts:
    """Everybody whose presence is at least `least`, however few of their parts were found."""
    part_channels, pose_map = maps
    part_map = by_joint(part_channels)
    people = find_people(pose_map, view, settings, least)
    parts = fuse_parts(part_map, view, people, settings)
    bones = read_out(part_map[..., BONE:], view, parts, settings)
    positions, on_a_reading = anchor(depth, view, people, parts, bones, settings)

    evidence = np.where(on_a_reading, parts.heat, 0.0)
    torso_shift = positions[:, Joint.TORSO] - people.positions[:, Joint.TORSO]
    return Drafts(
        positions=positions,
        priors=people.positions + torso_shift[:, None],
        # A pose that no parts bear out is a look-alike, or the echo of a neighbour.
        confidence=np.sqrt(people.confidence * support(evidence)),
        errors=joint_errors(people.spread, evidence),
        evidence=evidence,
        shown=people.shown,
        presence=people.confidence,
    )
