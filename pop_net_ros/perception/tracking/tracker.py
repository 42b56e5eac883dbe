"""Gives people ids that last."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.people import Person, Track, TrackState
from pop_net_ros.perception.tracking.history import History, Sighting, warm_up

_STAMP_JITTER = 0.1  # seconds that a driver's stamps may step back without being a restart
_SLOWEST_CAMERA = 1.05  # seconds between frames
_FLICKER = 0.4  # seconds for which anybody keeps their id unseen
_HIDDEN_MEMORY = 6.0  # seconds for which somebody who vanished behind another keeps their id
_TRUNK_DEPTH = 0.25  # metres
_SLACK = 0.08  # metres: a trunk's centre also moves when the pose changes
_SIZE_NOISE = 0.05
_STRANGER = 24.0  # the cost above which a sighting is somebody new
_TENTATIVE_COST = 4.0


class Tracker:
    """Follows people from frame to frame. An id is never given to a second person.

    Args:
        coast: Seconds for which a hidden person is still reported, at their expected place.
        smooth: Whether to filter the joints.
    """

    def __init__(self, *, coast: float = 1.0, smooth: bool = True) -> None:
        self.coast, self.smooth = coast, smooth
        self._ids = itertools.count(1)
        self._histories: list[History] = []
        self._now = -np.inf
        warm_up()

    def update(self, people: Sequence[Person], stamp: float) -> list[Track]:
        """Everybody known at `stamp` seconds, oldest id first. A jump back in time starts afresh."""
        if not np.isfinite(stamp):
            raise PopNetError(f"a stamp must be a finite number of seconds, not {stamp}")
        histories = [history for history in self._histories if self._remembers(history, stamp)]
        for history in histories:
            history.advance(stamp)
        sightings = [Sighting(person) for person in people]
        matches = _match(histories, sightings)

        tracks = [histories[row].observe(sightings[column], smooth=self.smooth) for row, column in matches.items()]
        for history in (history for row, history in enumerate(histories) if row not in matches):
            if history.seen_at == self._now:
                history.hidden = any(_overlap(history.track, person) for person in people)
            if history.track.state == TrackState.TRACKED and stamp - history.seen_at <= self.coast:
                tracks += [history.coasted()] * _has_room(history.motion.state[:3], sightings)
        known = [sightings[column] for column in matches.values()]
        for sighting in sightings:
            if sighting not in known and _has_room(sighting.centre, known):
                histories.append(History(next(self._ids), sighting, stamp))
                tracks.append(histories[-1].track)
        self._histories, self._now = histories, stamp
        return sorted(tracks, key=lambda track: track.id)

    def _remembers(self, history: History, stamp: float) -> bool:
        if stamp < self._now - _STAMP_JITTER:
            return False
        patience = _SLOWEST_CAMERA if history.seen_at == self._now else _FLICKER
        if history.track.state == TrackState.TRACKED:
            patience = max(patience, self.coast + _STAMP_JITTER, _HIDDEN_MEMORY * history.hidden)
        return stamp - history.seen_at <= patience


def _has_room(centre: np.ndarray, sightings: list[Sighting]) -> bool:
    """Two trunks cannot be in one place."""
    return all(math.dist(centre, sighting.centre) > _TRUNK_DEPTH for sighting in sightings)


def _overlap(first: Person, second: Person) -> bool:
    """Whether the boxes around two people meet in the image."""
    return bool(
        (
            (first.pixels.min(axis=0) < second.pixels.max(axis=0))
            & (second.pixels.min(axis=0) < first.pixels.max(axis=0))
        ).all()
    )


def _match(histories: list[History], sightings: list[Sighting]) -> dict[int, int]:
    """Which sighting each history continues: the likeliest, by place and by size."""
    if not histories or not sightings:
        return {}
    centres, errors, sizes = (np.array([getattr(s, name) for s in sightings]) for name in ("centre", "error", "size"))
    offsets = centres - np.array([history.motion.state[:3] for history in histories])[:, None]
    spreads = np.array([history.motion.covariance[:3, :3] for history in histories])[:, None] + (errors**2 + _SLACK**2)[
        :, None, None
    ] * np.eye(3)
    distances = (offsets * np.linalg.solve(spreads, offsets[..., None])[..., 0]).sum(axis=-1)
    mismatch = (sizes - np.array([[history.size] for history in histories])) / (_SIZE_NOISE + errors)
    unproven = np.array([[history.track.state == TrackState.TENTATIVE] for history in histories])
    cost = distances + np.log(np.linalg.det(spreads) / _SLACK**6) + mismatch**2 + _TENTATIVE_COST * unproven
    # A pair that costs more than a stranger is no pair, and must not pull others apart.
    saving = np.minimum(cost - _STRANGER, 0)
    return {
        int(row): int(column)
        for row, column in zip(*linear_sum_assignment(saving), strict=True)
        if saving[row, column] < 0
    }
