"""The first stage: a frame's images, in the form that every later stage takes."""

from dataclasses import replace

import cv2
import numpy as np

from pop_net_ros.core.errors import BlindError, PopNetError, SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.units import COARSEST_DEPTH_UNIT, FINEST_DEPTH_UNIT
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.sensors.canonical import field_of_view
from pop_net_ros.sensors.color import to_rgb
from pop_net_ros.sensors.frames import Color
from pop_net_ros.sensors.images import to_millimetres


class ReadImages(Stage):
    """Takes the images that the mode wants: depth as millimetres, and colour decoded to RGB.

    Args:
        mode: `auto` and `rgbd` take whichever images a frame has.
        depth_unit: The metres that a depth value of 1 stands for.
            With None, uint16 is millimetres and floats are metres.

    Raises:
        PopNetError: No sensor has that unit.
    """

    name = "images"

    def __init__(self, mode: Mode, depth_unit: float | None) -> None:
        check_depth_unit(depth_unit)
        self._mode = mode
        self._depth_unit = depth_unit

    def run(self, state: FrameState) -> None:
        if self._mode != Mode.RGB and state.frame.depth is not None:
            self._read_depth(state, state.frame.depth)
        if self._mode != Mode.DEPTH and state.frame.color:
            self._read_color(state, state.frame.color)
        if state.depth is None and state.picture is None:
            wanted = "colour" if self._mode == Mode.RGB else "depth"
            raise BlindError(state.frame.fault or f"there is no {wanted} image")

    def _read_depth(self, state: FrameState, image: np.ndarray) -> None:
        depth = to_millimetres(image, self._depth_unit)
        state.frame.camera.check_fits(depth)
        state.depth_unit = self._depth_unit or state.frame.source_unit
        if depth is not image:  # whoever draws the frame expects millimetres
            state.frame = replace(state.frame, depth=depth)
        state.depth = depth
        state.depth_coverage = cv2.countNonZero(depth) / depth.size

    @staticmethod
    def _read_color(state: FrameState, color: Color) -> None:
        try:
            state.picture = to_rgb(color.load())
            color.camera.check_fits(state.picture)
            field_of_view(color.camera)  # a colour lens that is too wide must not cost the depth
        except SensorError as error:
            state.drop_color(str(error))


def check_depth_unit(depth_unit: float | None) -> None:
    """Raise PopNetError for a unit that no sensor has, such as one that is not given in metres."""
    if depth_unit is not None and not FINEST_DEPTH_UNIT <= depth_unit <= COARSEST_DEPTH_UNIT:
        raise PopNetError(
            f"depth_unit must be {FINEST_DEPTH_UNIT:.5f} to {COARSEST_DEPTH_UNIT}, not {depth_unit}: "
            "it is in metres, so 0.00025 stands for steps of 0.25 mm"
        )
