"""Colour in every form that it arrives in, brought to one: uint8 RGB (rows, columns, 3)."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL import ImageOps

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.images import is_compressed, is_deep_grey, opened_image, pixels_of

PICTURE_FORMATS = ("JPEG", "PNG", "TIFF", "BMP")


class _Layout(NamedTuple):
    """How an encoding lays out its pixels."""

    channels: int
    to_rgb: int | None  # OpenCV's conversion
    dtype: str = "u1"
    planar: bool = False  # full-size brightness, then half as many rows of colour


_BGR = _Layout(3, cv2.COLOR_BGR2RGB)
_BGRA = _Layout(4, cv2.COLOR_BGRA2RGB)
_GREY = _Layout(1, cv2.COLOR_GRAY2RGB)
_UYVY = _Layout(2, cv2.COLOR_YUV2RGB_UYVY)
_YUYV = _Layout(2, cv2.COLOR_YUV2RGB_YUY2)
_EIGHT_BIT = {
    "rgb8": _Layout(3, None),
    "bgr8": _BGR,
    "rgba8": _Layout(4, cv2.COLOR_RGBA2RGB),
    "bgra8": _BGRA,
    "mono8": _GREY,
    # OpenCV names a Bayer pattern by its second row, so each looks swapped.
    "bayer_rggb8": _Layout(1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr8": _Layout(1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg8": _Layout(1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg8": _Layout(1, cv2.COLOR_BayerGB2RGB),
}
# By the encoding of sensor_msgs/Image, in lower case.
_LAYOUTS = {
    **_EIGHT_BIT,
    **{name.replace("8", "16"): layout._replace(dtype="u2") for name, layout in _EIGHT_BIT.items()},
    # cv_bridge gives these names to OpenCV's own arrays, which are BGR.
    "8uc1": _GREY,
    "8uc3": _BGR,
    "8uc4": _BGRA,
    "yuv422": _UYVY,
    "uyvy": _UYVY,
    "yuv422_yuy2": _YUYV,
    "yuyv": _YUYV,
    "yuy2": _YUYV,
    "nv12": _Layout(1, cv2.COLOR_YUV2RGB_NV12, planar=True),
    "nv21": _Layout(1, cv2.COLOR_YUV2RGB_NV21, planar=True),
}


def decode_color(message: Any) -> np.ndarray:
    """The picture in a sensor_msgs/Image or CompressedImage.

    Raises:
        SensorError: If the message is damaged or too large, or its encoding is not a picture's.
    """
    if is_compressed(message):
        return decode_picture(bytes(message.data))
    layout = _LAYOUTS.get(message.encoding.lower())
    if layout is None:
        raise SensorError(
            f"the colour image's encoding is '{message.encoding}'; "
            "it must be RGB, BGR, grey, Bayer, YUV 4:2:2, NV12 or NV21"
        )
    rows = message.height * 3 // 2 if layout.planar else message.height
    pixels = pixels_of(message, layout.dtype, layout.channels, rows)
    if layout.dtype == "u2":
        pixels = _to_eight_bits(pixels)
    if layout.to_rgb is None:
        return pixels
    try:
        return cv2.cvtColor(pixels, layout.to_rgb)
    except cv2.error as error:
        raise SensorError(f"a {message.encoding} image cannot be {message.width}x{message.height}") from error


def is_grey(message: Any) -> bool:
    """Whether an image message says that it has no colours."""
    encoding = message.format.partition(";")[0] if is_compressed(message) else message.encoding
    return encoding.lower() in ("mono8", "mono16", "8uc1")


def _to_eight_bits(pixels: np.ndarray) -> np.ndarray:
    """The top eight of the bits in use: many sensors fill only 10 or 12 of the 16."""
    spare_bits = max(int(pixels.max()).bit_length() - 8, 0)
    return (pixels >> spare_bits).astype(np.uint8)


def to_rgb(image: np.ndarray) -> np.ndarray:
    """A caller's uint8 array of RGB, RGBA or grey, as RGB.

    Raises:
        SensorError: If it has another type or shape.
    """
    image = np.asarray(image)
    pixels = image[..., None] if image.ndim == 2 else image
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4):
        raise SensorError(f"colour must be a uint8 array of (rows, columns, 3), not {image.dtype} of {image.shape}")
    if pixels.shape[2] == 3:
        return pixels
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB if pixels.shape[2] == 1 else cv2.COLOR_RGBA2RGB)


def decode_picture(data: bytes, *, upright: bool = False) -> np.ndarray:
    """The picture in a JPEG, PNG, TIFF or BMP file.

    Args:
        data: The file's bytes.
        upright: Turn a photo as its EXIF tag says. A calibrated camera's frame must not be turned.

    Raises:
        SensorError: If the file is damaged, too large, or looks like depth.
    """
    with opened_image(data, PICTURE_FORMATS, "the colour image") as picture:
        if is_deep_grey(picture):
            raise SensorError("the picture is 16-bit grey; if it is depth, put it in a frame folder")
        turned = ImageOps.exif_transpose(picture) if upright else picture
        return np.asarray(turned.convert("RGB"))
