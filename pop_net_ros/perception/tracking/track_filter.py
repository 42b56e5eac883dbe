"""All that the tracker remembers of one person."""

import copy
import math
from dataclasses import replace

import numpy as np

from pop_net_ros.core.people import Person, Track, TrackState
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.look import LONGEST_STEP, Look
from pop_net_ros.perception.tracking.motion import Motion
from pop_net_ros.perception.tracking.places import Place, find_cover, is_filled, look_at
from pop_net_ros.perception.tracking.rotations import NO_FRAMES, REST, bone_frames, joint_orientations
from pop_net_ros.perception.tracking.sides import Sides
from pop_net_ros.perception.tracking.smoothing import smoothed
from pop_net_ros.perception.tracking.traits import Traits

NO_ID = 0

_CONFIRM_AFTER = 0.09  # seconds seen without a break: the fourth frame at 30 Hz
_SHORTEST_INTERVAL = 1e-3  # seconds; two frames may carry one stamp
_FIRST_STEP = 0.03  # seconds that a first detection counts for
_SETTLED = 0.25  # seconds unseen, after which a filled place means that they have stopped
_LONGEST_CHASE = 4.0  # seconds for which an unseen person is thought to keep to whatever cover there is
_WAY_OUT = 1.0  # seconds after their place was seen empty, in which they may still turn out to have left the view
_COVER = 0.7  # metres from where somebody hides, within which they mostly come out
_COVER_COST = 16.0  # of coming out at that very place, as `Motion.cost_of` counts it

# A ghost neither walks nor shows surely for long. Until somebody has done either, they can live on weaker evidence
# only for as long as they have been seen surely.
_PROVING_WALK = 0.8  # metres
_PROVING_TIME = 3.0  # seconds

_PERSON_FADE = 1.0  # a second: how fast an unseen person's confidence decays
_JOINT_FADE = 3.0  # a second: their limbs move on sooner than they leave


class TrackFilter:
    """Estimates one person's motion, pose and traits from their detections.

    Attributes:
        track: The person as last seen. Its id is NO_ID until it is first reported.
        detection: The last one.
        motion: Where their trunk is expected now.
        traits: What they are known by.
        known_since: The stamp of their first detection, in seconds.
        seen_at: That of their last.
        evident_at: That of their last detection, or of the last frame since in which their place was filled.
        look: How well they have been seen since they appeared.
        before: After a gap, the person as they were, until it is clear that this is still them.
        place: What was seen at their expected place. None while they are detected.
        claims: For a newcomer, the odds by place of being each person who was missing when they appeared.
    """

    def __init__(self, detection: Detection, stamp: float) -> None:
        self.track = newcomer(detection.person, NO_ID)
        self.detection = detection
        self.motion = Motion(detection.centre, detection.error)
        self.traits = Traits()
        self.traits.add(detection.traits, _FIRST_STEP)
        self.known_since = stamp
        self.seen_at = stamp
        self.evident_at = stamp
        self.look = Look()
        self.before: TrackFilter | None = None
        self.place: Place | None = None
        self.claims: dict[TrackFilter, float] = {}
        self._now = stamp
        self._interval = 0.0  # seconds from the last frame to this one
        self._unbroken_since = stamp
        self._credit = 0.0  # seconds for which they may live on weaker evidence; infinite once they are proved
        self._first_centre = detection.centre
        self._centre_when_seen = detection.centre
        self._last_possible_centre = detection.centre
        self._sides = Sides()
        self._drift = np.zeros((JOINT_COUNT, 3))  # the memory of `smoothed`
        self._bone_frames = bone_frames(detection.person.positions, NO_FRAMES, 0.0)

    @property
    def is_established(self) -> bool:
        """Whether they have an id, and have been confirmed."""
        return self.track.state == TrackState.TRACKED and self.track.id != NO_ID

    @property
    def identity(self) -> "TrackFilter":
        """What is sure about the person who has this id."""
        return self.before or self

    @property
    def may_live_on_little(self) -> bool:
        """Whether a faint detection or a filled place will do for them in this frame."""
        return self.is_established and self._credit > 0

    @property
    def has_left(self) -> bool:
        """Whether their place has been seen empty, or has gone out of view."""
        return self.place in (Place.EMPTY, Place.OUT_OF_VIEW)

    @property
    def age(self) -> float:
        """Seconds since their first detection."""
        return self._now - self.known_since

    @property
    def unseen_for(self) -> float:
        """Seconds since the last evidence of them."""
        return max(self._now - self.evident_at, 0.0)

    def predict(self, stamp: float) -> None:
        """Move on to the next frame's stamp, in seconds."""
        was_seen = self.seen_at == self._now
        self._interval = max(float(stamp - self._now), 0.0)
        self.motion.predict(self._interval, seen=was_seen)
        if not was_seen:
            self._unbroken_since = stamp
        self._now = stamp

    def correct(self, detection: Detection, *, smooth: bool, faint: bool = False) -> None:
        """Take in this frame's detection."""
        interval = max(self._now - self.seen_at, _SHORTEST_INTERVAL)
        self.motion.correct(detection.centre, detection.error)
        velocity = self.motion.velocity.copy()
        person = self._sides.steadied(detection.person, self.track, interval)
        positions = person.positions
        if smooth:
            positions = smoothed(self.track.positions, velocity, positions, person.errors, self._drift, interval)
        self._bone_frames = bone_frames(positions, self._bone_frames, interval)
        self.track = _track_of(person, positions, self.track.id, self._state(), velocity, self._bone_frames)
        self.detection = detection
        self.seen_at = self._now
        self.evident_at = self._now
        self.place = None
        self._centre_when_seen = self.motion.position.copy()
        self._last_possible_centre = self._centre_when_seen
        if faint:
            self._credit -= self._interval
        else:
            self.traits.add(detection.traits, self._interval)
            self.look.add(detection, self._interval)
            self._earn_credit()

    def search(self, sight: Sight | None) -> None:
        """Find out what has become of somebody who was not detected in this frame."""
        if self.has_left:
            # Whoever is lost just inside the edge was most likely on their way out.
            if sight and self.unseen_for < _WAY_OUT and not sight.in_view(self.motion.position):
                self.place = Place.OUT_OF_VIEW
        elif sight is None:
            self.place = Place.UNKNOWN
        elif self.may_live_on_little and is_filled(self.detection.surface, sight):
            self._stay()
        else:
            self.place = self._look_ahead(sight)

    def name(self, identity: int) -> None:
        """Give them an id."""
        self.track = replace(self.track, id=identity)

    def set_aside(self, odds: float) -> None:
        """Save the person in `before`, and start to judge the next detections afresh. `odds` are those by place."""
        if self.before is None:
            self.before = copy.copy(self)
            self.before.motion = self.motion.copy()
        self.claims = {self.before: odds}
        self.known_since = self._now
        self.traits = Traits()
        self.look = Look()

    def disown(self) -> "TrackFilter":
        """Part from the person who was set aside, who is returned. This track is then a newcomer's."""
        before = self.before
        assert before
        before.motion.stop_at(before.motion.position)
        before.predict(self._now)
        self.before = None
        self.name(NO_ID)
        self._credit = 0.0
        self._first_centre = self.detection.centre
        return before

    def become(self, earlier: "TrackFilter") -> None:
        """Take over the id and the past of a track that was this same person's."""
        self.track = replace(self.track, id=earlier.track.id, state=TrackState.TRACKED)
        self.traits.include(earlier.traits)
        self.known_since = earlier.known_since
        self.before = None
        self.claims = {}
        self._credit = max(self._credit, earlier._credit)

    def place_cost(self, detection: Detection) -> float:
        """How unlikely it is that they are detected there, as `Motion.cost_of` counts it."""
        cost = self.motion.cost_of(detection.centre, detection.error)
        if self.place != Place.HIDDEN:
            return cost
        # However long somebody hides, they must come out beside their cover.
        return min(cost, _COVER_COST + (math.dist(self.motion.position, detection.centre) / _COVER) ** 2)

    def coasted(self) -> Track:
        """The track of somebody who is not seen in this frame: their last pose, carried along."""
        return replace(
            self.track,
            state=TrackState.COASTING,
            positions=self._pose_at(self.motion.position),
            velocity=self.motion.velocity.copy(),
            confidence=self.track.confidence * math.exp(-_PERSON_FADE * self.unseen_for),
            joint_confidences=self.track.joint_confidences * np.exp(-_JOINT_FADE * (self._now - self.seen_at)),
            errors=self.track.errors + self.motion.doubt,
            measured=np.zeros_like(self.track.measured),
        )

    def _pose_at(self, centre: np.ndarray) -> np.ndarray:
        return self.track.positions + (centre - self._centre_when_seen)

    def _state(self) -> TrackState:
        if self._now - self._unbroken_since >= _CONFIRM_AFTER:
            return TrackState.TRACKED
        return self.track.state

    def _earn_credit(self) -> None:
        self._credit += min(self._interval, LONGEST_STEP)
        if self._credit >= _PROVING_TIME or math.dist(self.motion.position, self._first_centre) >= _PROVING_WALK:
            self._credit = math.inf

    def _stay(self) -> None:
        self.place = Place.FILLED
        self.evident_at = self._now
        self._credit -= self._interval
        if self._now - self.seen_at >= _SETTLED:
            self.motion.stop_at(self._centre_when_seen)
            self.motion.correct(self._centre_when_seen, self.detection.error)

    def _look_ahead(self, sight: Sight) -> Place:
        """What is seen where they are expected. If that is empty, they may have stopped or turned nearby."""
        place = look_at(self._pose_at(self.motion.position), sight)
        if place == Place.EMPTY and self.unseen_for < _LONGEST_CHASE:
            sidestep = find_cover(self._pose_at(self._last_possible_centre), sight)
            if sidestep is not None:
                self.motion.stop_at(self._last_possible_centre + sidestep)
                place = Place.HIDDEN
        self._last_possible_centre = self.motion.position.copy()
        return place


def newcomer(person: Person, identity: int) -> Track:
    """The track of somebody with no past."""
    frames = bone_frames(person.positions, NO_FRAMES, 0.0)
    return _track_of(person, person.positions, identity, TrackState.TENTATIVE, np.zeros(3), frames)


def anybody() -> Person:
    """Somebody two metres away, for warming up compiled steps."""
    ones = np.ones(JOINT_COUNT)
    return Person(REST + np.array([0, 0, 2]), np.zeros((JOINT_COUNT, 2)), 1.0, ones, ones, measured=ones > 0)


def _track_of(
    person: Person, positions: np.ndarray, identity: int, state: TrackState, velocity: np.ndarray, frames: np.ndarray
) -> Track:
    return Track(
        positions=positions,
        pixels=person.pixels,
        confidence=person.confidence,
        joint_confidences=person.joint_confidences,
        errors=person.errors,
        measured=person.measured,
        id=identity,
        state=state,
        velocity=velocity,
        orientations=joint_orientations(frames),
    )
