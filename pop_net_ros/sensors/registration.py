"""A depth image, as another camera would have seen it."""

import numpy as np
from numba import njit

from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.sensors.transforms import Transform


@njit(cache=True, fastmath=True, error_model="numpy")
def register(depth: np.ndarray, source: Pinhole, between: Transform, target: Pinhole) -> np.ndarray:
    """Millimetres in the target view. Each reading covers the pixels that it grows to, and the nearest wins."""
    registered = np.zeros((target.height, target.width), np.uint16)
    turn, shift, side = between.rotation, 1000 * between.translation, int(np.ceil(target.focal / source.focal))
    for row, column in np.ndindex(depth.shape):
        z = float(depth[row, column])
        x, y = (column - source.cx) / source.focal * z, (row - source.cy) / source.focal * z
        ahead = turn[2, 0] * x + turn[2, 1] * y + turn[2, 2] * z + shift[2]
        if z == 0 or not 1 < ahead < 65535:
            continue
        scale, corner = target.focal / ahead, 1 - side / 2
        u = int(np.floor((turn[0, 0] * x + turn[0, 1] * y + turn[0, 2] * z + shift[0]) * scale + target.cx + corner))
        v = int(np.floor((turn[1, 0] * x + turn[1, 1] * y + turn[1, 2] * z + shift[1]) * scale + target.cy + corner))
        for to_row in range(max(v, 0), min(v + side, target.height)):
            for to_column in range(max(u, 0), min(u + side, target.width)):
                if not 0 < registered[to_row, to_column] < ahead:
                    registered[to_row, to_column] = round(ahead)
    return registered
