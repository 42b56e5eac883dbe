"""Where a person is going: a Kalman filter on the centre of the trunk."""

import copy
import math

import numpy as np
from numba import njit

# These were chosen on synthetic sequences.
_START_SPEED = 1.0  # metres a second, in any direction: the doubt about a newcomer's velocity
_MOMENTUM = 1.5  # seconds over which an unseen person's velocity is forgotten
_SWERVE = 0.15  # (m/s)^2 a second that the velocity gains in variance, in any direction
_PACE = 1.5  # a second, along the heading: people change pace and turn back more readily than they veer
_POSE_SLACK = 0.08  # metres: a trunk's centre also moves when the pose changes

_VELOCITY = 3  # the state is x, y, z, and from this index on their rates of change


class Motion:
    """A constant-velocity model, in metres and seconds, in the frame that the people are in.

    Args:
        centre: (3,) where the person was first seen.
        error: The standard deviation of that along each axis.
    """

    def __init__(self, centre: np.ndarray, error: float) -> None:
        self._state = np.concatenate([centre, np.zeros(3)])
        self._covariance = np.diag([error**2] * 3 + [_START_SPEED**2] * 3)
        self._heading = np.zeros(3)  # the velocity when last seen

    @property
    def position(self) -> np.ndarray:
        """(3,) a view, which follows the filter."""
        return self._state[:_VELOCITY]

    @property
    def velocity(self) -> np.ndarray:
        """(3,) likewise."""
        return self._state[_VELOCITY:]

    @property
    def doubt(self) -> float:
        """The root mean square of the position's error, in metres."""
        return math.sqrt(self._covariance[:_VELOCITY, :_VELOCITY].trace())

    def copy(self) -> "Motion":
        """One that goes its own way from here."""
        twin = copy.copy(self)
        twin._state = self._state.copy()
        twin._covariance = self._covariance.copy()
        return twin

    def predict(self, interval: float, *, seen: bool) -> None:
        """Move on by some seconds. The velocity of somebody who was not `seen` in the last frame fades."""
        if seen:
            self._heading = self.velocity.copy()
        fade = 1.0 if seen else math.exp(-interval / _MOMENTUM)
        _move(self._state, self._covariance, interval, fade)
        _add_process_noise(self._covariance, self._heading, interval)

    def correct(self, centre: np.ndarray, error: float) -> None:
        """Take in a measured centre (3,) and its standard deviation."""
        _correct(self._state, self._covariance, centre, error)

    def stop_at(self, centre: np.ndarray) -> None:
        """Expect them to stand at a centre (3,). The doubt about that stays as it is."""
        self.position[:] = centre
        self.velocity[:] = 0

    def cost_of(self, centre: np.ndarray, error: float) -> float:
        """Twice the negative log likelihood of a measured centre (3,), against that of a perfect prediction."""
        return _cost(self._state, self._covariance, centre, error)


@njit(cache=True)
def _cost(state: np.ndarray, covariance: np.ndarray, centre: np.ndarray, error: float) -> float:
    """The squared Mahalanobis distance, and a charge for being vague. The axes are taken one at a time."""
    offset = centre - state[:_VELOCITY]
    spread = covariance[:_VELOCITY, :_VELOCITY] + (error**2 + _POSE_SLACK**2) * np.eye(3)
    cost = 0.0
    for axis in range(3):
        variance = spread[axis, axis]
        cost += offset[axis] ** 2 / variance + np.log(variance / _POSE_SLACK**2)
        for later in range(axis + 1, 3):
            gain = spread[later, axis] / variance
            offset[later] -= gain * offset[axis]
            for column in range(axis + 1, 3):
                spread[later, column] -= gain * spread[axis, column]
    return cost


@njit(cache=True)
def _move(state: np.ndarray, covariance: np.ndarray, interval: float, fade: float) -> None:
    """Apply the transition F to the state (6,), and F P F' to the covariance (6, 6), in place."""
    for position in range(3):
        velocity = position + _VELOCITY
        state[position] += interval * state[velocity]
        state[velocity] *= fade
        for column in range(6):
            covariance[position, column] += interval * covariance[velocity, column]
            covariance[velocity, column] *= fade
        for row in range(6):
            covariance[row, position] += interval * covariance[row, velocity]
            covariance[row, velocity] *= fade


@njit(cache=True)
def _add_process_noise(covariance: np.ndarray, heading: np.ndarray, interval: float) -> None:
    """Add to the covariance (6, 6) what a random acceleration does in `interval` seconds. `heading` is (3,) m/s."""
    for row in range(3):
        for column in range(3):
            density = _PACE * heading[row] * heading[column]
            if row == column:
                density += _SWERVE
            covariance[row, column] += density * interval**3 / 3
            covariance[row, column + _VELOCITY] += density * interval**2 / 2
            covariance[row + _VELOCITY, column] += density * interval**2 / 2
            covariance[row + _VELOCITY, column + _VELOCITY] += density * interval


@njit(cache=True)
def _correct(state: np.ndarray, covariance: np.ndarray, centre: np.ndarray, error: float) -> None:
    """The Kalman update of the state (6,) and the covariance (6, 6), in place.

    The axes' errors are independent, so they can be taken one at a time, with no matrix to invert.
    """
    for axis in range(3):
        gain = covariance[axis] / (covariance[axis, axis] + error**2)
        state += gain * (centre[axis] - state[axis])
        covariance -= np.outer(gain, covariance[axis].copy())
