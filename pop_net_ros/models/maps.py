"""What the maps that several families share mean: the contract between training and decoding.

A map is shaped (rows, columns, channels). Each of its cells covers a square of `stride` pixels of the canonical view.
A family's own maps are described in its `layout.py`.

A 3D vector in a map is *sheared*: its x and y are measured from the cell's own line of sight, so that a body reads the
same anywhere in the image.
"""

from typing import Any

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.sensors.pinhole import Pinhole

Maps = tuple[np.ndarray, ...]  # a network's outputs for one image

# Part maps have PART_FIELDS channels for each joint.
PART_STRIDE = 8
HEAT = 0  # logit: the joint is here, and nothing but its own body covers it
SHIFT_X = 1  # PoP-Net's displacement field (TPDF): from the cell's centre to the joint, in cells
SHIFT_Y = 2
SKIN = 3  # PoP-Net's part depth, as the joint's distance behind the measured surface, in SKIN_UNIT
BONE = 4  # the first of three, ORPM's pose-map: the sheared vector from the joint's parent to it, in BONE_UNIT
PART_FIELDS = 7
SHIFT_FIELDS = slice(SHIFT_X, SHIFT_Y + 1)
BONE_FIELDS = slice(BONE, BONE + 3)
PART_CHANNELS = JOINT_COUNT * PART_FIELDS
HEAT_CHANNELS = slice(HEAT, None, PART_FIELDS)  # every joint's

# Metres. Units are chosen so that a network's outputs are of about unit size.
SKIN_UNIT = 0.1
BONE_UNIT = 0.2
TYPICAL_RANGE = 2.5  # of a person from the camera

# Affinity fields, at PART_STRIDE, have for each joint the unit vector (x, y) along the bone from its parent.
AFFINITY_CHANNELS = JOINT_COUNT * 2


def by_joint(channels: np.ndarray) -> np.ndarray:
    """A map (rows, columns, 21 * fields) as (rows, columns, 21, fields), without a copy."""
    rows, columns = channels.shape[:2]
    return channels.reshape(rows, columns, JOINT_COUNT, -1)


@njit(cache=True, inline="always")
def cell_centre(index: Any, stride: int) -> Any:
    """A coordinate in cells, or an array of them, in pixels. A whole index gives the centre of that cell."""
    return (index + 0.5) * stride - 0.5


@njit(cache=True, inline="always")
def cell_coordinate(pixel: float, stride: int) -> float:
    """A coordinate in pixels, in cells. It is whole at a cell's centre."""
    return (pixel + 0.5) / stride - 0.5


@njit(cache=True)
def cell_ray(view: Pinhole, row: int, column: int, stride: int) -> tuple[float, float]:
    """The line of sight through a cell's centre, as its x and y at a depth of one metre."""
    ray_x = (cell_centre(column, stride) - view.cx) / view.focal
    ray_y = (cell_centre(row, stride) - view.cy) / view.focal
    return ray_x, ray_y


@njit(cache=True, inline="always")
def cells_within(centre: float, radius: float, count: int) -> range:
    """The indices within a radius of a coordinate, all in cells, along an axis that has `count` of them."""
    return range(max(0, int(np.ceil(centre - radius))), min(count, int(centre + radius) + 1))


@njit(cache=True, inline="always")
def pointed_to(fields: np.ndarray, row: int, column: int) -> tuple[float, float]:
    """Where a cell of one joint's part map (rows, columns, fields) says that the joint is: x and y in cells."""
    return column + fields[row, column, SHIFT_X], row + fields[row, column, SHIFT_Y]


@njit(cache=True, inline="always")
def clamp(value: Any, low: Any, high: Any) -> Any:
    """The nearest number to `value` from `low` to `high`."""
    return min(max(value, low), high)


@njit(cache=True, inline="always")
def sigmoid(logit: float) -> float:
    """A logit as a probability."""
    return 1 / (1 + np.exp(-logit))


@njit(cache=True, inline="always")
def to_logit(probability: float) -> float:
    """A probability as a logit."""
    return np.log(probability / (1 - probability))
