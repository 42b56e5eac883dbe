"""A picture with no sharp edge left, through grease, lost focus or fast motion, hides the people in it."""

import cv2
import numpy as np

from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState

_SIDE = 240  # pixels: pictures are judged with about this shorter side, as the colour model sees them
_LINE_SPACING = 6  # pixels between the rows that are looked at
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows and columns; motion smears along only one
_GREEN = 1

# A sharp edge makes its whole rise within a short step. A smeared one needs a long step for it.
_SHORT_STEP = 2  # pixels
_LONG_STEP = 16
_STRONGEST = 0.01  # the share of the steps that stands for the picture's best edges

# Chosen on synthetic pictures.
_LEAST_RISE = 20  # levels of 255 over a long step; a plain wall has less, and no edge to judge by
_LEAST_SHARPNESS = 0.21  # the rise over a short step, against that over a long one


class SmearedPicture(Stage):
    """Drops a colour image whose strongest edges are all blurred in some direction."""

    name = "smeared picture check"

    def run(self, state: FrameState) -> None:
        if state.picture is not None and sharpness(state.picture) < _LEAST_SHARPNESS:
            state.drop_color(
                "the colour image is smeared: is the lens dirty or out of focus, or the camera moving fast?"
            )


def sharpness(picture: np.ndarray) -> float:
    """An RGB picture's sharpness in its worst direction: about 0.5 if crisp, 0.15 if smeared, 1 if it has no edges."""
    stride = max(round(min(picture.shape[:2]) / _SIDE), 1)
    grey = np.ascontiguousarray(picture[::stride, ::stride, _GREEN])
    worst = 1.0
    if min(grey.shape) < _SIDE // 2:
        return worst
    grey = cv2.blur(grey, (2, 2))  # or the sensor's noise would pass for edges
    for down, across in _DIRECTIONS:
        long_rise = _strongest_rise(grey, _LONG_STEP * down, _LONG_STEP * across)
        if long_rise >= _LEAST_RISE:
            worst = min(worst, _strongest_rise(grey, _SHORT_STEP * down, _SHORT_STEP * across) / long_rise)
    return worst


def _strongest_rise(grey: np.ndarray, down: int, across: int) -> float:
    """The mean of the largest differences, in levels, between pixels that lie a step of rows and columns apart."""
    rows, columns = grey.shape
    margin = _LONG_STEP
    here = grey[: rows - margin : _LINE_SPACING, margin : columns - margin]
    there = grey[down : rows - margin + down : _LINE_SPACING, margin + across : columns - margin + across]
    rises = cv2.absdiff(here, there).ravel()
    count = round(_STRONGEST * len(rises))
    return float(np.sort(rises, kind="stable")[-count:].mean())  # for bytes, that kind is a radix sort
