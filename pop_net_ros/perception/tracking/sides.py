"""Keeps a person's left and right from changing places."""

import math
from dataclasses import replace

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
        if not _is_flipped(person, before):
            self._trust = min(self._trust + interval, _MEMORY)
            return person
        self._trust = max(self._trust - interval, 0.0)
        return _mirrored(person) if self._trust > 0 else person


def _is_flipped(person: Person, before: Person) -> bool:
    left_now = LEFTWARD @ person.positions
    left_before = LEFTWARD @ before.positions
    return bool(left_now @ left_before < _FLIPPED * math.hypot(*left_now) * math.hypot(*left_before))


def _mirrored(person: Person) -> Person:
    return replace(
        person,
        positions=person.positions[MIRRORED],
        pixels=person.pixels[MIRRORED],
        joint_confidences=person.joint_confidences[MIRRORED],
        errors=person.errors[MIRRORED],
        measured=person.measured[MIRRORED],
    )
