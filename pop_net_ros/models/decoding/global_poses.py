"""Whole poses as a network first gives them, before their parts are looked for."""

from typing import NamedTuple

import numpy as np

_TYPICAL_SPREAD = 0.15  # metres: a joint's mean error within its pose, on synthetic scenes


class GlobalPoses(NamedTuple):
    """The people in an image, most confident first."""

    confidence: np.ndarray  # (people,) from 0 to 1
    positions: np.ndarray  # (people, 21, 3) metres, in the view's optical frame
    spread: np.ndarray  # (people, 21) the expected error, in metres
    shown: np.ndarray  # (people, 21) the probability that the joint is in view and not covered


def typical_spread(positions: np.ndarray) -> np.ndarray:
    """The `spread` of poses (people, 21, 3) from a network that states no errors."""
    return np.full(positions.shape[:2], _TYPICAL_SPREAD)


def as_global_poses(positions: np.ndarray) -> GlobalPoses:
    """Poses (people, 21, 3) of which nothing more is known: everybody is there, and every joint may show."""
    return GlobalPoses(
        confidence=np.ones(len(positions)),
        positions=positions,
        spread=typical_spread(positions),
        shown=np.ones(positions.shape[:2]),
    )
