"""The one path from a frame to tracked people, shared by the node and the commands."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.core.errors import BlindError, PopNetError, SensorError, TransformError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation, Person, Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.perception.estimator import PoseEstimator, Shot
from pop_net_ros.perception.tracking.history import newcomer
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.canonical import ROTATIONS
from pop_net_ros.sensors.frames import Color, Frame, Result
from pop_net_ros.sensors.transforms import Link, TransformTree

_UPRIGHT_FRAMES = ("base_link", "odom", "map", "world")  # z is up in each of these (REP-105)
_IMAGE_UP = np.array([[0, -1], [-1, 0], [0, 1], [1, 0]])  # where up points in an image that needs each of ROTATIONS
_TURN_MARGIN = 0.3  # a camera near 45 degrees, or looking straight down, keeps its turn
_NEAREST_PLAUSIBLE = 100  # millimetres
_LEAST_CONTRAST = 24  # levels of 255


class _Job(NamedTuple):
    """A frame that can be used, on its way to the estimator."""

    shot: Shot
    stamp: float
    to_boxes: Transform | None
    empty: Observation  # all but its people


@dataclass
class Pipeline:
    """Estimates, places and tracks."""

    estimator: PoseEstimator
    tracker: Tracker | None  # without one, ids only number the people within a frame
    target_frame: str = ""  # empty for the camera's optical frame
    rotation: int | None = None  # None takes it from tf
    mode: Mode = Mode.AUTO  # auto and rgbd carry on with one stream when the other is missing or blank
    exclusion_boxes: Sequence[float] = ()  # six numbers for each: least x, y, z, then greatest
    exclusion_frame: str = ""  # empty for the frame of the results
    transforms: TransformTree = field(default_factory=TransformTree, init=False)
    _turn: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.estimator.check_uses_models(self.mode)

    @property
    def needs_moving_links(self) -> bool:
        """Whether /tf matters. If not, the node saves itself the cost of listening, and bags do the same."""
        return bool(self.target_frame or self.exclusion_frame)

    def add_links(self, links: Iterable[Link]) -> None:
        """Take in tf samples."""
        for link in links:
            if link.stamp is None or self.needs_moving_links:
                self.transforms.add(link)

    def process(self, frame: Frame) -> Observation:
        """What one frame shows. Raises BlindError or TransformError where that cannot be said."""
        job = self._admit(frame)
        return self._conclude(job, next(self.estimator.estimate_each([job.shot])))

    def run(self, frames: Iterable[Frame]) -> Iterator[Result]:
        """A result for every frame of a recording, taken in batches. If none can be used, the cause is raised."""
        upcoming, result, usable = iter(frames), None, False
        while batch := list(islice(upcoming, self.estimator.batch)):
            if not result:
                present = Mode.of(depth=batch[0].depth is not None, color=bool(batch[0].color))
                self.estimator.warm_up(present if self.mode == Mode.AUTO else self.mode)
            started, jobs = time.perf_counter(), list(map(self._job_or_fault, batch))
            found = self.estimator.estimate_each([job.shot for job in jobs if isinstance(job, _Job)])
            seen = [self._conclude(job, next(found)) if isinstance(job, _Job) else job for job in jobs]
            seconds = (time.perf_counter() - started) / len(batch)
            for frame, outcome in zip(batch, seen, strict=True):
                if isinstance(outcome, Observation):
                    result, usable = Result(frame, outcome, seconds=seconds), True
                else:
                    result, fault = Result(frame, None, str(outcome)), outcome
                yield result
        if result and not usable:
            raise fault

    def _job_or_fault(self, frame: Frame) -> _Job | PopNetError:
        try:
            return self._admit(frame)
        except (BlindError, TransformError) as fault:
            return fault

    def _admit(self, frame: Frame) -> _Job:
        """Everything that depends on tf as it stands at this frame."""
        self.add_links(frame.links)
        depth, color, coverage, shortfall = self._images(frame)
        frame_id = self.target_frame or frame.frame_id
        from_camera = self._lookup(frame_id, frame)
        to_boxes = self._lookup(self.exclusion_frame or frame_id, frame) if self.exclusion_boxes else None
        color_camera, from_depth = (frame.color.camera, frame.color.from_depth) if frame.color else (frame.camera, None)
        shot = Shot(depth, frame.camera, color, color_camera, Transform.of(from_depth), self._rotation(frame))
        mode = Mode.of(depth=depth is not None, color=color is not None)
        return _Job(shot, frame.stamp, to_boxes, Observation([], coverage, frame_id, from_camera, mode, shortfall))

    def _conclude(self, job: _Job, people: list[Person]) -> Observation:
        shot, stamp, to_boxes, empty = job
        if to_boxes:
            people = [person for person in people if not self._excluded(to_boxes.apply(person.positions[Joint.TORSO]))]
        if self.target_frame:
            people = [replace(person, positions=empty.from_camera.apply(person.positions)) for person in people]
        tracks = self._track(people, stamp)
        if self.tracker and tracks:  # it moves joints, and knows no camera
            pixels = shot.camera.project(empty.from_camera.inverse().apply(np.array([t.positions for t in tracks])))
            tracks = [replace(track, pixels=row) for track, row in zip(tracks, pixels, strict=True)]
        return replace(empty, people=tracks)

    def _images(self, frame: Frame) -> tuple[np.ndarray | None, np.ndarray | None, float, str]:
        """The depth and colour that the mode wants and that are usable, the depth's coverage, and any fault."""
        depth, color, coverage, faults = None, None, 0.0, []
        try:
            if self.mode != Mode.RGB and frame.depth is not None:
                depth, coverage = frame.depth, _coverage(frame.depth)
        except BlindError as fault:
            faults.append(str(fault))
        try:
            if self.mode != Mode.DEPTH and frame.color:
                color = _picture(frame.color)
        except SensorError as fault:
            faults.append(str(fault))
        if depth is None and color is None:
            raise BlindError("; ".join(faults) or f"there is no {'colour' if self.mode == Mode.RGB else 'depth'} image")
        return depth, color, coverage, "".join(faults)

    def _lookup(self, target: str, frame: Frame) -> Transform:
        return Transform.of(self.transforms.between(target, frame.frame_id, frame.stamp))

    def _rotation(self, frame: Frame) -> int:
        if self.rotation is not None:
            return self.rotation
        for upright in _UPRIGHT_FRAMES:
            if upright != frame.frame_id and self.transforms.connects(upright, frame.frame_id):
                with suppress(TransformError):
                    fit = _IMAGE_UP @ self._lookup(upright, frame).rotation[2, :2]
                    if fit.max() > fit[self._turn] + _TURN_MARGIN:
                        self._turn = int(fit.argmax())
                break
        return ROTATIONS[self._turn]

    def _excluded(self, point: np.ndarray) -> bool:
        boxes = np.reshape(self.exclusion_boxes, (-1, 2, 3))
        return bool(((boxes[:, 0] <= point) & (point <= boxes[:, 1])).all(axis=1).any())

    def _track(self, people: list[Person], stamp: float) -> list[Track]:
        if self.tracker:
            return self.tracker.update(people, stamp)
        return [newcomer(person, number) for number, person in enumerate(people, start=1)]


def _picture(color: Color) -> np.ndarray:
    picture = color.load()
    color.camera.check_fits(picture)
    if np.ptp(cv2.blur(picture[::16, ::16, 1], (2, 2))) < _LEAST_CONTRAST:
        raise BlindError("the colour image is blank: is the lens covered, or the room dark?")
    return picture


def _coverage(depth: np.ndarray) -> float:
    readings = cv2.countNonZero(depth)
    if not readings:
        raise BlindError("the depth image holds no valid reading: is the lens covered, or everything out of range?")
    if depth[::16, ::16].max() < _NEAREST_PLAUSIBLE and (farthest := depth.max()) < _NEAREST_PLAUSIBLE:
        raise BlindError(f"the farthest depth reading is {farthest} mm: 16-bit depth must be in millimetres")
    return readings / depth.size
