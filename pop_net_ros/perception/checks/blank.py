"""An image that shows nothing is not an empty room."""

from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState

# Millimetres.
_NEAREST = 200  # about the least range of a depth camera for people, and too near to tell a person from a lid
_FARTHEST = 12_000  # the depth model's input tells no greater distances apart
_FAR_LIMIT = 8_000  # one value all over the image, from here on, is the end of the sensor's range and not a wall
_SATURATED = 65_535

_COARSE_GRID = 16  # samples down an image's side, which settle nearly every frame
_FINE_GRID = 120
_SAME_SURFACE = 0.05  # of a reading: the most by which the next pixel differs, even on a floor seen at a glance

# Shares of the image.
_PLENTY = 0.05  # with this much surface in range, there is something to search
_MOST = 0.5
_FAR_PERSON = 0.002  # what somebody at the end of the range covers
_LEAST_SURFACE = 0.2  # of the readings in range; with less, they are noise

_LEAST_CONTRAST = 24  # levels of 255, above a covered sensor's noise
_PICTURE_STRIDE = 16  # pixels between the samples that stand for a picture
_GREEN = 1


class _Census(NamedTuple):
    """The shares of a depth image that hold each kind of reading."""

    too_near: float
    too_far: float
    saturated: float  # counted in `too_far` as well
    in_range: float
    surface: float  # in range, and like the next pixels to the right and below


class BlankDepth(Stage):
    """Drops a depth image that shows no surface at a distance where a person could be found."""

    name = "blank depth check"

    def run(self, state: FrameState) -> None:
        depth = state.depth
        if depth is None:
            return
        if not state.depth_coverage:
            state.drop_depth("the depth image holds no valid reading: is the lens covered, or everything out of range?")
            return
        census = _take_census(depth, _COARSE_GRID)
        if census.surface < _PLENTY:
            census = _take_census(depth, _FINE_GRID)
        if cause := _stuck_at_a_limit(depth) or _shows_nothing(census):
            state.drop_depth(cause)
            return
        # A controller must not take a half-covered or half-dazzled camera for one that sees.
        state.depth_coverage = max(state.depth_coverage - census.too_near - census.saturated, 0.0)


def _take_census(depth: np.ndarray, grid: int) -> _Census:
    step = max(min(depth.shape) // grid, 1)
    here = depth[:-1:step, :-1:step].astype(np.float32)
    right = depth[:-1:step, 1::step]
    below = depth[1::step, :-1:step]
    in_range = (here >= _NEAREST) & (here <= _FARTHEST)
    smooth = np.maximum(np.abs(here - right), np.abs(here - below)) < _SAME_SURFACE * here

    def share(mask: np.ndarray) -> float:
        return int(np.count_nonzero(mask)) / max(mask.size, 1)

    return _Census(
        too_near=share((here > 0) & (here < _NEAREST)),
        too_far=share(here > _FARTHEST),
        saturated=share(here == _SATURATED),
        in_range=share(in_range),
        surface=share(in_range & smooth),
    )


def _stuck_at_a_limit(depth: np.ndarray) -> str:
    """The cause if every pixel holds the same limit, or nothing. A simulated wall has one value too."""
    value = int(depth[0, 0])
    is_all_ones = value == 2 ** value.bit_length() - 1  # such as 4095, the most that 12 bits hold
    is_a_limit = value >= _FAR_LIMIT or (is_all_ones and value >= _NEAREST)
    if is_a_limit and (depth == value).all():
        return f"every depth reading is {value} mm: the sensor is saturated, or everything is out of range"
    return ""


def _shows_nothing(census: _Census) -> str:
    """The cause if there is nothing to search, or nothing."""
    if census.surface >= _PLENTY:
        return ""
    out_of_range = census.too_near + census.too_far
    if census.too_near > _MOST or census.too_near > census.too_far + census.in_range / _PLENTY:
        return (
            f"nearly every depth reading is under {_NEAREST} mm: the lens is covered, "
            "or depth is not in millimetres and needs depth_unit (--depth-unit)"
        )
    if census.surface < _FAR_PERSON and out_of_range > census.in_range:
        return (
            f"nearly every depth reading is over {_FARTHEST // 1000} m: the sensor is saturated, "
            "or depth is not in millimetres and needs depth_unit (--depth-unit)"
        )
    if census.surface <= _LEAST_SURFACE * census.in_range:
        return "the depth image holds only scattered readings: is the lens covered, or the sensor dazzled?"
    return ""


class BlankPicture(Stage):
    """Drops a colour image of one shade."""

    name = "blank picture check"

    def run(self, state: FrameState) -> None:
        if state.picture is None:
            return
        samples = state.picture[::_PICTURE_STRIDE, ::_PICTURE_STRIDE, _GREEN]
        if np.ptp(cv2.blur(samples, (2, 2))) < _LEAST_CONTRAST:
            state.drop_color("the colour image is blank: is the lens covered, or the room dark?")
