"""The network's input: four bytes for each pixel of a canonical depth image.

The shipped weights were trained on exactly these numbers.
"""

import cv2
import numpy as np
from numba import njit

INPUT_CHANNELS = 4
FAR = 65535  # millimetres; what a hole counts as
RELIEF_WINDOW = 15  # pixels; relief is measured from the nearest reading in a square of this side
HALF_SLOPE = 50  # the millimetres from one pixel to the next that give half the signal
HALF_RELIEF = 150  # the millimetres behind that nearest reading that give half the signal

# Nearness by millimetres: 255 up to 0.3 m, falling with the logarithm to 48 at 12 m, and 0 for a hole.
NEARNESS = np.clip(255 - 56 * np.log(np.maximum(np.arange(FAR + 1), 1) / 300), 48, 255).astype(np.uint8)
NEARNESS[0] = 0

_WINDOW = np.ones((RELIEF_WINDOW, RELIEF_WINDOW), np.uint8)
# Where each channel lies in a little-endian uint32. Nearness has the lowest byte.
_X_SLOPE_SHIFT = 8
_Y_SLOPE_SHIFT = 16
_RELIEF_SHIFT = 24


def encode_depth(depth: np.ndarray) -> np.ndarray:
    """uint16 millimetres (rows, columns) to uint8 nearness, x slope, y slope and relief (rows, columns, 4).

    Differences are taken here, in whole millimetres, because int8 and bfloat16 cannot hold
    centimetres at four metres. A hole counts as far away, so a silhouette looks the same against
    a wall as against nothing; only nearness tells them apart.
    """
    shifted = depth - np.uint16(1)  # a hole wraps around to FAR, and differences stay as they are
    nearest = cv2.erode(shifted, _WINDOW)
    return _encode(shifted, nearest, NEARNESS)


@njit(cache=True, fastmath=True, error_model="numpy")
def _encode(shifted: np.ndarray, nearest: np.ndarray, nearness: np.ndarray) -> np.ndarray:
    """Both images are (rows, columns) of millimetres less one. The result is uint8 (rows, columns, 4).

    A pixel is written as one uint32, and the table is read in a loop of its own, so that the main loop vectorises.
    """
    rows, columns = shifted.shape
    packed = np.empty((rows, columns), np.uint32)
    right = np.empty(columns, np.uint16)
    for row in range(rows):
        here = shifted[row]
        below = shifted[min(row + 1, rows - 1)]
        nearest_here = nearest[row]
        out = packed[row]
        for column in range(columns - 1):
            right[column] = here[column + 1]
        right[-1] = here[-1]
        for column in range(columns):
            z = np.float32(here[column])
            behind = z - np.float32(nearest_here[column])
            relief = np.float32(255 * HALF_RELIEF) / (behind + np.float32(HALF_RELIEF)) if z < FAR else np.float32(0)
            x_slope = _slope(np.float32(right[column]) - z)
            y_slope = _slope(np.float32(below[column]) - z)
            out[column] = x_slope << _X_SLOPE_SHIFT | y_slope << _Y_SLOPE_SHIFT | np.int32(relief) << _RELIEF_SHIFT
        for column in range(columns):
            millimetres = (here[column] + 1) & FAR
            out[column] |= nearness[millimetres]
    return packed.view(np.uint8).reshape(rows, columns, INPUT_CHANNELS)


@njit(cache=True, fastmath=True, error_model="numpy", inline="always")
def _slope(step: np.float32) -> np.int32:
    """A step in millimetres as a byte: 128 for level, and ever nearer to 1 or 255 as it grows."""
    return np.int32(np.float32(128.5) + np.float32(127) * step / (abs(step) + np.float32(HALF_SLOPE)))
