"""A speed-adaptive low-pass filter, after the One Euro filter (Casiez, Roussel and Vogel, 2012)."""

import numpy as np

_RESTING_CUTOFF = 0.8  # Hz
_CUTOFF_PER_SPEED = 12.0  # Hz for each metre a second
_SPEED_CUTOFF = 2.0  # Hz
_NOISE_SPEED = 0.08  # metres a second that sensor noise alone produces


def gain(cutoff: float | np.ndarray, interval: float) -> np.ndarray:
    """The share of a new sample that a first-order low-pass filter takes in."""
    return 1 - np.exp(-2 * np.pi * interval * cutoff)


class JointFilter:
    """Heavy smoothing for a joint at rest, and next to none for a fast one."""

    def __init__(self, positions: np.ndarray) -> None:
        self._last = positions
        self._velocity = np.zeros_like(positions)

    def gains(self, positions: np.ndarray, interval: float) -> np.ndarray:
        """For each joint, (21, 1), the share of the way to move toward its new position."""
        self._velocity += gain(_SPEED_CUTOFF, interval) * ((positions - self._last) / interval - self._velocity)
        self._last = positions
        speed = np.sqrt((self._velocity**2).sum(axis=1, keepdims=True))
        return gain(_RESTING_CUTOFF + _CUTOFF_PER_SPEED * np.maximum(speed - _NOISE_SPEED, 0), interval)
