"""What the networks' outputs mean: the contract between training and decoding.

All are shaped (rows, columns, channels). A 3D vector in a map is *sheared*: its x and y are
measured from the cell's own line of sight, so a body reads the same anywhere in the image.
"""

from typing import Any

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT

# Part maps: PART_FIELDS channels for each joint.
PART_STRIDE = 8
HEAT = 0  # logit: the joint is here, and nothing but its own body covers it
SHIFT = 1  # 2 channels, PoP-Net's TPDF: from the cell's centre to the joint, in cells
SKIN = 3  # PoP-Net's part depth, as the distance behind the measured surface, in SKIN_UNIT
BONE = 4  # 3 channels, ORPM: from the joint's parent to the joint, in BONE_UNIT
PART_FIELDS = 7
PART_CHANNELS = JOINT_COUNT * PART_FIELDS
SKIN_UNIT = 0.1
BONE_UNIT = 0.2

# Global poses: two channels for the person, then POSE_FIELDS for each joint.
POSE_STRIDE = 16
PRESENCE = 0  # logit
RANGE = 1  # log of the torso's depth over TYPICAL_RANGE
POSE_JOINTS = 2
OFFSET = 0  # 3 channels: from the point on the line of sight at that depth, in OFFSET_UNIT
SHOWN = 3  # logit: the joint is in view, and nothing but its own body covers it
SPREAD = 4  # log of the offset's expected error, in SPREAD_UNIT
POSE_FIELDS = 5
POSE_CHANNELS = POSE_JOINTS + JOINT_COUNT * POSE_FIELDS
TYPICAL_RANGE = 2.5
OFFSET_UNIT = 0.4
SPREAD_UNIT = 0.1

# Affinity fields, at PART_STRIDE: for each joint, the unit vector (x, y) along the bone from its parent.
AFFINITY_CHANNELS = JOINT_COUNT * 2

# The published PoP-Net's branches have HEAT, SHIFT and then DEPTH, in metres, for each joint.
DEPTH = 3
BRANCH_FIELDS = 4
# Its global poses, at POSE_STRIDE, have for each anchor: PRESENCE; the box's centre in cells and the log of its size
# over the anchor's; and for each joint its offset (x, y) in ANCHOR_UNIT pixels, its depth, and the logit of "covered".
ANCHORS = np.array([[96.0, 192.0], [48.0, 96.0]])  # width and height in pixels
ANCHOR_JOINTS = 5
ANCHOR_FIELDS = ANCHOR_JOINTS + 4 * JOINT_COUNT
ANCHOR_UNIT = 32.0

# The published ORPM has the logit of heat for each joint, affinity fields, and the bones at a stride of their own.
FINE_STRIDE = 4

Maps = tuple[np.ndarray, ...]  # a network's outputs for one image


def by_joint(channels: np.ndarray) -> np.ndarray:
    """A map as (rows, columns, joints, fields)."""
    return channels.reshape(*channels.shape[:2], JOINT_COUNT, -1)


@njit(cache=True, inline="always")
def cell_centre(index: Any, stride: int) -> Any:
    """The pixel coordinate of a cell's centre."""
    return (index + 0.5) * stride - 0.5


@njit(cache=True, inline="always")
def cell_coordinate(pixel: float, stride: int) -> float:
    """A pixel coordinate in cells, whole at a cell's centre."""
    return (pixel + 0.5) / stride - 0.5


@njit(cache=True, inline="always")
def sigmoid(logit: float) -> float:
    """A logit as a probability."""
    return 1 / (1 + np.exp(-logit))
