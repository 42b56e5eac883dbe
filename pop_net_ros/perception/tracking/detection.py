"""A person in one frame, reduced to what tells people apart."""

import numpy as np
from numba import njit

from pop_net_ros.core.people import Person
from pop_net_ros.core.skeleton import PARENTS, Joint

_TRUNK = np.array([Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD])
_LEAST_ERROR = 0.01  # metres
_GREATEST_ERROR = 0.8  # metres: more than this is a bias in range, which does not change from frame to frame
_CENTRE_ERROR = 0.5  # of the mean error of the trunk's joints: the mean of four has half the error of one


class Detection:
    """What the tracker matches to its tracks.

    Attributes:
        person: The whole skeleton.
        centre: (3,) the middle of the trunk, in metres.
        error: The standard deviation of `centre` along each axis, in metres.
        log_size: The logarithm of the bones' total length in metres, so that a difference is a ratio.
    """

    def __init__(self, person: Person) -> None:
        self.person = person
        self.centre, self.error = _trunk_centre(person.positions, person.errors)
        self.log_size = _log_size(person.positions)


@njit(cache=True)
def _trunk_centre(positions: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, float]:
    """The centre (3,) and its error, from joints (21, 3) and their errors (21,), all in metres."""
    position_sum = np.zeros(3)
    error_sum = 0.0
    for joint in _TRUNK:
        position_sum += positions[joint]
        error_sum += errors[joint]
    mean_error = min(max(error_sum / len(_TRUNK), _LEAST_ERROR), _GREATEST_ERROR)
    return position_sum / len(_TRUNK), _CENTRE_ERROR * mean_error


@njit(cache=True)
def _log_size(positions: np.ndarray) -> float:
    """The logarithm of the total length of the bones between joints (21, 3)."""
    length = 1e-6  # keeps the logarithm finite
    for joint, (x, y, z) in enumerate(positions):
        parent_x, parent_y, parent_z = positions[PARENTS[joint]]
        length += np.sqrt((x - parent_x) ** 2 + (y - parent_y) ** 2 + (z - parent_z) ** 2)
    return np.log(length)
