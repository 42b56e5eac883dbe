"""The one path from a frame to tracked people, shared by the node and the commands."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from pop_net_ros.errors import BlindError, SensorError, TransformError
from pop_net_ros.estimator import PoseEstimator
from pop_net_ros.frames import Color, Frame, Result
from pop_net_ros.modes import Mode
from pop_net_ros.people import Observation, Person, Track
from pop_net_ros.sensors.canonical import ROTATIONS
from pop_net_ros.sensors.transforms import Link, Transform, TransformTree
from pop_net_ros.skeleton import Joint
from pop_net_ros.tracking.history import newcomer
from pop_net_ros.tracking.tracker import Tracker

_UPRIGHT_FRAMES = ("base_link", "odom", "map", "world")  # z is up in each of these (REP-105)
_IMAGE_UP = np.array([[0, -1], [-1, 0], [0, 1], [1, 0]])  # where up points in an image that needs each of ROTATIONS
_TURN_MARGIN = 0.3  # a camera near 45 degrees, or looking straight down, keeps its turn
_NEAREST_PLAUSIBLE = 100  # millimetres
_LEAST_CONTRAST = 24  # levels of 255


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
        self.add_links(frame.links)
        depth, color, coverage, shortfall = self._images(frame)
        frame_id = self.target_frame or frame.frame_id
        from_camera = self._lookup(frame_id, frame)
        to_boxes = self._lookup(self.exclusion_frame or frame_id, frame) if self.exclusion_boxes else None

        people = self.estimator.estimate(
            depth,
            frame.camera,
            color=color,
            color_camera=frame.color.camera if frame.color else None,
            depth_to_color=Transform.of(frame.color.from_depth if frame.color else None),
            rotation=self._rotation(frame),
        )
        if to_boxes:
            people = [person for person in people if not self._excluded(to_boxes.apply(person.positions[Joint.TORSO]))]
        if self.target_frame:
            people = [replace(person, positions=from_camera.apply(person.positions)) for person in people]
        tracks, to_camera = self._track(people, frame.stamp), from_camera.inverse()
        if self.tracker and tracks:  # it moves joints, and knows no camera
            pixels = frame.camera.project(to_camera.apply(np.array([track.positions for track in tracks])))
            tracks = [replace(track, pixels=row) for track, row in zip(tracks, pixels, strict=True)]
        mode = Mode.of(depth=depth is not None, color=color is not None)
        return Observation(tracks, coverage, frame_id, from_camera, mode, shortfall)

    def run(self, frames: Iterable[Frame]) -> Iterator[Result]:
        """A result for every frame of a recording. If none can be used, the cause is raised."""
        usable, fault = False, None
        for index, frame in enumerate(frames):
            if not index:
                present = Mode.of(depth=frame.depth is not None, color=bool(frame.color))
                self.estimator.warm_up(present if self.mode == Mode.AUTO else self.mode)
            started = time.perf_counter()
            try:
                result = Result(frame, self.process(frame), seconds=time.perf_counter() - started)
                usable = True
            except (BlindError, TransformError) as error:
                result, fault = Result(frame, None, str(error)), error
            yield result
        if fault and not usable:
            raise fault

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
