"""A speed-adaptive low-pass filter, after the One Euro filter (Casiez, Roussel and Vogel, 2012)."""

import numpy as np

_RESTING_CUTOFF = 0.15  # Hz
_DRIFT_CUTOFF = 3.0  # Hz
_SHARED_ERROR = 0.1  # metres of that, at most, count as noise
_NOISE = 0.35  # of a joint's stated error: a drift of this much adds 1 Hz to the cutoff


def gain(cutoff: float | np.ndarray, interval: float) -> np.ndarray:
    """The share of a new sample that a first-order low-pass filter takes in."""
    return 1 - np.exp(-2 * np.pi * interval * cutoff)


class JointFilter:
    """Heavy smoothing for a joint at rest, and next to none for one that keeps moving away from the estimate."""

    def __init__(self) -> None:
        self._drift = np.zeros((1, 3))

    def gains(self, offsets: np.ndarray, errors: np.ndarray, interval: float) -> np.ndarray:
        """For each joint, (21, 1), the share to take of its offset from the estimate."""
        self._drift = self._drift + gain(_DRIFT_CUTOFF, interval) * (offsets - self._drift)
        # An error that the whole body shares, as its range does in colour, is no reason to hold a limb back.
        own = np.maximum(errors**2 - max(errors.min() ** 2 - _SHARED_ERROR**2, 0), 1e-6)
        surprise = (self._drift**2).sum(axis=1) / (_NOISE**2 * own)
        return gain(_RESTING_CUTOFF + surprise**1.5, interval)[:, None]
