"""Where a person is going: a Kalman filter on the centre of the trunk."""

import numpy as np
from numba import njit

_START_SPEED = 1.0  # metres a second, in any direction
_MOMENTUM = 1.5  # seconds over which a velocity is forgotten
_SWERVE = 0.15  # (m/s)^2 a second that any direction's velocity gains in doubt
_PACE = 1.5  # a second: people change pace and turn back more readily than they veer


class Motion:
    """Position and velocity, with their covariance."""

    def __init__(self, centre: np.ndarray, error: float) -> None:
        self.state = np.concatenate([centre, np.zeros(3)])
        self.covariance = np.diag([error**2] * 3 + [_START_SPEED**2] * 3)
        self._heading = np.zeros(3)

    def advance(self, interval: float, *, seen: bool) -> None:
        """Move on by some seconds. The velocity of somebody who is not seen fades."""
        if seen:
            self._heading = self.state[3:].copy()
        fade = 1.0 if seen else float(np.exp(-interval / _MOMENTUM))
        _advance(self.state, self.covariance, self._heading, interval, fade)

    def correct(self, centre: np.ndarray, error: float) -> None:
        """Take in a sighting."""
        _correct(self.state, self.covariance, centre, error)


@njit(cache=True)
def _advance(state: np.ndarray, covariance: np.ndarray, heading: np.ndarray, interval: float, fade: float) -> None:
    for axis in range(3):
        state[axis] += interval * state[axis + 3]
        state[axis + 3] *= fade
        for other in range(6):
            covariance[axis, other] += interval * covariance[axis + 3, other]
            covariance[axis + 3, other] *= fade
        for other in range(6):
            covariance[other, axis] += interval * covariance[other, axis + 3]
            covariance[other, axis + 3] *= fade
    for row in range(6):
        for column in range(6):
            doubt = _SWERVE * (row % 3 == column % 3) + _PACE * heading[row % 3] * heading[column % 3]
            power = 1 + int(row < 3) + int(column < 3)
            covariance[row, column] += doubt * interval**power / power


@njit(cache=True)
def _correct(state: np.ndarray, covariance: np.ndarray, centre: np.ndarray, error: float) -> None:
    """The axes' errors are independent, so they can be taken one at a time, with no matrix to invert."""
    for axis in range(3):
        weights = covariance[axis] / (covariance[axis, axis] + error**2)
        state += weights * (centre[axis] - state[axis])
        covariance -= np.outer(weights, covariance[axis].copy())
