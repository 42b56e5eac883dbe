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
from pop_net_ros.perception.tracking.detection import Detection, describe
from pop_net_ros.perception.tracking.places import Place, are_leaving, is_filled, look_at
from pop_net_ros.perception.tracking.recognition import AT_THE_EDGE, is_same, odds_by_place, recognise
from pop_net_ros.perception.tracking.track_filter import NO_ID, TrackFilter, anybody
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color

_STAMP_JITTER = 0.1  # seconds that a driver's stamps may step back without being a restart
_SLOWEST_CAMERA = 1.05  # seconds between two frames at 1 Hz, with some jitter
_BLINK = 0.15  # seconds unseen, after which somebody must be recognised to carry on
_FLICKER = 0.4  # the same for somebody who is not yet confirmed
_SECOND_THOUGHTS = 3.0  # seconds after appearing, in which a newcomer can still turn out to be somebody known
_PATIENCE: dict[Place | None, float] = {Place.OUT_OF_VIEW: 0.5, Place.EMPTY: 3.0, Place.UNKNOWN: 6.0}  # seconds
_TRUNK_THICKNESS = 0.25  # metres


class Tracker:
    """Follows people from frame to frame, and knows them again. Where it is not sure, it gives a new id.

    All that it knows of people is kept in memory, and only for `memory` seconds after they were last seen.

    Args:
        coast: Seconds for which a hidden person is still reported, at their expected place. More bridges longer
            occlusions, and keeps somebody who has left through a door for longer.
        memory: Seconds within which somebody who comes back can get their id back.
        smooth: Whether to filter the joints. Without it they jitter more and lag less.

    Attributes:
        renamed: For those who were recognised late in the last frame: from their newer id to the one they got back.
    """

    def __init__(self, *, coast: float = 1.0, memory: float = 30.0, smooth: bool = True) -> None:
        self.coast = coast
        self.memory = memory
        self.smooth = smooth
        self.renamed: dict[int, int] = {}
        self._ids = itertools.count(1)
        self._filters: list[TrackFilter] = []
        self._last_stamp = -math.inf
        _warm_up()

    @property
    def known_ids(self) -> set[int]:
        """The ids that can still be reported, whether or not they are now."""
        return {known.track.id for known in self._filters} - {NO_ID}

    @property
    def hidden_ids(self) -> set[int]:
        """The ids of those who were not seen in the last frame, and who have not been seen to leave."""
        return {known.track.id for known in self._filters if self._is_hidden(known)}

    def update(
        self, people: Sequence[Person], stamp: float, sight: Sight | None = None, *, faint: Sequence[Person] = ()
    ) -> list[Track]:
        """Take the people of the next frame.

        Args:
            people: Everybody who was found in it.
            stamp: Its time in seconds. A jump back of more than 0.1 s ends every track.
            sight: What the camera can see. It tells who is hidden and who has left, and a track's `pixels` then
                show its smoothed or coasting joints. Without it, people are known only by their motion and build.
            faint: Those who were found with too little confidence. They can continue a track, and never start one.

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

        detections = describe(people, sight)
        matches = self._continue(detections, faint, sight)
        for known in self._filters:
            if known not in matches and known.is_established:
                known.search(sight)
        self._start(detections, list(matches.values()), stamp)
        self._confirm(list(matches))
        self._recognise(stamp)

        tracks = self._report(stamp)
        self._last_stamp = stamp
        return _with_pixels(tracks, sight) if sight and tracks else tracks

    def _remembers(self, known: TrackFilter, stamp: float) -> bool:
        if stamp < self._last_stamp - _STAMP_JITTER:
            return False
        patience = _SLOWEST_CAMERA if known.evident_at == self._last_stamp else _FLICKER
        if known.is_established:
            patience = max(patience, self.coast + _STAMP_JITTER, self.memory)
        return stamp - known.evident_at <= patience

    def _continue(
        self, detections: list[Detection], faint: Sequence[Person], sight: Sight | None
    ) -> dict[TrackFilter, Detection]:
        """Correct the tracks that have a detection, with the sure detections first."""
        matches = associate([known for known in self._filters if _is_within_reach(known)], detections)
        # At the edge, somebody who walks in can take over from somebody who walks out, with no gap between them.
        leaving = _leaving(list(matches), sight)
        for known, detection in matches.items():
            if known in leaving:
                known.set_aside(AT_THE_EDGE)
            elif self._is_broken(known):
                known.set_aside(odds_by_place(known, detection))
            known.correct(detection, smooth=self.smooth)

        left_over = [known for known in self._filters if known not in matches and self._takes_faint(known)]
        if left_over and faint:
            apart = [each for each in describe(faint, sight) if _is_free(each.centre, detections)]
            for known, detection in associate(left_over, apart).items():
                known.correct(detection, smooth=self.smooth, faint=True)
                matches[known] = detection
        return matches

    def _is_broken(self, known: TrackFilter) -> bool:
        """Whether somebody has been gone for long enough that another could have taken their place."""
        in_last_frame = known.evident_at == self._last_stamp and known.unseen_for <= _SLOWEST_CAMERA
        is_brief = known.unseen_for <= (_FLICKER if known.before else _BLINK)
        return known.is_established and not (in_last_frame or is_brief)

    def _takes_faint(self, known: TrackFilter) -> bool:
        return known.may_live_on_little and not self._is_broken(known)

    def _start(self, detections: list[Detection], matched: list[Detection], stamp: float) -> None:
        """A new track, as yet without an id, for each detection that continues none."""
        for detection in detections:
            if detection not in matched and _is_free(detection.centre, matched):
                newcomer = TrackFilter(detection, stamp)
                newcomer.claims = self._claims_at(detection)
                self._filters.append(newcomer)

    def _claims_at(self, detection: Detection) -> dict[TrackFilter, float]:
        return {known: odds_by_place(known, detection) for known in self._filters if known.place is not None}

    def _confirm(self, seen: list[TrackFilter]) -> None:
        """Decide of each track that was resumed after a gap whether it still shows its own person."""
        for known in seen:
            verdict = is_same(known, known.before) if known.before else None
            if known.before and verdict:
                known.become(known.before)
            elif verdict is not None:
                known.claims |= self._claims_at(known.detection)
                self._filters.append(known.disown())

    def _recognise(self, stamp: float) -> None:
        """Give their old ids back to the newcomers who are clearly somebody known."""
        newcomers = []
        for known in self._filters:
            if known.claims and not known.before:
                known.claims = self._open_claims(known)
                if known.claims and known.seen_at == stamp and known.look.is_fair:
                    newcomers.append(known)
        self.renamed = {}
        for newcomer, absentee in recognise(newcomers, self._filters).items():
            if newcomer.track.id != NO_ID:
                self.renamed[newcomer.track.id] = absentee.track.id
            newcomer.become(absentee.identity)
            self._filters.remove(absentee)

    def _open_claims(self, newcomer: TrackFilter) -> dict[TrackFilter, float]:
        """Those on people who are still remembered and still missing."""
        if newcomer.age > _SECOND_THOUGHTS:
            return {}
        missing = [known for known in self._filters if known.place is not None and known in newcomer.claims]
        return {known: newcomer.claims[known] for known in missing}

    def _report(self, stamp: float) -> list[Track]:
        seen = [known for known in self._filters if known.place is None and known.seen_at == stamp]
        for known in seen:
            if known.track.id == NO_ID:
                known.name(next(self._ids))
        tracks = [_unconfirmed(known.track) if known.before else known.track for known in seen]
        tracks += [known.coasted() for known in self._filters if self._may_coast(known) and _has_room(known, seen)]
        return sorted(tracks, key=lambda track: track.id)

    def _may_coast(self, known: TrackFilter) -> bool:
        if known.place is None or known.has_left or known.track.state == TrackState.TENTATIVE:
            return False
        return known.unseen_for <= self.coast

    def _is_hidden(self, known: TrackFilter) -> bool:
        return known.place in (Place.HIDDEN, Place.FILLED) or known.before is not None or self._may_coast(known)


def _is_within_reach(known: TrackFilter) -> bool:
    """Whether a detection may resume a track. Somebody who has left can only be recognised."""
    return known.unseen_for <= _PATIENCE.get(known.place, math.inf)


def _leaving(filters: list[TrackFilter], sight: Sight | None) -> list[TrackFilter]:
    """The established tracks that are walking out of view."""
    established = [known for known in filters if known.is_established]
    if not (sight and established):
        return []
    centres = np.array([known.motion.position for known in established])
    velocities = np.array([known.motion.velocity for known in established])
    return list(itertools.compress(established, are_leaving(centres, velocities, sight)))


def _unconfirmed(track: Track) -> Track:
    """Somebody is there, but the id is only expected."""
    return replace(track, state=TrackState.COASTING, measured=np.zeros_like(track.measured))


def _is_free(centre: np.ndarray, detections: list[Detection]) -> bool:
    """Whether a trunk fits at a place (3,). Two cannot be in one."""
    return all(math.dist(centre, detection.centre) > _TRUNK_THICKNESS for detection in detections)


def _has_room(unseen: TrackFilter, seen: list[TrackFilter]) -> bool:
    return _is_free(unseen.motion.position, [known.detection for known in seen])


def _with_pixels(tracks: list[Track], sight: Sight) -> list[Track]:
    all_pixels = sight.pixels_of(np.array([track.positions for track in tracks]))
    return [replace(track, pixels=pixels) for track, pixels in zip(tracks, all_pixels, strict=True)]


def _warm_up() -> None:
    """Load the compiled steps now, so that the first person does not wait for them."""
    camera = Camera(width=8, height=8, fx=1, fy=1, cx=4, cy=4)
    picture = np.zeros((camera.height, camera.width, 3), np.uint8)
    sight = Sight(camera, depth=np.ones(picture.shape[:2], np.uint16), color=Color(lambda: picture, camera))
    (detection,) = describe([anybody()], sight)
    known = TrackFilter(detection, 0.0)
    known.predict(0.1)
    associate([known], [detection])
    known.correct(detection, smooth=True)
    is_filled(detection.surface, sight)
    look_at(detection.person.positions, sight)
    are_leaving(np.zeros((1, 3)), np.zeros((1, 3)), sight)
