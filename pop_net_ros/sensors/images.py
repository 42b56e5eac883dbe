"""Depth in every form that it arrives in, brought to one: uint16 millimetres, 0 for no reading."""

import io
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import cv2
import numpy as np
from numba import njit
from PIL import Image

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.sensors.camera import check_size
from pop_net_ros.sensors.rvl import decode_rvl

# NumPy's type for each encoding of sensor_msgs/Image that depth comes in.
DEPTH_ENCODINGS = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4", "64FC1": "f8"}

_LARGEST = np.iinfo(np.uint16).max
_FARTHEST = _LARGEST / 1000  # metres
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_HEADER = struct.Struct(">16xIIBB")  # after the signature and the chunk's name: width, height, bits, colour type
_PNG_GREY = 0
_COMPRESSED_DEPTH_HEADER = struct.Struct("<4xff")  # after the codec's number: A and B of depth = A / (value - B)


def to_millimetres(depth: np.ndarray, unit: float | None = None) -> np.ndarray:
    """A depth array in our form, without a copy where it has that already.

    Args:
        depth: (rows, columns) of uint16, or of floats with NaN, infinite or zero holes.
        unit: The metres that a value of 1 stands for. By default, uint16 is millimetres and floats are metres.

    Raises:
        SensorError: If the array has another shape or type, or its floats cannot be in that unit.
    """
    if not isinstance(depth, np.ndarray) or depth.ndim != 2:
        raise SensorError(f"depth must be an array of rows by columns, not of shape {np.shape(depth)}")
    if depth.dtype.kind == "u" and depth.dtype.itemsize == 2:
        steps = np.require(depth, np.uint16, ["C", "ALIGNED"])
        return steps if unit in (None, MILLIMETRE) else _millimetres_by_step(unit).take(steps)
    if depth.dtype.kind != "f":
        raise SensorError(f"depth must be uint16 millimetres or float metres, not {depth.dtype}")
    metres = np.require(depth if unit is None else depth * np.float32(unit), np.float32, ["C", "ALIGNED"])
    millimetres, nearest = _round_metres(metres)
    # Simulators give the sky a distance too, so only an image with nothing near is suspect.
    if np.float32(_FARTHEST) < nearest < np.inf:
        raise SensorError(
            f"float depth must be in metres, but its nearest reading is {nearest:g}: "
            "if it is millimetres, set depth_unit (--depth-unit) to 0.001"
        )
    return millimetres


@lru_cache(maxsize=4)
def _millimetres_by_step(unit: float) -> np.ndarray:
    """The millimetres (65536,) for each uint16 value. What is too far to hold is no reading."""
    millimetres = np.floor(np.arange(_LARGEST + 1) * (unit / MILLIMETRE) + 0.5)
    millimetres[millimetres > _LARGEST] = 0
    millimetres[_LARGEST] = _LARGEST  # a saturated pixel is no distance in any unit
    return millimetres.astype(np.uint16)


@njit(cache=True)
def _round_metres(metres: np.ndarray) -> tuple[np.ndarray, float]:
    """float32 metres (rows, columns) to uint16 millimetres, and the nearest reading in metres."""
    millimetres = np.empty(metres.shape, np.uint16)
    nearest = np.inf
    for row in range(len(metres)):
        for column, value in enumerate(metres[row]):
            millimetres[row, column] = value * 1000 + 0.5 if 0 < value <= np.float32(_FARTHEST) else 0
            if 0 < value < nearest:
                nearest = value
    return millimetres, nearest


def decode_depth(message: Any, unit: float | None = None) -> np.ndarray:
    """The millimetres in a sensor_msgs/Image or CompressedImage. `unit` is as for `to_millimetres`.

    Raises:
        SensorError: If the message is damaged, too large, or not depth.
    """
    values = _decompress(message) if is_compressed(message) else _raw_values(message)
    return to_millimetres(values, unit)


def is_compressed(message: Any) -> bool:
    """Whether an image message is a CompressedImage."""
    return hasattr(message, "format")


def holds_depth(message: Any) -> bool:
    """Whether an image message has a form that depth comes in. Infrared and confidence images may have one too."""
    if not is_compressed(message):
        return message.encoding in DEPTH_ENCODINGS
    return "compressedDepth" in message.format or is_depth_png(bytes(message.data[: _PNG_HEADER.size]))


def is_depth_png(start: bytes) -> bool:
    """Whether a file's first bytes are those of a 16-bit grey PNG."""
    if len(start) < _PNG_HEADER.size or not start.startswith(_PNG_SIGNATURE):
        return False
    _, _, bits, color_type = _PNG_HEADER.unpack_from(start)
    return bits == 16 and color_type == _PNG_GREY


def pixels_of(image: Any, dtype: str, channels: int, rows: int | None = None) -> np.ndarray:
    """A view (rows, columns, channels) of a sensor_msgs/Image, whose rows may be padded.

    Args:
        image: The message.
        dtype: NumPy's name for one channel's type, without a byte order.
        channels: How many each pixel has.
        rows: How many the data has, where that is not the image's height.
    """
    check_size(image.width, image.height, "the image")
    rows = rows or image.height
    channel = np.dtype((">" if image.is_bigendian else "<") + dtype)
    pixel_bytes = channels * channel.itemsize
    if image.step < image.width * pixel_bytes or len(image.data) < image.step * rows:
        raise SensorError(
            f"the image has {len(image.data)} bytes in rows of {image.step}: "
            f"too few for {image.width}x{image.height} {image.encoding}"
        )
    strides = (image.step, pixel_bytes, channel.itemsize)
    return np.ndarray((rows, image.width, channels), channel, image.data, strides=strides)


def _raw_values(image: Any) -> np.ndarray:
    if image.encoding not in DEPTH_ENCODINGS:
        raise SensorError(
            f"the depth image's encoding is '{image.encoding}'; it must be one of {', '.join(DEPTH_ENCODINGS)}"
        )
    return pixels_of(image, DEPTH_ENCODINGS[image.encoding], channels=1)[..., 0]


def _decompress(image: Any) -> np.ndarray:
    """compressedDepth as PNG or RVL, or a plain 16-bit PNG."""
    data = bytes(image.data)
    if data.startswith(_PNG_SIGNATURE):
        return decode_png(data)
    encoding, _, codec = (part.strip() for part in image.format.partition(";"))
    if encoding not in DEPTH_ENCODINGS or not codec.startswith("compressedDepth"):
        raise SensorError(f"the compressed depth image's format is '{image.format}'; it must be compressedDepth")
    payload = data[_COMPRESSED_DEPTH_HEADER.size :]
    if not payload:
        raise SensorError("the compressed depth image is empty")
    values = decode_rvl(payload) if codec.endswith("rvl") else decode_png(payload)
    if encoding != "32FC1":
        return values
    scale, offset = _COMPRESSED_DEPTH_HEADER.unpack_from(data)
    with np.errstate(all="ignore"):
        return np.where(values > 0, np.float32(scale) / (values - np.float32(offset)), 0)


def decode_png(data: bytes) -> np.ndarray:
    """The uint16 values of a 16-bit grey PNG. Its header is checked first, so that a huge image costs nothing."""
    if len(data) < _PNG_HEADER.size or not data.startswith(_PNG_SIGNATURE):
        raise SensorError("not a PNG image")
    width, height, bits, color_type = _PNG_HEADER.unpack_from(data)
    check_size(width, height, "the depth image")
    if not is_depth_png(data):
        kind = "grey" if color_type == _PNG_GREY else "colour"
        raise SensorError(f"depth must be a 16-bit grey PNG, and this is {bits}-bit {kind}")
    is_whole = b"IEND" in data[-64:]  # libpng would print a complaint of its own
    values = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED) if is_whole else None
    if values is None or values.ndim != 2:
        raise SensorError("the PNG image is damaged or cut short")
    return values


def decode_tiff(data: bytes) -> np.ndarray:
    """The uint16 or float values of a TIFF with one channel."""
    with opened_image(data, ["TIFF"], "the depth image") as image:
        if not is_deep_grey(image):
            raise SensorError(f"depth must be a 16-bit or float TIFF with one channel, and this is {image.mode}")
        values = np.asarray(image)
    if values.dtype.kind == "i":
        return np.where((values > 0) & (values <= _LARGEST), values, 0).astype(np.uint16)
    return values


def is_deep_grey(image: Image.Image) -> bool:
    """Whether a file has one channel of more than 8 bits, as depth has."""
    return image.mode.startswith(("I", "F"))


@contextmanager
def opened_image(data: bytes, formats: Sequence[str], what: str) -> Iterator[Image.Image]:
    """An image file, not yet decoded. Pillow, unlike OpenCV, tells the size first.

    Raises:
        SensorError: If it is too large or of another format, or if decoding it within the block fails.
    """
    try:
        image = Image.open(io.BytesIO(data), formats=list(formats))
        check_size(*image.size, what)
        yield image
    except (OSError, ValueError, TypeError, SyntaxError, Image.DecompressionBombError) as error:
        raise SensorError(f"{what} is damaged, too large, or not {' or '.join(formats)}") from error
