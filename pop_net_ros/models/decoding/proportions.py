"""Keeps limb lengths human."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import BONE_LENGTHS, JOINT_COUNT, PARENTS, Joint

_SMALLEST, _LARGEST = 0.45, 1.25  # a toddler and a very tall person, against a typical adult
_SHORTEST, _LONGEST = 0.7, 1.35  # a bone, against the rest of its body
_PASSES = 3


@njit(cache=True)
def keep_proportions(positions: np.ndarray, errors: np.ndarray) -> None:
    """Bring bones that are too long or too short within bounds, by moving the less certain end the more."""
    for pose, error in zip(positions, errors):  # noqa: B905 (numba's zip has no `strict`)
        ratios = np.array([_length(pose, joint) / BONE_LENGTHS[joint] for joint in range(1, JOINT_COUNT)])
        size = min(max(np.median(ratios), _SMALLEST), _LARGEST)
        for remaining in range(_PASSES, -1, -1):
            for joint in range(1, JOINT_COUNT):
                parent, length, typical = PARENTS[joint], _length(pose, joint), size * BONE_LENGTHS[joint]
                excess = 1 - min(max(length, _SHORTEST * typical), _LONGEST * typical) / max(length, 1e-6)
                # The last pass moves only the outer end, so that every bone ends within bounds.
                share = error[parent] ** 2 / (error[parent] ** 2 + error[joint] ** 2) if remaining else 0.0
                for axis in range(3):
                    step = excess * (pose[joint, axis] - pose[parent, axis])
                    pose[parent, axis] += share * step
                    pose[joint, axis] -= (1 - share) * step
        for axis in range(3):
            pose[Joint.TORSO, axis] = (pose[Joint.PELVIS, axis] + pose[Joint.NECK, axis]) / 2


@njit(cache=True, inline="always")
def _length(pose: np.ndarray, joint: int) -> float:
    x, y, z = pose[joint]
    px, py, pz = pose[PARENTS[joint]]
    return np.sqrt((x - px) ** 2 + (y - py) ** 2 + (z - pz) ** 2)
