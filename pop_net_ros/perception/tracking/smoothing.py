"""A speed-adaptive low-pass filter, after the One Euro filter (Casiez, Roussel and Vogel, 2012)."""

import numpy as np
from numba import njit

# These were chosen on synthetic sequences, for the jitter of a still person against the lag of a waving hand.
_RESTING_CUTOFF = 0.15  # Hz, for a joint that does not move
_DRIFT_CUTOFF = 3.0  # Hz, for the filter that measures whether it does
_STROLL = 0.3  # metres a second: a velocity well below this is mostly noise
_SHARED_ERROR = 0.1  # metres of the error that a whole body shares, at most, count as noise
_NOISE = 0.35  # of a joint's stated error: a drift of this much adds 1 Hz to the cutoff
_LEAST_VARIANCE = 1e-6  # square metres


@njit(cache=True)
def low_pass_gain(cutoff: float, interval: float) -> float:
    """The share of a new sample that a first-order filter of `cutoff` Hz takes in after `interval` seconds."""
    return 1 - np.exp(-2 * np.pi * interval * cutoff)


@njit(cache=True)
def smoothed(
    last: np.ndarray, velocity: np.ndarray, seen: np.ndarray, errors: np.ndarray, drift: np.ndarray, interval: float
) -> np.ndarray:
    """Filter a pose: heavily where a joint rests, and hardly where it keeps moving away from the estimate.

    Args:
        last: (21, 3) the previous result, in metres.
        velocity: (3,) the whole body's, in metres a second.
        seen: (21, 3) this frame's joints.
        errors: (21,) their stated errors, in metres.
        drift: (21, 3) how far each joint has lately been seen from its estimate. It is updated in place.
        interval: Seconds since `last`.

    Returns:
        (21, 3) the smoothed joints.
    """
    # Carrying the estimate along with a walker keeps the filter from trailing them.
    speed_squared = velocity[0] ** 2 + velocity[1] ** 2 + velocity[2] ** 2
    carried_for = interval * speed_squared / (speed_squared + _STROLL**2)
    # An error that the whole body shares, as its range does in colour, is no reason to hold a limb back.
    shared_variance = max(errors.min() ** 2 - _SHARED_ERROR**2, 0)
    drift_gain = low_pass_gain(_DRIFT_CUTOFF, interval)

    pose = np.empty(last.shape)
    for joint in range(len(pose)):
        noise_variance = _NOISE**2 * max(errors[joint] ** 2 - shared_variance, _LEAST_VARIANCE)
        surprise = 0.0  # the squared drift, in units of that noise
        for axis in range(3):
            pose[joint, axis] = last[joint, axis] + carried_for * velocity[axis]
            miss = seen[joint, axis] - pose[joint, axis]
            drift[joint, axis] += drift_gain * (miss - drift[joint, axis])
            surprise += drift[joint, axis] ** 2 / noise_variance
        gain = low_pass_gain(_RESTING_CUTOFF + surprise**1.5, interval)  # it opens with the cube of the drift
        for axis in range(3):
            pose[joint, axis] += gain * (seen[joint, axis] - pose[joint, axis])
    return pose
