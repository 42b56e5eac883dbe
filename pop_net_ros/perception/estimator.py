"""From a camera's images to the people in them."""

import logging
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from os import PathLike
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.core.errors import ModelError, PopNetError, SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.options import DEFAULT_CONFIDENCE
from pop_net_ros.core.people import Person
from pop_net_ros.core.transform import Transform
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.poses import Poses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.detector import Detector
from pop_net_ros.models.folder import Model
from pop_net_ros.perception.merging import merge
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.color import to_rgb
from pop_net_ros.sensors.images import to_millimetres
from pop_net_ros.sensors.registration import register

_log = logging.getLogger("pop_net_ros")


class Shot(NamedTuple):
    """The images of one moment, as `PoseEstimator.estimate` describes them."""

    depth: np.ndarray | None
    camera: Camera
    color: np.ndarray | None
    color_camera: Camera
    depth_to_color: Transform
    rotation: int


class Input(NamedTuple):
    """An image for the engine, and the depth in its view, which may be empty. To a depth model they are one."""

    image: np.ndarray
    depth: np.ndarray
    view: CanonicalView


class PoseEstimator:
    """Finds every person's 3D skeleton. Use one estimator in one thread at a time.

    Args:
        model: A model folder or a shipped name, to use in place of the shipped model of its stream.
        color_model: The colour model, where `model` is a depth one.
        device: "auto", "cpu", "cuda" or "reference".
        threads: CPU threads for the network.
        min_confidence: Lower finds more people, and more things that are not people.
    """

    def __init__(
        self,
        model: str | PathLike[str] = "",
        *,
        color_model: str | PathLike[str] = "",
        device: str = "auto",
        threads: int = 1,
        min_confidence: float = DEFAULT_CONFIDENCE,
    ) -> None:
        if not 0 < min_confidence < 1:
            raise PopNetError(f"min_confidence must lie between 0 and 1, not {min_confidence}")
        self.settings, self._options = Settings(min_confidence=float(min_confidence)), (device, threads)
        self._chosen: dict[Mode, Model] = {}  # the models that were asked for, by the stream that each takes
        for name in filter(None, (model, color_model)):
            opened = Model.open(name)
            stream = Mode.RGB if opened.manifest.network.takes_color else Mode.DEPTH
            if stream in self._chosen or (name == color_model and stream == Mode.DEPTH):
                raise ModelError(f"'{name}' is a {stream.value} model: give one for depth and one for colour at most")
            self._chosen[stream] = opened
        self._detectors: dict[Mode, Detector] = {}
        engine = self.detector(next(iter(self._chosen), Mode.DEPTH)).engine
        self.device, self.batch = engine.description, engine.batch
        _log.info("Running %s", self.device)

    def uses_models(self, mode: Mode) -> bool:
        """Whether a mode runs every model that was asked for."""
        return all(mode in (stream, Mode.RGBD, Mode.AUTO) for stream in self._chosen)

    def check_uses_models(self, mode: Mode) -> None:
        """Refuse a mode that would pass over one."""
        if not self.uses_models(mode):
            unused = next(model for stream, model in self._chosen.items() if stream != mode)
            raise ModelError(f"{unused.folder} is not a model for {mode.value} images, which are the only ones in use")

    def detector(self, stream: Mode) -> Detector:
        """The depth or the colour model, which is loaded when it is first needed."""
        if stream not in self._detectors:
            self._detectors[stream] = Detector(self._chosen.get(stream) or Model.open(stream.value), *self._options)
        return self._detectors[stream]

    def estimate(
        self,
        depth: np.ndarray | None,
        camera: Camera | None = None,
        *,
        color: np.ndarray | None = None,
        color_camera: Camera | None = None,
        depth_to_color: Transform | ArrayLike | None = None,
        rotation: int = 0,
    ) -> list[Person]:
        """The people in a depth image, a colour image or both, most confident first.

        Args:
            depth: uint16 millimetres or float metres.
            camera: The depth camera, or the only one.
            color: uint8 RGB.
            color_camera: The colour camera, where it is not `camera`.
            depth_to_color: A 4 x 4 matrix that takes points from `camera` to it, where they are apart.
            rotation: The clockwise turn, in degrees, that would bring the images upright.
        """
        if depth is None and depth_to_color is None:
            camera = color_camera or camera
        if camera is None or (depth is None and color is None):
            raise SensorError("estimate needs a depth or a colour image, and its camera")
        shot = Shot(depth, camera, color, color_camera or camera, Transform.of(depth_to_color), rotation)
        return next(self.estimate_each([shot]))

    def estimate_each(self, shots: Sequence[Shot]) -> Iterator[list[Person]]:
        """The people in each shot. A GPU takes them in one pass; `batch` says how many are worth it."""
        depths = [self._depth_input(shot) for shot in shots]
        colors = [self._color_input(shot, depth) for shot, depth in zip(shots, depths, strict=True)]
        by_depth, by_color = self._find(Mode.DEPTH, depths), self._find(Mode.RGB, colors)
        for shot, depth, color in zip(shots, depths, colors, strict=True):
            poses = next(by_depth if depth else by_color)
            if color:
                seen = next(by_color) if depth else poses
                (u, v), _ = color.view.pinhole.locate(seen.positions @ color.view.to_camera.T)
                seen = seen._replace(positions=shot.depth_to_color.inverse().apply(seen.positions))
                poses = merge(poses, seen, color.depth[v, u] == 0, self.settings.min_confidence) if depth else seen
            pixels = shot.camera.project(poses.positions)
            yield [
                Person(*row) for row in zip(poses.positions, pixels, poses.confidence.tolist(), *poses[2:], strict=True)
            ]

    def warm_up(self, mode: Mode = Mode.DEPTH) -> None:
        """Load a mode's models and compiled decoders now, so that the first real frame does not wait for them."""
        depth = None if mode == Mode.RGB else np.zeros((64, 64), np.uint16)
        color = None if mode == Mode.DEPTH else np.zeros((64, 64, 3), np.uint8)
        self.estimate(depth, Camera(64, 64, 200, 200, 32, 32), color=color)

    def _depth_input(self, shot: Shot) -> Input | None:
        if shot.depth is None:
            return None
        view = self.detector(Mode.DEPTH).view(shot.camera, shot.rotation)
        canonical = view.warp(to_millimetres(shot.depth))
        return Input(canonical, canonical, view)

    def _color_input(self, shot: Shot, ranges: Input | None) -> Input | None:
        if shot.color is None:
            return None
        view, picture = self.detector(Mode.RGB).view(shot.color_camera, shot.rotation), to_rgb(shot.color)
        shot.color_camera.check_fits(picture)
        if not ranges:
            return Input(picture, NO_DEPTH, view)
        between = Transform(view.to_camera).after(shot.depth_to_color).after(Transform(ranges.view.to_camera.T))
        return Input(picture, register(ranges.depth, ranges.view.pinhole, between, view.pinhole), view)

    def _find(self, stream: Mode, inputs: list[Input | None]) -> Iterator[Poses]:
        detector = self.detector(stream)
        for view, group in groupby(filter(None, inputs), attrgetter("view")):
            images, depths, _ = zip(*group, strict=True)
            for maps, depth in zip(detector.infer(images, view), depths, strict=True):
                drafts = detector.decode(maps, depth, view.pinhole, self.settings)
                drafts = detector.refine(drafts, maps, depth, view.pinhole)
                yield detector.finish(drafts, depth, view, self.settings)
