"""The stages that decode the depth networks, in order."""

import numpy as np

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.anchoring import anchor
from pop_net_ros.models.decoding.boxes import find_boxes
from pop_net_ros.models.decoding.fusion import fuse_parts
from pop_net_ros.models.decoding.global_poses import find_people
from pop_net_ros.models.decoding.poses import Drafts, Poses, confident_poses, support
from pop_net_ros.models.decoding.readout import read_out
from pop_net_ros.models.decoding.refinement import Refine, unrefined
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, Maps, by_joint, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

# Fitted on synthetic scenes.
_NINE_IN_TEN = 2.1  # the 90th percentile of a global joint's error, over its mean
_EVIDENCE_WORTH = 0.65


def decode_compact(
    outputs: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, refine: Refine = unrefined
) -> Poses:
    """The people in a canonical depth image, given the compact network's maps of it."""
    part_map = by_joint(outputs[0])
    people = find_people(outputs[1], view, settings)
    parts = fuse_parts(part_map, view, people, settings)
    bones = read_out(part_map[..., maps.BONE :], view, parts, settings)
    positions, anchored = anchor(depth, view, people, parts, bones, settings)
    evidence = parts.heat * anchored
    # A pose that no parts bear out is a look-alike, or the echo of a neighbour.
    confidence = np.sqrt(people.confidence * support(evidence))
    priors = people.positions + (positions - people.positions)[:, Joint.TORSO, None]
    drafts = Drafts(positions, priors, confidence, _errors(people.spread, evidence), evidence)
    drafts = Drafts(*(field[confidence >= settings.min_confidence] for field in drafts))  # refining costs time
    return confident_poses(refine(drafts, part_map, depth, view), settings)


def decode_popnet(
    outputs: Maps, _depth: np.ndarray, view: Pinhole, settings: Settings, _refine: Refine = unrefined
) -> Poses:
    """As published: boxes, part fusion, and each joint at the depth that the network gives it."""
    people = find_boxes(outputs[1], view, settings)
    parts = fuse_parts(by_joint(outputs[0]), view, people, settings)
    # The depth branch lies where the compact network has skin, so fusion has voted on it.
    depths = np.where(parts.heat > 0, parts.skin / maps.SKIN_UNIT, people.positions[..., 2])
    positions = view.back_project(cell_centre(parts.cells, PART_STRIDE), depths)
    errors = _errors(people.spread, parts.heat)
    return confident_poses(Drafts(positions, people.positions, people.confidence, errors, parts.heat), settings)


def _errors(spread: np.ndarray, evidence: np.ndarray) -> np.ndarray:
    return _NINE_IN_TEN * spread * np.exp(-_EVIDENCE_WORTH * evidence)
