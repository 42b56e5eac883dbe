"""Depth in every form that it arrives in, brought to one: uint16 millimetres, 0 for no reading."""

import struct
from typing import Any

import cv2
import numpy as np
from numba import njit

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import check_size
from pop_net_ros.sensors.rvl import decode_rvl

_DTYPES = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4"}
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_FARTHEST = 65.535


def to_millimetres(depth: np.ndarray) -> np.ndarray:
    """A uint16 image of millimetres, or a float image of metres with NaN, infinite or zero holes."""
    if not isinstance(depth, np.ndarray) or depth.ndim != 2:
        raise SensorError(f"depth must be an array of rows by columns, not of shape {np.shape(depth)}")
    if depth.dtype.kind == "u" and depth.dtype.itemsize == 2:
        return np.require(depth, np.uint16, ["C", "ALIGNED"])
    if depth.dtype.kind != "f":
        raise SensorError(f"depth must be uint16 millimetres or float metres, not {depth.dtype}")
    millimetres, nearest = _rounded(np.require(depth, np.float32, ["C", "ALIGNED"]))
    # Simulators give the sky a distance too, so only an image with nothing near is suspect.
    if np.float32(_FARTHEST) < nearest < np.inf:
        raise SensorError(f"float depth must be in metres, but its nearest reading is {nearest:g}: is it millimetres?")
    return millimetres


@njit(cache=True)
def _rounded(metres: np.ndarray) -> tuple[np.ndarray, float]:
    """Millimetres, and the nearest reading in metres."""
    millimetres, nearest = np.empty(metres.shape, np.uint16), np.inf
    for row in range(len(metres)):
        for column, value in enumerate(metres[row]):
            millimetres[row, column] = value * 1000 + 0.5 if 0 < value <= np.float32(_FARTHEST) else 0
            if 0 < value < nearest:
                nearest = value
    return millimetres, nearest


def decode_image(image: Any) -> np.ndarray:
    """The depth in a sensor_msgs/Image, without a copy where it is already in our form."""
    if image.encoding not in _DTYPES:
        raise SensorError(f"the depth image's encoding is '{image.encoding}'; it must be one of {', '.join(_DTYPES)}")
    return to_millimetres(pixels_of(image, (">" if image.is_bigendian else "<") + _DTYPES[image.encoding], 1)[..., 0])


def pixels_of(image: Any, dtype: str, channels: int) -> np.ndarray:
    """A view (rows, columns, channels) of a sensor_msgs/Image, whose rows may be padded."""
    check_size(image.width, image.height, "the image")
    size = np.dtype(dtype).itemsize
    if image.step < image.width * channels * size or len(image.data) < image.step * image.height:
        raise SensorError(
            f"the image has {len(image.data)} bytes in rows of {image.step}: "
            f"too few for {image.width}x{image.height} {image.encoding}"
        )
    shape = (image.height, image.width, channels)
    return np.ndarray(shape, dtype, image.data, strides=(image.step, channels * size, size))


def decode_compressed(image: Any) -> np.ndarray:
    """The depth in a sensor_msgs/CompressedImage: compressedDepth as PNG or RVL, or a plain 16-bit PNG."""
    encoding, _, codec = (part.strip() for part in image.format.partition(";"))
    data = bytes(image.data)
    if data.startswith(_PNG_SIGNATURE):
        return decode_png(data)
    if encoding not in _DTYPES or not codec.startswith("compressedDepth"):
        raise SensorError(f"the compressed depth image's format is '{image.format}'; it must be compressedDepth")
    if len(data) < 20:
        raise SensorError("the compressed depth image is empty")
    values = decode_rvl(data[12:]) if codec.endswith("rvl") else decode_png(data[12:])
    if encoding != "32FC1":
        return values
    scale, offset = struct.unpack_from("<ff", data, 4)
    with np.errstate(divide="ignore", invalid="ignore"):
        return to_millimetres(np.where(values > 0, np.float32(scale) / (values - np.float32(offset)), 0))


def decode_depth(message: Any) -> np.ndarray:
    """The depth in an Image or a CompressedImage."""
    return decode_compressed(message) if hasattr(message, "format") else decode_image(message)


def decode_png(data: bytes) -> np.ndarray:
    """A 16-bit grey PNG. Its header is checked first, so that a huge image costs nothing."""
    if len(data) < 26 or not data.startswith(_PNG_SIGNATURE):
        raise SensorError("not a PNG image")
    width, height, bits, colour = struct.unpack_from(">IIBB", data, 16)
    check_size(width, height, "the depth image")
    if (bits, colour) != (16, 0):
        raise SensorError(f"depth must be a 16-bit grey PNG, and this is {bits}-bit {'colour' if colour else 'grey'}")
    depth = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED) if b"IEND" in data[-64:] else None
    if depth is None:
        raise SensorError("the PNG image is damaged or cut short")
    return depth
