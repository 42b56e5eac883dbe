"""A depth image, as another camera would have seen it."""

import cv2
import numpy as np
from numba import njit

from pop_net_ros.core.transform import Transform
from pop_net_ros.sensors.pinhole import Pinhole


def register(depth: np.ndarray, source: Pinhole, between: Transform, target: Pinhole) -> np.ndarray:
    """Millimetres in the target view. Each reading covers the pixels that it grows to, and the nearest wins."""
    side = int(np.ceil(target.focal / source.focal))
    # One pixel for each reading, counted down from the farthest so that none is zero; then grown all at once.
    nearness = np.zeros((target.height + side, target.width + side), np.uint16)
    lens = target.matrix + np.outer([1, 1, 0], [0, 0, 1]) * side / 2
    _scatter(depth, lens @ between.rotation @ np.linalg.inv(source.matrix), lens @ between.translation * 1000, nearness)
    return -cv2.dilate(nearness, np.ones((side, side), np.uint8), anchor=(0, 0))[:-side, :-side]


@njit(cache=True, fastmath=True, error_model="numpy")
def _scatter(depth: np.ndarray, turn: np.ndarray, shift: np.ndarray, nearness: np.ndarray) -> None:
    (a, b, c), (d, e, f), (g, h, i) = turn[0], turn[1], turn[2]
    x, y, w = shift
    for row in range(depth.shape[0]):
        for column in range(depth.shape[1]):
            z = float(depth[row, column])
            ahead = (g * column + h * row + i) * z + w
            u, v = ((a * column + b * row + c) * z + x) / ahead, ((d * column + e * row + f) * z + y) / ahead
            if z > 0 and 1 < ahead < 65535 and 0 <= u < nearness.shape[1] and 0 <= v < nearness.shape[0]:
                nearness[int(v), int(u)] = max(nearness[int(v), int(u)], int(65536.5 - ahead))
