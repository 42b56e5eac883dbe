"""An image that shows nothing is not an empty room."""

import cv2
import numpy as np

from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState

_NEAREST_PLAUSIBLE = 100  # millimetres: nearer than any depth camera for people can measure
_LEAST_CONTRAST = 24  # levels of 255, above a covered sensor's noise
_STRIDE = 16  # pixels between the samples that stand for an image
_GREEN = 1


class BlankDepth(Stage):
    """Drops a depth image with no reading, or with none at a distance that a camera could measure."""

    name = "blank depth check"

    def run(self, state: FrameState) -> None:
        depth = state.depth
        if depth is None:
            return
        if not state.depth_coverage:
            state.drop_depth("the depth image holds no valid reading: is the lens covered, or everything out of range?")
        elif depth[::_STRIDE, ::_STRIDE].max() < _NEAREST_PLAUSIBLE and depth.max() < _NEAREST_PLAUSIBLE:
            state.drop_depth(
                f"the farthest depth reading is {depth.max()} mm: "
                "16-bit depth must be in millimetres, unless depth_unit gives its unit"
            )


class BlankPicture(Stage):
    """Drops a colour image of one shade."""

    name = "blank picture check"

    def run(self, state: FrameState) -> None:
        if state.picture is None:
            return
        samples = state.picture[::_STRIDE, ::_STRIDE, _GREEN]
        if np.ptp(cv2.blur(samples, (2, 2))) < _LEAST_CONTRAST:
            state.drop_color("the colour image is blank: is the lens covered, or the room dark?")
