"""From a camera's images to the people in them."""

import logging
from os import PathLike

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.core.errors import ModelError, PopNetError, SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.options import DEFAULT_CONFIDENCE
from pop_net_ros.core.people import Person
from pop_net_ros.core.transform import Transform
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.detector import Detector
from pop_net_ros.perception.checks.catalogue import image_checks, people_checks
from pop_net_ros.perception.detection import detection_stages
from pop_net_ros.perception.detectors import Detectors
from pop_net_ros.perception.images import ReadImages, check_depth_unit
from pop_net_ros.perception.merging import Merging
from pop_net_ros.perception.stage import Stage, run_stages
from pop_net_ros.perception.state import FrameState
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import to_rgb
from pop_net_ros.sensors.frames import Color, Frame

_WARM_UP_CAMERA = Camera(width=64, height=64, fx=200, fy=200, cx=32, cy=32)
_log = logging.getLogger("pop_net_ros")


class PoseEstimator:
    """Finds every person's 3D skeleton. Use one estimator in one thread at a time.

    Args:
        model: A model folder or a shipped name, to use in place of the shipped model of its stream.
        color_model: The colour model, where `model` is a depth one.
        device: "auto", "cpu", "cuda" or "reference".
        threads: CPU threads for the network.
        min_confidence: Between 0 and 1. Lower finds more people, and more things that are not people.
        single_shot: Skips depth's second stage or refiner. That is quicker, and less accurate.
        depth_unit: The metres that a depth value of 1 stands for, such as 0.00025. Without it, uint16 is
            millimetres and floats are metres.

    Attributes:
        device: What the network runs on, in words.

    Raises:
        PopNetError: An argument is out of range, or a model cannot be loaded on that device.
    """

    def __init__(
        self,
        model: str | PathLike[str] = "",
        *,
        color_model: str | PathLike[str] = "",
        device: str = "auto",
        threads: int = 1,
        min_confidence: float = DEFAULT_CONFIDENCE,
        single_shot: bool = False,
        depth_unit: float | None = None,
    ) -> None:
        if not 0 < min_confidence < 1:
            raise PopNetError(f"min_confidence must lie between 0 and 1, not {min_confidence}")
        check_depth_unit(depth_unit)
        self.settings = Settings(min_confidence=float(min_confidence), single_shot=bool(single_shot))
        self.depth_unit = depth_unit
        self._detectors = Detectors(model, color_model, device, threads)
        engine = self._detectors.first().engine
        self.device = engine.description
        self.batch = engine.batch  # how many frames it pays to take at once
        _log.info("Running %s", self.device)

    def estimate(
        self,
        depth: np.ndarray | None,
        camera: Camera | None = None,
        *,
        color: np.ndarray | None = None,
        color_camera: Camera | None = None,
        depth_to_color: Transform | ArrayLike | None = None,
        rotation: int | None = None,
    ) -> list[Person]:
        """Find the people in a depth image, a colour image or both. Nothing is kept from call to call.

        Args:
            depth: (rows, columns) uint16 millimetres or float metres. None for colour alone.
            camera: The depth camera, or the only one.
            color: (rows, columns, 3) uint8 RGB, not OpenCV's BGR.
            color_camera: The colour camera, where it is not `camera`.
            depth_to_color: A 4 x 4 matrix in metres that takes points from `camera` to `color_camera`.
            rotation: The clockwise turn that brings the images upright: 0, 90, 180 or 270 degrees.
                Without it they are taken as upright.

        Returns:
            The people in `camera`'s optical frame, most confident first. An empty list means that nobody is there.

        Raises:
            PopNetError: An image is malformed or does not fit its camera, no image shows anything, or a check
                doubts the result. Where only one of two images is blank, the other is used.
        """
        frame = _frame_of(depth, camera, color, color_camera, depth_to_color)
        state = FrameState(frame, self.settings, rotation=rotation)
        run_stages([ReadImages(Mode.AUTO, self.depth_unit), *self.stages()], [state])
        state.raise_any_fault()
        return state.people

    def warm_up(self, mode: Mode = Mode.DEPTH) -> None:
        """Load a mode's models and compiled decoders now, so that the first real frame does not wait for them."""
        camera = _WARM_UP_CAMERA
        depth = np.zeros((camera.height, camera.width), np.uint16)
        picture = np.zeros((camera.height, camera.width, 3), np.uint8)
        state = FrameState(_frame_of(depth, camera, picture, camera, None), self.settings)
        run_stages([ReadImages(mode, None), *detection_stages(self.detector), Merging()], [state])
        state.raise_any_fault()

    def stages(self) -> list[Stage]:
        """New stages that lead from a frame's images to its people, with the checks before and after."""
        return [*image_checks(), *detection_stages(self.detector), Merging(), *people_checks()]

    def detector(self, stream: Mode) -> Detector:
        """The model of Mode.DEPTH or Mode.RGB, which is loaded when it is first needed."""
        return self._detectors.of(stream)

    def uses_models(self, mode: Mode) -> bool:
        """Whether a mode runs every model that was named."""
        return self._detectors.unused_in(mode) is None

    def check_uses_models(self, mode: Mode) -> None:
        """Raise ModelError for a mode that would pass over a model that was named."""
        if unused := self._detectors.unused_in(mode):
            raise ModelError(f"{unused.folder} is not a model for {mode.value} images, which are the only ones in use")


def _frame_of(
    depth: np.ndarray | None,
    camera: Camera | None,
    color: np.ndarray | None,
    color_camera: Camera | None,
    depth_to_color: Transform | ArrayLike | None,
) -> Frame:
    """The arguments of `estimate` as a frame. A malformed picture is the caller's mistake, so it is refused here."""
    if depth is None and depth_to_color is None:
        camera = color_camera or camera
    if camera is None or (depth is None and color is None):
        raise SensorError("estimate needs a depth or a colour image, and its camera")
    if color is None:
        return Frame(name="", stamp_ns=0, depth=depth, camera=camera)
    picture = to_rgb(color)
    color_camera = color_camera or camera
    color_camera.check_fits(picture)
    from_depth = None if depth_to_color is None else Transform.of(depth_to_color)
    return Frame(
        name="", stamp_ns=0, depth=depth, camera=camera, color=Color(lambda: picture, color_camera, from_depth)
    )
