"""The network's input: four bytes for each pixel of a canonical depth image."""

import cv2
import numpy as np
from numba import njit

INPUT_CHANNELS = 4
FAR = 65535
RELIEF_WINDOW = 15  # pixels
HALF_SLOPE, HALF_RELIEF = 50, 150  # the millimetres that give half the signal
_WINDOW = np.ones((RELIEF_WINDOW, RELIEF_WINDOW), np.uint8)
NEARNESS = np.clip(255 - 56 * np.log(np.maximum(np.arange(FAR + 1), 1) / 300), 48, 255).astype(np.uint8)
NEARNESS[0] = 0


def encode_depth(depth: np.ndarray) -> np.ndarray:
    """Millimetres (rows, columns) to nearness, x slope, y slope and relief (rows, columns, 4).

    Differences are taken here, in whole millimetres, because int8 and bfloat16 cannot hold
    centimetres at four metres. A hole counts as far away, so a silhouette looks the same against
    a wall as against nothing; only nearness tells them apart.
    """
    far_holes = depth - np.uint16(1)  # zero wraps around
    return _encode(far_holes, cv2.erode(far_holes, _WINDOW), NEARNESS)


@njit(cache=True, fastmath=True, error_model="numpy")
def _encode(depth: np.ndarray, nearest: np.ndarray, nearness: np.ndarray) -> np.ndarray:
    rows, columns = depth.shape
    packed = np.empty((rows, columns), np.uint32)
    right = np.empty(columns, np.uint16)
    for row in range(rows):
        here, below, low, out = depth[row], depth[min(row + 1, rows - 1)], nearest[row], packed[row]
        for column in range(columns - 1):
            right[column] = here[column + 1]
        right[-1] = here[-1]
        for column in range(columns):
            z = np.float32(here[column])
            rise = z - np.float32(low[column])
            relief = np.float32(255 * HALF_RELIEF) / (rise + np.float32(HALF_RELIEF)) if z < FAR else np.float32(0)
            out[column] = (
                _slope(np.float32(right[column]) - z) << 8
                | _slope(np.float32(below[column]) - z) << 16
                | np.int32(relief) << 24
            )
        for column in range(columns):
            out[column] |= nearness[(here[column] + 1) & FAR]
    return packed.view(np.uint8).reshape(rows, columns, INPUT_CHANNELS)


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _slope(step: np.float32) -> np.int32:
    return np.int32(np.float32(128.5) + np.float32(127) * step / (abs(step) + np.float32(HALF_SLOPE)))
