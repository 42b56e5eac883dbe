"""A speed-adaptive low-pass filter, after the One Euro filter (Casiez, Roussel and Vogel, 2012)."""

import numpy as np
from numba import njit

_RESTING_CUTOFF = 0.15  # Hz
_DRIFT_CUTOFF = 3.0  # Hz
_STROLL = 0.3  # metres a second; a velocity well below this is mostly noise
_SHARED_ERROR = 0.1  # metres of the error that a whole body shares, at most, count as noise
_NOISE = 0.35  # of a joint's stated error: a drift of this much adds 1 Hz to the cutoff


@njit(cache=True)
def gain(cutoff: float, interval: float) -> float:
    """The share of a new sample that a first-order low-pass filter takes in."""
    return 1 - np.exp(-2 * np.pi * interval * cutoff)


@njit(cache=True)
def smoothed(
    last: np.ndarray, velocity: np.ndarray, seen: np.ndarray, errors: np.ndarray, drift: np.ndarray, interval: float
) -> np.ndarray:
    """The next pose: heavily smoothed where a joint rests, and hardly where it keeps moving away from the estimate.

    `drift` (21, 3) is the filter's memory of that, and is updated.
    """
    # Carrying the estimate along with a walker keeps the filter from trailing them.
    speed_squared = velocity[0] ** 2 + velocity[1] ** 2 + velocity[2] ** 2
    carry = interval * speed_squared / (speed_squared + _STROLL**2)
    # An error that the whole body shares, as its range does in colour, is no reason to hold a limb back.
    shared = max(errors.min() ** 2 - _SHARED_ERROR**2, 0)
    pose, drift_gain = np.empty(last.shape), gain(_DRIFT_CUTOFF, interval)
    for joint in range(len(pose)):
        surprise = 0.0
        for axis in range(3):
            pose[joint, axis] = last[joint, axis] + carry * velocity[axis]
            drift[joint, axis] += drift_gain * (seen[joint, axis] - pose[joint, axis] - drift[joint, axis])
            surprise += drift[joint, axis] ** 2 / (_NOISE**2 * max(errors[joint] ** 2 - shared, 1e-6))
        share = gain(_RESTING_CUTOFF + surprise**1.5, interval)
        for axis in range(3):
            pose[joint, axis] += share * (seen[joint, axis] - pose[joint, axis])
    return pose
