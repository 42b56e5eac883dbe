"""A virtual camera that is aimed at a proposal, so that everybody has one size and one perspective."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.layout import CROP_CHANNELS, CROP_SIDE
from pop_net_ros.sensors.pinhole import Pinhole

HALF_WIDTH = 1.15  # metres at the proposal: a tall person fits, even when the aim is a little off
WIDEST_TANGENT = 0.9  # somebody very near gets a crop of 84 degrees, and so appears larger
OUT_OF_VIEW = -1

_BAND = 1.2  # metres before and behind the proposal, within which depth is told apart
_HALF_SLOPE = 0.05  # the step between two pixels, in metres, that gives half the signal
_FAR = 100.0  # metres; stands in for no reading, so that a silhouette looks the same against a wall and against nothing

# The last channel is 0 out of view. For a reading, it grows with the logarithm of the proposal's distance.
_HOLE_CODE = 64
_LEAST_READING_CODE = 128
_CODE_AT_2_M = 192
_CODE_GAIN = 32
_ACROSS_BIT, _DOWNWARD_BIT, _KIND_BIT = 8, 16, 24  # where the channels after the first start, in a pixel's word


class Aims(NamedTuple):
    """One virtual camera for each proposal. It shares the real camera's centre."""

    axes: np.ndarray  # (crops, 3, 3) its x, y and z as rows, in the view's frame
    distances: np.ndarray  # (crops,) metres to the point that it is aimed at
    tangents: np.ndarray  # (crops,) of half of its angle

    def from_view(self, points: np.ndarray) -> np.ndarray:
        """Points (crops, n, 3) of the view's frame, each row in its crop's frame and from its aim."""
        return points @ self.axes.swapaxes(1, 2) - self.distances[:, None, None] * (0, 0, 1)

    def to_view(self, points: np.ndarray) -> np.ndarray:
        """The way back."""
        return (points + self.distances[:, None, None] * (0, 0, 1)) @ self.axes


@njit(cache=True)
def pose_centres(positions: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """The middle (people, 3) of what shows of each pose (people, 21, 3), given each joint's chance of showing."""
    centres = np.zeros((len(positions), 3))
    for person in range(len(positions)):
        weights = shown[person] ** 2 + 1e-6
        for axis in range(3):
            centres[person, axis] = (weights * positions[person, :, axis]).sum() / weights.sum()
    return centres


@njit(cache=True)
def aim_at(centres: np.ndarray) -> Aims:
    """Cameras that look at points (crops, 3) in the view's frame, each turned there by the shortest way."""
    count = len(centres)
    aims = Aims(np.empty((count, 3, 3)), np.empty(count), np.empty(count))
    for crop in range(count):
        x, y, z = centres[crop]
        z = max(z, 0.1)
        distance = np.sqrt(x * x + y * y + z * z)
        x, y, z = x / distance, y / distance, z / distance
        # Rodrigues' formula, for the turn that takes (0, 0, 1) to (x, y, z).
        aims.axes[crop, 0] = 1 - x * x / (1 + z), -x * y / (1 + z), -x
        aims.axes[crop, 1] = -x * y / (1 + z), 1 - y * y / (1 + z), -y
        aims.axes[crop, 2] = x, y, z
        aims.distances[crop] = distance
        aims.tangents[crop] = min(HALF_WIDTH / distance, WIDEST_TANGENT)
    return aims


@njit(cache=True)
def describe_drafts(
    positions: np.ndarray, errors: np.ndarray, shown: np.ndarray, evidence: np.ndarray, presence: np.ndarray, aims: Aims
) -> np.ndarray:
    """The network's second input (crops, 21, DRAFT_FIELDS), from those fields of `Drafts`."""
    described = np.empty((len(positions), JOINT_COUNT, layout.DRAFT_FIELDS), np.float32)
    for crop in range(len(positions)):
        for joint in range(JOINT_COUNT):
            fields = described[crop, joint]
            x, y, z = positions[crop, joint]
            for axis in range(3):
                fields[axis] = (
                    x * aims.axes[crop, axis, 0] + y * aims.axes[crop, axis, 1] + z * aims.axes[crop, axis, 2]
                )
            fields[2] -= aims.distances[crop]
            fields[layout.LOG_ERROR] = np.log(errors[crop, joint])
            fields[layout.SHOWN] = shown[crop, joint]
            fields[layout.EVIDENCE] = evidence[crop, joint]
            fields[layout.PRESENCE] = presence[crop]
            fields[layout.DISTANCE] = aims.distances[crop]
            fields[layout.TANGENT] = aims.tangents[crop]
    return described


@njit(cache=True)
def cut_crops(depth: np.ndarray, view: Pinhole, aims: Aims) -> np.ndarray:
    """The network's input (crops, CROP_SIDE, CROP_SIDE, 4) for each aim, from a view's millimetres."""
    crops = np.empty((len(aims.axes), CROP_SIDE, CROP_SIDE, CROP_CHANNELS), np.uint8)
    for crop in range(len(crops)):
        indices, factors = source_pixels(view, aims.axes[crop], aims.tangents[crop])
        encode_crop(depth, indices, factors, aims.distances[crop], crops[crop])
    return crops


@njit(cache=True, fastmath=True, error_model="numpy")
def source_pixels(view: Pinhole, axes: np.ndarray, tangent: float) -> tuple[np.ndarray, np.ndarray]:
    """Where each pixel of one crop comes from.

    Returns:
        Its index (CROP_SIDE, CROP_SIDE) in the view's flattened image, or OUT_OF_VIEW; and the factor that turns a
        depth along the view's axis there into one along the crop's.
    """
    indices = np.empty((CROP_SIDE, CROP_SIDE), np.int32)
    factors = np.empty((CROP_SIDE, CROP_SIDE), np.float32)
    right = (axes[0] * 2 * tangent / CROP_SIDE).astype(np.float32)
    down = (axes[1] * 2 * tangent / CROP_SIDE).astype(np.float32)
    corner = (axes[2] - (CROP_SIDE - 1) / 2 * (right + down)).astype(np.float32)
    right_x, right_y, right_z = right
    focal = np.float32(view.focal)
    cx, cy = np.float32(view.cx + 0.5), np.float32(view.cy + 0.5)  # the half makes truncation round
    width, height = np.float32(view.width), np.float32(view.height)
    for row in range(CROP_SIDE):
        x = corner[0] + np.float32(row) * down[0]
        y = corner[1] + np.float32(row) * down[1]
        z = corner[2] + np.float32(row) * down[2]
        for column in range(CROP_SIDE):
            steps = np.float32(column)
            factor = np.float32(1) / max(z + steps * right_z, np.float32(0.01))
            u = (x + steps * right_x) * factor * focal + cx
            v = (y + steps * right_y) * factor * focal + cy
            inside = (u >= 0) & (u < width) & (v >= 0) & (v < height)
            indices[row, column] = np.int32(v) * np.int32(view.width) + np.int32(u) if inside else OUT_OF_VIEW
            factors[row, column] = factor
    return indices, factors


@njit(cache=True, fastmath=True, error_model="numpy")
def encode_crop(depth: np.ndarray, indices: np.ndarray, factors: np.ndarray, distance: float, crop: np.ndarray) -> None:
    """Fill `crop` (CROP_SIDE, CROP_SIDE, 4) with bytes, from a view's millimetres and its `source_pixels`.

    The channels are the depth beyond the proposal, its slopes along x and y, and what kind of pixel this is. For a
    reading, that last one also tells how far away the proposal is, which decides the noise and the perspective.
    """
    readings = depth.ravel()
    reading_code = np.int32(min(max(_CODE_AT_2_M + _CODE_GAIN * np.log(distance / 2), _LEAST_READING_CODE), 255))
    beyond = np.empty((CROP_SIDE + 1, CROP_SIDE + 1), np.float32)  # with a spare row and column, for the slopes
    packed = crop.view(np.uint32).reshape(CROP_SIDE, CROP_SIDE)  # whole words let the loops be vectorised
    for row in range(CROP_SIDE):
        for column in range(CROP_SIDE):
            index = indices[row, column]
            millimetres = readings[max(index, 0)]
            known = (index != OUT_OF_VIEW) & (millimetres > 0)
            metres = np.float32(millimetres) * np.float32(0.001) * factors[row, column]
            beyond[row, column] = metres - np.float32(distance) if known else np.float32(_FAR)
            kind = reading_code if known else np.int32(0 if index == OUT_OF_VIEW else _HOLE_CODE)
            packed[row, column] = kind << _KIND_BIT
        beyond[row, CROP_SIDE] = beyond[row, CROP_SIDE - 1]
    beyond[CROP_SIDE] = beyond[CROP_SIDE - 1]

    for row in range(CROP_SIDE):
        for column in range(CROP_SIDE):
            here = beyond[row, column]
            level = _byte(min(max(here / np.float32(_BAND), np.float32(-1)), np.float32(1)))
            across = _byte(_squashed(beyond[row, column + 1] - here))
            downward = _byte(_squashed(beyond[row + 1, column] - here))
            packed[row, column] |= level | across << _ACROSS_BIT | downward << _DOWNWARD_BIT


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _squashed(step: np.float32) -> np.float32:
    """A step in metres, brought between -1 and 1."""
    return step / (abs(step) + np.float32(_HALF_SLOPE))


@njit(cache=True, fastmath=True, inline="always")
def _byte(signal: np.float32) -> np.int32:
    """A signal between -1 and 1, as 1 to 255."""
    return np.int32(np.float32(128.5) + np.float32(127) * signal)
