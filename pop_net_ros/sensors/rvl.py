"""RVL, the run-length depth codec of compressed_depth_image_transport (Wilson, 2017).

The image is a series of runs: a count of holes, a count of readings, and each reading's difference from the one
before. Each number is written in nibbles of three value bits, lowest first, and a bit that says whether more follow.
"""

import struct

import numpy as np
from numba import njit

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import check_size

_HEADER = struct.Struct("<II")  # columns, rows
_NIBBLES_PER_WORD = 8
_VALUE_BITS = 0b0111
_MORE_BIT = 0b1000
_DAMAGED = -1


def decode_rvl(data: bytes) -> np.ndarray:
    """The header and the coded words, as a uint16 image (rows, columns).

    Raises:
        SensorError: If the data is damaged, or the image too large.
    """
    if len(data) < _HEADER.size:
        raise SensorError("the RVL image is cut short")
    columns, rows = _HEADER.unpack_from(data)
    check_size(columns, rows, "the depth image")
    words = np.frombuffer(data, "<u4", count=(len(data) - _HEADER.size) // 4, offset=_HEADER.size)
    image = np.zeros(rows * columns, np.uint16)
    if not _fill(words, image):
        raise SensorError("the RVL image is damaged or cut short")
    return image.reshape(rows, columns)


@njit(cache=True)
def _fill(words: np.ndarray, image: np.ndarray) -> bool:
    """Decode uint32 words into a flat uint16 image of zeros, and return whether they held all of it."""
    nibble = 0
    pixel = 0
    reading = 0
    while pixel < len(image):
        holes, nibble = _read_number(words, nibble)
        readings, nibble = _read_number(words, nibble)
        pixel += holes
        if holes == _DAMAGED or readings == _DAMAGED or pixel + readings > len(image):
            return False
        for _ in range(readings):
            zigzag, nibble = _read_number(words, nibble)
            if zigzag == _DAMAGED:
                return False
            reading += (zigzag >> 1) ^ -(zigzag & 1)  # 0, 1, 2, 3 stand for 0, -1, 1, -2
            image[pixel] = reading & 0xFFFF
            pixel += 1
    return True


@njit(cache=True)
def _read_number(words: np.ndarray, nibble: int) -> tuple[int, int]:
    """The number that starts at a nibble, or `_DAMAGED`, and the nibble after it."""
    number = 0
    for shift in range(0, 33, 3):
        word = nibble // _NIBBLES_PER_WORD
        if word >= len(words):
            break
        nibbles_below = _NIBBLES_PER_WORD - 1 - nibble % _NIBBLES_PER_WORD  # a word is read from the top
        bits = int(words[word] & 0xFFFFFFFF) >> (4 * nibbles_below)  # the mask makes numba's int signed
        number |= (bits & _VALUE_BITS) << shift
        nibble += 1
        if not bits & _MORE_BIT:
            return number, nibble
    return _DAMAGED, nibble
