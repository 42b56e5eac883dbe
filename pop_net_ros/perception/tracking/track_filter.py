"""All that the tracker remembers of one person."""

import math
from dataclasses import replace

import numpy as np

from pop_net_ros.core.people import Person, Track, TrackState
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.perception.tracking.detection import Detection
from pop_net_ros.perception.tracking.motion import Motion
from pop_net_ros.perception.tracking.rotations import NO_FRAMES, REST, bone_frames, joint_orientations
from pop_net_ros.perception.tracking.sides import Sides
from pop_net_ros.perception.tracking.smoothing import low_pass_gain, smoothed

_CONFIRM_AFTER = 0.09  # seconds seen without a break: the fourth frame at 30 Hz
_SHORTEST_INTERVAL = 1e-3  # seconds; two frames may carry one stamp

_SIZE_CUTOFF = 0.3  # Hz
_SIZE_LONGEST_STEP = 0.1  # seconds: the first frame after a gap counts for no more than any other
_SIZE_TRUSTED_ERROR = 0.03  # metres: a rougher detection counts for less

_PERSON_FADE = 1.0  # a second: how fast an unseen person's confidence decays
_JOINT_FADE = 3.0  # a second: their limbs move on sooner than they leave


class TrackFilter:
    """Estimates one person's motion, pose and size from their detections.

    Attributes:
        track: The person as last seen.
        motion: Where their trunk is expected now.
        log_size: A running mean of `Detection.log_size`.
        seen_at: The stamp of their last detection, in seconds.
        hidden: Whether somebody stood in front of them when they vanished.
    """

    def __init__(self, identity: int, detection: Detection, stamp: float) -> None:
        self.track = newcomer(detection.person, identity)
        self.motion = Motion(detection.centre, detection.error)
        self.log_size = detection.log_size
        self.seen_at = stamp
        self.hidden = False
        self._now = stamp
        self._unbroken_since = stamp
        self._centre_when_seen = detection.centre
        self._sides = Sides()
        self._drift = np.zeros((JOINT_COUNT, 3))  # the memory of `smoothed`
        self._bone_frames = bone_frames(detection.person.positions, NO_FRAMES, 0.0)

    def predict(self, stamp: float) -> None:
        """Move on to the next frame's stamp, in seconds."""
        was_seen = self.seen_at == self._now
        self.motion.predict(max(float(stamp - self._now), 0.0), seen=was_seen)
        if not was_seen:
            self._unbroken_since = stamp
        self._now = stamp

    def correct(self, detection: Detection, *, smooth: bool) -> Track:
        """Take in this frame's detection, and return the person's track."""
        interval = max(self._now - self.seen_at, _SHORTEST_INTERVAL)
        self.motion.correct(detection.centre, detection.error)
        self._correct_size(detection, interval)
        velocity = self.motion.velocity.copy()
        person = self._sides.steadied(detection.person, self.track, interval)
        positions = person.positions
        if smooth:
            positions = smoothed(self.track.positions, velocity, positions, person.errors, self._drift, interval)
        self._bone_frames = bone_frames(positions, self._bone_frames, interval)
        self.track = _track_of(person, positions, self.track.id, self._state(), velocity, self._bone_frames)
        self.seen_at = self._now
        self.hidden = False
        self._centre_when_seen = self.motion.position.copy()
        return self.track

    def coasted(self) -> Track:
        """The track of somebody who is not seen in this frame: their last pose, carried along."""
        unseen_for = max(self._now - self.seen_at, 0)
        return replace(
            self.track,
            state=TrackState.COASTING,
            positions=self.track.positions + self.motion.position - self._centre_when_seen,
            velocity=self.motion.velocity.copy(),
            confidence=self.track.confidence * math.exp(-_PERSON_FADE * unseen_for),
            joint_confidences=self.track.joint_confidences * np.exp(-_JOINT_FADE * unseen_for),
            errors=self.track.errors + np.sqrt(np.trace(self.motion.position_covariance)),
            measured=np.zeros_like(self.track.measured),
        )

    def _state(self) -> TrackState:
        if self._now - self._unbroken_since >= _CONFIRM_AFTER:
            return TrackState.TRACKED
        return self.track.state

    def _correct_size(self, detection: Detection, interval: float) -> None:
        trust = min(1.0, (_SIZE_TRUSTED_ERROR / detection.error) ** 2)
        gain = low_pass_gain(_SIZE_CUTOFF, min(interval, _SIZE_LONGEST_STEP))
        self.log_size += trust * gain * (detection.log_size - self.log_size)


def newcomer(person: Person, identity: int) -> Track:
    """The track of somebody with no past."""
    frames = bone_frames(person.positions, NO_FRAMES, 0.0)
    return _track_of(person, person.positions, identity, TrackState.TENTATIVE, np.zeros(3), frames)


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


def warm_up() -> None:
    """Load the compiled filters now, so that the first person does not wait for them."""
    anybody = Person(
        positions=REST,
        pixels=np.zeros((JOINT_COUNT, 2)),
        confidence=1.0,
        joint_confidences=np.ones(JOINT_COUNT),
        errors=np.ones(JOINT_COUNT),
        measured=np.ones(JOINT_COUNT, bool),
    )
    track_filter = TrackFilter(0, Detection(anybody), 0.0)
    track_filter.predict(0.1)
    track_filter.correct(Detection(anybody), smooth=True)
