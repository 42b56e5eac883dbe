"""All that is remembered of one person."""

from dataclasses import replace
from typing import Any

import numpy as np
from numba import njit

from pop_net_ros.core.people import BODY_AXES, Person, Track, TrackState
from pop_net_ros.core.skeleton import MIRRORED, PARENTS, Joint
from pop_net_ros.perception.tracking.motion import Motion
from pop_net_ros.perception.tracking.rotations import NO_FRAMES, REST, bone_frames, joint_orientations
from pop_net_ros.perception.tracking.smoothing import gain, smoothed

_TRUNK_JOINTS = Joint.HEAD + 1  # they come first
_CONFIRM_AFTER = 0.09  # seconds
_SIDE_MEMORY = 0.4  # seconds for which the past outvotes frames that exchange left and right
_SHORTEST_INTERVAL = 1e-3
_ROUGHEST = 0.8  # metres: a greater error is a bias in range, which does not change from frame to frame
_CENTRE_ERROR = 0.5  # of the error that its joints state


class Sighting:
    """A person in one frame, reduced to what tells people apart."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.centre, self.error, self.size = _summary(person.positions, person.errors)


@njit(cache=True)
def _summary(pose: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, float, float]:
    centre, error, length = np.zeros(3), 0.0, 1e-6
    for joint, (x, y, z) in enumerate(pose):
        parent = pose[PARENTS[joint]]
        length += np.sqrt((x - parent[0]) ** 2 + (y - parent[1]) ** 2 + (z - parent[2]) ** 2)
        if joint < _TRUNK_JOINTS:
            centre += pose[joint]
            error += errors[joint]
    return centre / _TRUNK_JOINTS, _CENTRE_ERROR * min(max(error / _TRUNK_JOINTS, 0.01), _ROUGHEST), np.log(length)


class History:
    """Their last pose, their motion and their size."""

    def __init__(self, identity: int, sighting: Sighting, stamp: float) -> None:
        self.track, self._frames = (
            newcomer(sighting.person, identity),
            bone_frames(sighting.person.positions, NO_FRAMES, 0.0),
        )
        self.motion, self.size = Motion(sighting.centre, sighting.error), sighting.size
        self.seen_at = self._unbroken_since = self._now = stamp
        self.hidden = False  # whether somebody stood in front of them when they vanished
        self._centre, self._drift, self._side_trust = sighting.centre, np.zeros(REST.shape), 0.0

    def advance(self, stamp: float) -> None:
        """Expect them where they will be by then."""
        seen = self.seen_at == self._now
        self.motion.advance(max(float(stamp - self._now), 0.0), seen=seen)
        if not seen:
            self._unbroken_since = stamp
        self._now = stamp

    def observe(self, sighting: Sighting, *, smooth: bool) -> Track:
        """They were seen."""
        last, interval = self.track, max(self._now - self.seen_at, _SHORTEST_INTERVAL)
        self.motion.correct(sighting.centre, sighting.error)
        self.size += (
            min(1.0, (0.03 / sighting.error) ** 2) * gain(0.3, min(interval, 0.1)) * (sighting.size - self.size)
        )
        person = self._with_steady_sides(sighting.person, interval)
        fields, velocity = _fields(person), self.motion.state[3:].copy()
        if smooth:
            fields["positions"] = smoothed(
                last.positions, velocity, person.positions, person.errors, self._drift, interval
            )
        confirmed = last.state == TrackState.TRACKED or self._now - self._unbroken_since >= _CONFIRM_AFTER
        self._frames = bone_frames(fields["positions"], self._frames, interval)
        orientations = joint_orientations(self._frames)
        self.track = Track(
            **fields, id=last.id, state=TrackState(confirmed), velocity=velocity, orientations=orientations
        )
        self.seen_at, self._centre, self.hidden = self._now, self.motion.state[:3].copy(), False
        return self.track

    def coasted(self) -> Track:
        """They were not: their last pose, carried along."""
        unseen = max(self._now - self.seen_at, 0)
        return replace(
            self.track,
            state=TrackState.COASTING,
            positions=self.track.positions + self.motion.state[:3] - self._centre,
            velocity=self.motion.state[3:].copy(),
            confidence=self.track.confidence * float(np.exp(-unseen)),
            joint_confidences=self.track.joint_confidences * np.exp(-3 * unseen),
            errors=self.track.errors + np.sqrt(np.trace(self.motion.covariance[:3, :3])),
            measured=np.zeros_like(self.track.measured),
        )

    def _with_steady_sides(self, person: Person, interval: float) -> Person:
        """Nobody turns right round between two frames: a back was taken for a front, now or before."""
        before, now = BODY_AXES[1] @ self.track.positions, BODY_AXES[1] @ person.positions
        flipped = before @ now < -0.5 * np.sqrt((before @ before) * (now @ now))
        self._side_trust = min(self._side_trust + (-interval if flipped else interval), _SIDE_MEMORY)
        if flipped and self._side_trust > 0:
            return replace(
                person, **{name: value[MIRRORED] for name, value in _fields(person).items() if np.ndim(value)}
            )
        self._side_trust = max(self._side_trust, 0)
        return person


def warm_up() -> None:
    """Load the compiled filter and rotations now, so that the first person does not wait for them."""
    ones = np.ones(len(REST))
    sighting = Sighting(Person(REST, REST[:, :2], 1.0, ones, ones, ones > 0))
    history = History(0, sighting, 0.0)
    history.advance(0.1)
    history.observe(sighting, smooth=True)


def newcomer(person: Person, identity: int) -> Track:
    """Somebody with no past."""
    orientations = joint_orientations(bone_frames(person.positions, NO_FRAMES, 0.0))
    return Track(
        **_fields(person), id=identity, state=TrackState.TENTATIVE, velocity=np.zeros(3), orientations=orientations
    )


def _fields(person: Person) -> dict[str, Any]:
    return {name: getattr(person, name) for name in Person.__dataclass_fields__}
