"""Colour in every form that it arrives in, brought to one: uint8 RGB."""

import io
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageOps

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import check_size
from pop_net_ros.sensors.images import pixels_of

_ENCODINGS = {
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
    "mono8": (1, cv2.COLOR_GRAY2RGB),
}


def decode_color(message: Any) -> np.ndarray:
    """The picture in a sensor_msgs/Image or CompressedImage."""
    if hasattr(message, "format"):
        return decode_picture(bytes(message.data))
    if message.encoding not in _ENCODINGS:
        raise SensorError(
            f"the colour image's encoding is '{message.encoding}'; it must be one of {', '.join(_ENCODINGS)}"
        )
    channels, conversion = _ENCODINGS[message.encoding]
    pixels = pixels_of(message, "u1", channels)
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def to_rgb(image: np.ndarray) -> np.ndarray:
    """A caller's uint8 array: RGB, RGBA or grey."""
    image = np.asarray(image)
    channels = image.shape[2] if image.ndim == 3 else int(image.ndim == 2)
    if image.dtype != np.uint8 or channels not in (1, 3, 4):
        raise SensorError(f"colour must be a uint8 array of (rows, columns, 3), not {image.dtype} of {image.shape}")
    return image if channels == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2RGB if channels == 1 else cv2.COLOR_RGBA2RGB)


def decode_picture(data: bytes, *, upright: bool = False) -> np.ndarray:
    """A JPEG or a PNG. Pillow, unlike OpenCV, tells the size before it decodes.

    `upright` turns a photo as its EXIF tag says, which a calibrated camera's frame must not be.
    """
    try:
        picture = Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
        check_size(*picture.size, "the colour image")
        if picture.mode.startswith("I"):
            raise SensorError("the picture is 16-bit grey; if it is depth, put it in a frame folder")
        return np.asarray((ImageOps.exif_transpose(picture) if upright else picture).convert("RGB"))
    except (OSError, Image.DecompressionBombError) as error:
        raise SensorError("the colour image is damaged, too large, or neither JPEG nor PNG") from error
