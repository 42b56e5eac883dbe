"""Keeps a person's left and right from changing places."""

from dataclasses import replace

import numpy as np
from numba import njit

from pop_net_ros.core.people import LEFTWARD, Person
from pop_net_ros.core.skeleton import MIRRORED

_MEMORY = 0.4  # seconds for which the past outvotes frames that exchange left and right
_FLIPPED = -0.5  # the cosine of 120 degrees, further than anybody turns between two frames


class Sides:
    """A sudden half turn means that a back was taken for a front, now or before. The longer-held view wins."""

    def __init__(self) -> None:
        self._trust = 0.0  # seconds of frames that agreed with the track, less those that did not

    def steadied(self, person: Person, before: Person, interval: float) -> Person:
        """`person`, with left and right exchanged if that is how they were `interval` seconds `before`."""
        if not _is_flipped(person.positions, before.positions):
            self._trust = min(self._trust + interval, _MEMORY)
            return person
        self._trust = max(self._trust - interval, 0.0)
        return _mirrored(person) if self._trust > 0 else person


@njit(cache=True)
def _is_flipped(pose: np.ndarray, before: np.ndarray) -> bool:
    """Whether the left of one pose (21, 3) points away from another's."""
    left_now = (LEFTWARD[:, None] * pose).sum(axis=0)
    left_before = (LEFTWARD[:, None] * before).sum(axis=0)
    lengths = np.sqrt((left_now**2).sum() * (left_before**2).sum())
    return (left_now * left_before).sum() < _FLIPPED * lengths


def _mirrored(person: Person) -> Person:
    return replace(
        person,
        positions=person.positions[MIRRORED],
        pixels=person.pixels[MIRRORED],
        joint_confidences=person.joint_confidences[MIRRORED],
        errors=person.errors[MIRRORED],
        measured=person.measured[MIRRORED],
    )
