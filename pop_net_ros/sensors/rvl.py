"""RVL, the run-length depth codec of compressed_depth_image_transport (Wilson, 2017)."""

import struct

import numpy as np
from numba import njit

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import check_size


def decode_rvl(data: bytes) -> np.ndarray:
    """Columns and rows, then the coded words, as a uint16 image."""
    columns, rows = struct.unpack_from("<II", data)
    check_size(columns, rows, "the depth image")
    image = np.zeros(rows * columns, np.uint16)
    if not _fill(np.frombuffer(data, "<u4", (len(data) - 8) // 4, 8), image):
        raise SensorError("the RVL image is damaged or cut short")
    return image.reshape(rows, columns)


@njit(cache=True)
def _fill(words: np.ndarray, image: np.ndarray) -> bool:
    nibble = pixel = previous = 0
    while pixel < len(image):
        zeros, nibble = _number(words, nibble)
        readings, nibble = _number(words, nibble)
        pixel += zeros
        if zeros < 0 or readings < 0 or pixel + readings > len(image):
            return False
        for _ in range(readings):
            zigzag, nibble = _number(words, nibble)
            if zigzag < 0:
                return False
            previous += (zigzag >> 1) ^ -(zigzag & 1)
            image[pixel] = previous & 0xFFFF
            pixel += 1
    return True


@njit(cache=True)
def _number(words: np.ndarray, nibble: int) -> tuple[int, int]:
    """The number that starts at a nibble, or -1, and the nibble after it."""
    value = 0
    for shift in range(0, 33, 3):
        if nibble >> 3 >= len(words):
            break
        bits = int(words[nibble >> 3] & 0xFFFFFFFF) >> (28 - 4 * (nibble & 7))
        value |= (bits & 7) << shift
        nibble += 1
        if not bits & 8:
            return value, nibble
    return -1, nibble
