"""Gives people ids that last."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.errors import PopNetError
from pop_net_ros.people import Person, Track, TrackState
from pop_net_ros.skeleton import MIRRORED, Joint
from pop_net_ros.tracking.smoothing import JointFilter, gain

_TRUNK = slice(Joint.PELVIS, Joint.HEAD + 1)
_CONFIRM_AFTER = 0.09  # seconds
_GATE = 0.5  # metres from where a track is expected
_GATE_GROWTH = 1.0  # metres a second while it is unseen: walking pace
_VELOCITY_CUTOFF = 1.2  # Hz
_STAMP_JITTER = 0.1  # seconds that a driver's stamps may step back without being a restart
_SHORTEST_INTERVAL = 1e-3
_GIRDLES = [Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, Joint.LEFT_HIP, Joint.RIGHT_HIP]
_SIDE_MEMORY = 0.4  # seconds for which the past outvotes frames that exchange left and right


class Tracker:
    """Follows people from frame to frame. An id is never used twice.

    Args:
        coast: Seconds for which a hidden person is still reported, at their expected place.
        smooth: Whether to filter the joints.
    """

    def __init__(self, *, coast: float = 1.0, smooth: bool = True) -> None:
        self.coast, self.smooth = coast, smooth
        self._ids = itertools.count(1)
        self._histories: list[_History] = []
        self._now = -np.inf

    def update(self, people: Sequence[Person], stamp: float) -> list[Track]:
        """Everybody known at `stamp` seconds, oldest id first. A jump back in time starts afresh."""
        if not np.isfinite(stamp):
            raise PopNetError(f"a stamp must be a finite number of seconds, not {stamp}")
        if stamp < self._now - _STAMP_JITTER:
            self._histories = []
        interval, self._now = stamp - self._now, stamp
        # A track that was seen in the last frame outlives `coast` on a slow camera, but not a long silence.
        patience = max(self.coast, min(interval, 1.0)) + _SHORTEST_INTERVAL
        histories = [history for history in self._histories if stamp - history.seen_at <= patience]
        matches = _match(histories, people, stamp)

        self._histories, tracks = [], []
        for index, history in enumerate(histories):
            if index in matches:
                tracks.append(history.observe(people[matches[index]], stamp, smooth=self.smooth))
            elif history.track.state == TrackState.TRACKED and stamp - history.seen_at <= self.coast:
                tracks.append(history.coasted(stamp))
            else:
                continue
            self._histories.append(history)
        for index in sorted(set(range(len(people))) - set(matches.values())):
            self._histories.append(_History(next(self._ids), people[index], stamp))
            tracks.append(self._histories[-1].track)
        return tracks


class _History:
    """One person as last seen."""

    def __init__(self, identity: int, person: Person, stamp: float) -> None:
        self.track = Track(**_fields(person), id=identity, state=TrackState.TENTATIVE, velocity=np.zeros(3))
        self.seen_at = self._born_at = stamp
        self._centre = person.positions[_TRUNK].mean(axis=0)
        self._filter = JointFilter(person.positions)
        self._side_trust = 0.0

    def expected(self, stamp: float) -> np.ndarray:
        return self.track.positions + self.track.velocity * (stamp - self.seen_at)

    def observe(self, person: Person, stamp: float, *, smooth: bool) -> Track:
        last, interval = self.track, max(stamp - self.seen_at, _SHORTEST_INTERVAL)
        person = self._with_steady_sides(person, interval)
        centre = person.positions[_TRUNK].mean(axis=0)
        velocity = last.velocity + gain(_VELOCITY_CUTOFF, interval) * (
            (centre - self._centre) / interval - last.velocity
        )
        fields, gains = _fields(person), self._filter.gains(person.positions, interval)
        if smooth:
            fields["positions"] = last.positions + gains * (person.positions - last.positions)
            fields["pixels"] = last.pixels + gains * (person.pixels - last.pixels)
        confirmed = last.state == TrackState.TRACKED or stamp - self._born_at >= _CONFIRM_AFTER
        self.track = Track(**fields, id=last.id, state=TrackState(confirmed), velocity=velocity)
        self.seen_at, self._centre = stamp, centre
        return self.track

    def _with_steady_sides(self, person: Person, interval: float) -> Person:
        """Nobody turns right round between two frames: a back was taken for a front, now or before."""
        before, now = (np.dot([1, -1, 1, -1], joints[_GIRDLES]) for joints in (self.track.positions, person.positions))
        flipped = before @ now < -0.5 * np.sqrt((before @ before) * (now @ now))
        self._side_trust = min(self._side_trust + (-interval if flipped else interval), _SIDE_MEMORY)
        if flipped and self._side_trust > 0:
            return replace(
                person, **{name: value[MIRRORED] for name, value in _fields(person).items() if np.ndim(value)}
            )
        self._side_trust = max(self._side_trust, 0)
        return person

    def coasted(self, stamp: float) -> Track:
        unseen = max(stamp - self.seen_at, 0)
        return replace(
            self.track,
            state=TrackState.COASTING,
            positions=self.expected(stamp),
            confidence=self.track.confidence * float(np.exp(-unseen)),
            joint_confidences=self.track.joint_confidences * np.exp(-3 * unseen),
            errors=self.track.errors + _GATE_GROWTH * unseen,
            measured=np.zeros_like(self.track.measured),
        )


def _fields(person: Person) -> dict[str, Any]:
    return {name: getattr(person, name) for name in Person.__dataclass_fields__}


def _match(histories: list[_History], people: Sequence[Person], stamp: float) -> dict[int, int]:
    """Which person each history continues, by the distance between their trunks."""
    if not histories or not people:
        return {}
    expected = np.array([history.expected(stamp)[_TRUNK] for history in histories])
    found = np.array([person.positions[_TRUNK] for person in people])
    distance = np.linalg.norm(expected[:, None] - found, axis=-1).mean(axis=-1)
    gates = np.array([[_GATE + _GATE_GROWTH * max(stamp - history.seen_at, 0)] for history in histories])
    # A pair beyond its gate costs the same as no pair, so it cannot pull others apart.
    cost = np.where(distance < gates, distance + 0.2 * gates - 1.2 * gates.max(), 0)
    return {
        int(row): int(column) for row, column in zip(*linear_sum_assignment(cost), strict=True) if cost[row, column] < 0
    }
