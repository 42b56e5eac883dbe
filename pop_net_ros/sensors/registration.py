"""A depth image, as another camera would have seen it."""

import cv2
import numpy as np
from numba import njit

from pop_net_ros.core.transform import Transform
from pop_net_ros.sensors.pinhole import Pinhole

# Readings are kept as this less their millimetres. The nearest is then the greatest, and a hole is still 0.
_WRAP = 2**16


def register(depth: np.ndarray, source: Pinhole, between: Transform, target: Pinhole) -> np.ndarray:
    """A depth image in another view. Each reading covers the pixels that it grows to, and the nearest wins.

    Args:
        depth: uint16 millimetres (rows, columns), as `source` sees them.
        source: The camera of `depth`.
        between: Takes points in metres from the source's optical frame to the target's.
        target: The camera to see them through.

    Returns:
        uint16 millimetres of the target's size, 0 where no reading falls.
    """
    # Each reading is put on one pixel of a padded image, and then all are grown to squares at once.
    side = int(np.ceil(target.focal / source.focal))
    padded = target._replace(cx=target.cx + side / 2, cy=target.cy + side / 2).matrix
    nearness = np.zeros((target.height + side, target.width + side), np.uint16)
    to_target = padded @ between.rotation @ np.linalg.inv(source.matrix)
    _scatter(depth, to_target, padded @ between.translation * 1000, nearness)
    grown = cv2.dilate(nearness, np.ones((side, side), np.uint8), anchor=(0, 0))
    return -grown[:-side, :-side]  # uint16 wraps around, which gives millimetres again


@njit(cache=True, fastmath=True, error_model="numpy")
def _scatter(depth: np.ndarray, to_target: np.ndarray, shift: np.ndarray, nearness: np.ndarray) -> None:
    """Put each reading of `depth` on its pixel of `nearness`.

    `to_target` (3, 3) times (column, row, 1) times millimetres, plus `shift` (3,), is (u, v, 1) times the
    millimetres in the target view.
    """
    # As scalars, these stay in registers.
    u_by_column, u_by_row, u_start = to_target[0]
    v_by_column, v_by_row, v_start = to_target[1]
    z_by_column, z_by_row, z_start = to_target[2]
    u_shift, v_shift, z_shift = shift
    for row in range(depth.shape[0]):
        for column in range(depth.shape[1]):
            reading = float(depth[row, column])
            z = (z_by_column * column + z_by_row * row + z_start) * reading + z_shift
            u = ((u_by_column * column + u_by_row * row + u_start) * reading + u_shift) / z
            v = ((v_by_column * column + v_by_row * row + v_start) * reading + v_shift) / z
            if reading > 0 and 1 < z < _WRAP - 1 and 0 <= u < nearness.shape[1] and 0 <= v < nearness.shape[0]:
                nearness[int(v), int(u)] = max(nearness[int(v), int(u)], int(_WRAP + 0.5 - z))
