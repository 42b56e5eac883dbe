"""From a camera's images to the people in them."""

import logging
from os import PathLike

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.decoding.merging import merge
from pop_net_ros.decoding.poses import Poses
from pop_net_ros.decoding.settings import Settings
from pop_net_ros.detector import Detector
from pop_net_ros.errors import ModelError, PopNetError, SensorError
from pop_net_ros.modes import Mode
from pop_net_ros.people import Person
from pop_net_ros.runtime.model import Model
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.color import to_rgb
from pop_net_ros.sensors.images import to_millimetres
from pop_net_ros.sensors.registration import register
from pop_net_ros.sensors.transforms import Transform

DEFAULT_CONFIDENCE = Settings().min_confidence
_NO_DEPTH = np.zeros((0, 0), np.uint16)
_log = logging.getLogger("pop_net_ros")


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
        self.device = self.detector(next(iter(self._chosen), Mode.DEPTH)).engine.description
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
        poses = ranges = None
        if depth is not None:
            detector = self.detector(Mode.DEPTH)
            view = detector.view(camera, rotation)
            canonical = view.warp(to_millimetres(depth))
            poses, ranges = detector.find(canonical, canonical, view, self.settings), (canonical, view)
        if color is not None:
            seen, in_holes = self._in_color(
                to_rgb(color), color_camera or camera, Transform.of(depth_to_color), ranges, rotation
            )
            poses = merge(poses, seen, in_holes, self.settings.min_confidence) if poses else seen
        assert poses
        rows = zip(poses.positions, camera.project(poses.positions), poses.confidence.tolist(), *poses[2:], strict=True)
        return [Person(*row) for row in rows]

    def warm_up(self, mode: Mode = Mode.DEPTH) -> None:
        """Load a mode's models and compiled decoders now, so that the first real frame does not wait for them."""
        depth = None if mode == Mode.RGB else np.zeros((64, 64), np.uint16)
        color = None if mode == Mode.DEPTH else np.zeros((64, 64, 3), np.uint8)
        self.estimate(depth, Camera(64, 64, 200, 200, 32, 32), color=color)

    def _in_color(
        self,
        color: np.ndarray,
        camera: Camera,
        from_depth: Transform,
        ranges: tuple[np.ndarray, CanonicalView] | None,
        rotation: int,
    ) -> tuple[Poses, np.ndarray]:
        """The people in the depth camera's frame, and which of their joints have no reading at their pixel."""
        detector, depth = self.detector(Mode.RGB), _NO_DEPTH
        view = detector.view(camera, rotation)
        if ranges:
            canonical, depth_view = ranges
            between = Transform(view.to_camera).after(from_depth).after(Transform(depth_view.to_camera.T))
            depth = register(canonical, depth_view.pinhole, between, view.pinhole)
        poses = detector.find(view.warp_picture(color), depth, view, self.settings)
        (u, v), _ = view.pinhole.locate(poses.positions @ view.to_camera.T)
        in_holes = depth[v, u] == 0 if ranges else poses.measured
        return poses._replace(positions=from_depth.inverse().apply(poses.positions)), in_holes
