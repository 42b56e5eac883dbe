"""Gives people ids that last."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.people import Person, Track, TrackState
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.association import associate
from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.track_filter import TrackFilter, warm_up

_STAMP_JITTER = 0.1  # seconds that a driver's stamps may step back without being a restart
_SLOWEST_CAMERA = 1.05  # seconds between two frames at 1 Hz, with some jitter
_FLICKER = 0.4  # seconds for which anybody keeps their id unseen
_HIDDEN_MEMORY = 6.0  # seconds for which somebody who vanished behind another keeps their id
_TRUNK_THICKNESS = 0.25  # metres


class Tracker:
    """Follows people from frame to frame. An id is never given to a second person.

    Args:
        coast: Seconds for which an unseen person is still reported, at their expected place. More bridges longer
            occlusions, and keeps somebody who has left for longer.
        smooth: Whether to filter the joints. Without it they jitter more and lag less.
    """

    def __init__(self, *, coast: float = 1.0, smooth: bool = True) -> None:
        self.coast = coast
        self.smooth = smooth
        self._ids = itertools.count(1)
        self._filters: list[TrackFilter] = []
        self._last_stamp = -math.inf
        warm_up()

    @property
    def known_ids(self) -> set[int]:
        """The ids that can still be reported, whether or not they are now."""
        return {known.track.id for known in self._filters}

    def update(self, people: Sequence[Person], stamp: float, sight: Sight | None = None) -> list[Track]:
        """Take the people of the next frame.

        Args:
            people: Everybody who was found in it.
            stamp: Its time in seconds. A jump back of more than 0.1 s ends every track.
            sight: What the camera can see. With it, a track's `pixels` show its smoothed or coasting joints.
                Without it, they are those that were last seen.

        Returns:
            Everybody who is seen or coasting, oldest id first.

        Raises:
            PopNetError: The stamp is not finite.
        """
        if not math.isfinite(stamp):
            raise PopNetError(f"a stamp must be a finite number of seconds, not {stamp}")
        self._filters = [known for known in self._filters if self._remembers(known, stamp)]
        for known in self._filters:
            known.predict(stamp)
        detections = [Detection(person) for person in people]
        matches = associate(self._filters, detections)

        tracks = [known.correct(detection, smooth=self.smooth) for known, detection in matches.items()]
        tracks += self._coast([known for known in self._filters if known not in matches], detections, stamp)
        tracks += self._start(detections, list(matches.values()), stamp)
        tracks.sort(key=lambda track: track.id)
        self._last_stamp = stamp
        return _with_pixels(tracks, sight) if sight and tracks else tracks

    def _remembers(self, known: TrackFilter, stamp: float) -> bool:
        if stamp < self._last_stamp - _STAMP_JITTER:
            return False
        patience = _SLOWEST_CAMERA if known.seen_at == self._last_stamp else _FLICKER
        if known.track.state == TrackState.TRACKED:
            patience = max(patience, self.coast + _STAMP_JITTER)
            if known.hidden:
                patience = max(patience, _HIDDEN_MEMORY)
        return stamp - known.seen_at <= patience

    def _coast(self, unseen: list[TrackFilter], detections: list[Detection], stamp: float) -> list[Track]:
        """The tracks of those who were not seen and are still to be reported."""
        tracks = []
        for known in unseen:
            just_vanished = known.seen_at == self._last_stamp
            if just_vanished:
                known.hidden = any(_overlap_in_image(known.track, detection.person) for detection in detections)
            may_coast = known.track.state == TrackState.TRACKED and stamp - known.seen_at <= self.coast
            if may_coast and _is_free(known.motion.position, detections):
                tracks.append(known.coasted())
        return tracks

    def _start(self, detections: list[Detection], matched: list[Detection], stamp: float) -> list[Track]:
        """A new track for each detection that is nobody known."""
        tracks = []
        for detection in detections:
            if detection not in matched and _is_free(detection.centre, matched):
                started = TrackFilter(next(self._ids), detection, stamp)
                self._filters.append(started)
                tracks.append(started.track)
        return tracks


def _is_free(centre: np.ndarray, detections: list[Detection]) -> bool:
    """Whether a trunk fits at a place (3,). Two cannot be in one."""
    return all(math.dist(centre, detection.centre) > _TRUNK_THICKNESS for detection in detections)


def _overlap_in_image(first: Person, second: Person) -> bool:
    """Whether the boxes around two people's pixels meet."""
    top_left = np.maximum(first.pixels.min(axis=0), second.pixels.min(axis=0))
    bottom_right = np.minimum(first.pixels.max(axis=0), second.pixels.max(axis=0))
    return bool((top_left < bottom_right).all())


def _with_pixels(tracks: list[Track], sight: Sight) -> list[Track]:
    all_pixels = sight.pixels_of(np.array([track.positions for track in tracks]))
    return [replace(track, pixels=pixels) for track, pixels in zip(tracks, all_pixels, strict=True)]
