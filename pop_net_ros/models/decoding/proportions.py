"""Keeps limb lengths human."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import BONE_LENGTHS, JOINT_COUNT, PARENTS, Joint
from pop_net_ros.models.maps import clamp

# A whole body, against a typical adult's.
SMALLEST_BODY = 0.45  # a toddler
LARGEST_BODY = 1.25  # a very tall person

# One bone, against the rest of its body.
_SHORTEST_BONE = 0.7
_LONGEST_BONE = 1.35

_SHARED_PASSES = 3


@njit(cache=True)
def keep_proportions(positions: np.ndarray, errors: np.ndarray) -> None:
    """Bring bones that are too long or too short within bounds, by moving the less certain end the more.

    It changes `positions` (people, 21, 3) in place. `errors` is (people, 21). Both are in metres.
    """
    for person, pose in enumerate(positions):
        size = clamp(body_size(pose), SMALLEST_BODY, LARGEST_BODY)
        for _ in range(_SHARED_PASSES):
            for joint in range(1, JOINT_COUNT):
                parent_variance = errors[person, PARENTS[joint]] ** 2
                joint_variance = errors[person, joint] ** 2
                _bound_bone(pose, joint, size, parent_variance / (parent_variance + joint_variance))
        # Moving a parent can undo its own bone. A last pass moves only the outer ends, so every bone ends in bounds.
        for joint in range(1, JOINT_COUNT):
            _bound_bone(pose, joint, size, 0.0)
        for axis in range(3):
            pose[Joint.TORSO, axis] = (pose[Joint.PELVIS, axis] + pose[Joint.NECK, axis]) / 2


@njit(cache=True)
def body_size(pose: np.ndarray) -> float:
    """The size of a pose (21, 3) in metres, against a typical adult's: the median over its bones."""
    ratios = np.array([_bone_length(pose, joint) / BONE_LENGTHS[joint] for joint in range(1, JOINT_COUNT)])
    return np.median(ratios)


@njit(cache=True, inline="always")
def _bound_bone(pose: np.ndarray, joint: int, size: float, parent_share: float) -> None:
    """Stretch or shrink a joint's bone to within bounds for a body of that size. The parent makes a share of it."""
    parent = PARENTS[joint]
    length = _bone_length(pose, joint)
    typical = size * BONE_LENGTHS[joint]
    allowed = clamp(length, _SHORTEST_BONE * typical, _LONGEST_BONE * typical)
    excess = 1 - allowed / max(length, 1e-6)
    for axis in range(3):
        step = excess * (pose[joint, axis] - pose[parent, axis])
        pose[parent, axis] += parent_share * step
        pose[joint, axis] -= (1 - parent_share) * step


@njit(cache=True, inline="always")
def _bone_length(pose: np.ndarray, joint: int) -> float:
    """The distance from a joint of a pose (21, 3) to its parent."""
    x, y, z = pose[joint]
    parent_x, parent_y, parent_z = pose[PARENTS[joint]]
    return np.sqrt((x - parent_x) ** 2 + (y - parent_y) ** 2 + (z - parent_z) ** 2)
