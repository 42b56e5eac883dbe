"""Points spread over a body, at which the images are read."""

from enum import IntEnum

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT, MAX_SKIN_DEPTH, MIRRORED, Joint


class Part(IntEnum):
    """A stretch of the body that clothes mostly give one colour. Left and right count as one."""

    HEAD = 0
    CHEST = 1
    BELLY = 2
    UPPER_ARM = 3
    FOREARM = 4
    THIGH = 5
    SHIN = 6


def _joint(joint: Joint) -> np.ndarray:
    return np.eye(JOINT_COUNT)[joint]


def _along(start: np.ndarray, end: np.ndarray, *shares: float) -> list[np.ndarray]:
    """Points between two others. Each is given as its weights (21,) of the joints."""
    return [(1 - share) * start + share * end for share in shares]


def _on_the_trunk(*shares: float) -> list[np.ndarray]:
    """Rows of three, at those shares of the way from the shoulders down to the hips."""
    left_side = _along(_joint(Joint.LEFT_SHOULDER), _joint(Joint.LEFT_HIP), *shares)
    return [point for left in left_side for point in _along(left, left[MIRRORED], 0.25, 0.5, 0.75)]


def _on_both_limbs(start: Joint, end: Joint, *shares: float) -> list[np.ndarray]:
    left = _along(_joint(start), _joint(end), *shares)
    return left + [point[MIRRORED] for point in left]


_WEIGHTS_BY_PART = {
    Part.HEAD: _along(_joint(Joint.HEAD), _joint(Joint.HEAD_TOP), -0.3, 0.0, 0.3, 0.6),
    Part.CHEST: _on_the_trunk(0.1, 0.25, 0.4),
    Part.BELLY: _on_the_trunk(0.55, 0.7),
    Part.UPPER_ARM: _on_both_limbs(Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, 0.15, 0.4, 0.65),
    Part.FOREARM: _on_both_limbs(Joint.LEFT_ELBOW, Joint.LEFT_WRIST, 0.25, 0.5, 0.75),
    Part.THIGH: _on_both_limbs(Joint.LEFT_HIP, Joint.LEFT_KNEE, 0.3, 0.45, 0.6, 0.8),
    Part.SHIN: _on_both_limbs(Joint.LEFT_KNEE, Joint.LEFT_ANKLE, 0.15, 0.35, 0.55, 0.75),
}

# (probes, 21) Its product with a pose (21, 3) is the probes' places (probes, 3), inside the body.
PROBES = np.concatenate(list(_WEIGHTS_BY_PART.values()))
PROBE_PARTS = np.array([part.value for part, points in _WEIGHTS_BY_PART.items() for _ in points])  # (probes,)
PROBE_DEPTHS = PROBES @ MAX_SKIN_DEPTH  # (probes,) metres under the clothes that each lies, at most
