"""The steps that decode PoP-Net as published, in order."""

import numpy as np

from pop_net_ros.models.decoding.fusion import fuse_parts
from pop_net_ros.models.decoding.poses import Drafts, joint_errors
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, SKIN_UNIT, Maps, by_joint, cell_centre
from pop_net_ros.models.popnet.boxes import find_boxes
from pop_net_ros.sensors.pinhole import Pinhole


def decode_popnet(maps: Maps, view: Pinhole, settings: Settings) -> Drafts:
    """Boxes, then part fusion, with each joint at the depth that the network gives it. No reading is consulted."""
    branches, pose_map = maps
    people = find_boxes(pose_map, view, settings)
    parts = fuse_parts(by_joint(branches), view, people, settings)

    # The depth branch lies where the other networks have skin, so fusion has voted on it and scaled it as skin.
    part_depths = parts.skin / SKIN_UNIT
    depths = np.where(parts.heat > 0, part_depths, people.positions[..., 2])
    return Drafts(
        positions=view.back_project(cell_centre(parts.cells, PART_STRIDE), depths),
        priors=people.positions,
        confidence=people.confidence,
        errors=joint_errors(people.spread, parts.heat),
        evidence=parts.heat,
        shown=people.shown,
        presence=people.confidence,
    )
