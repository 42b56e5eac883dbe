"""The image files of a frame folder."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import parsing
from pop_net_ros.sensors.camera import Camera, check_size
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.images import decode_png, decode_tiff, is_deep_grey, to_millimetres

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".npy")


def read_depth(file: Path, unit: float | None, camera: Camera | None = None) -> np.ndarray:
    """uint16 millimetres (rows, columns) from a PNG, a TIFF or a NumPy file.

    Raises:
        SensorError: With the file's name, if it is damaged or does not fit `camera`. So do the others here.
    """
    decode = {".tif": decode_tiff, ".tiff": decode_tiff, ".npy": _decode_array}.get(file.suffix.lower(), decode_png)
    return _read(file, lambda data: to_millimetres(decode(data), unit), camera)


def read_color(file: Path, camera: Camera | None = None) -> np.ndarray:
    """uint8 RGB (rows, columns, 3)."""
    return _read(file, decode_picture, camera)


def read_mask(file: Path, camera: Camera) -> np.ndarray:
    """True (rows, columns) wherever the image is not black."""
    return np.asarray(read_color(file, camera).any(axis=-1))


def is_depth_file(file: Path) -> bool:
    """Whether a file has the form of a depth image, whatever its name."""
    if file.suffix.lower() == ".npy":
        return True
    try:
        with Image.open(file, formats=["PNG", "TIFF"]) as image:
            return is_deep_grey(image)
    except (OSError, Image.DecompressionBombError):
        return False


def _read(file: Path, decode: Callable[[bytes], np.ndarray], camera: Camera | None) -> np.ndarray:
    with parsing(file, SensorError):
        image = decode(file.read_bytes())
        if camera:
            camera.check_fits(image)
        return image


def _decode_array(data: bytes) -> np.ndarray:
    try:
        values = np.squeeze(np.load(io.BytesIO(data), allow_pickle=False))
    except (ValueError, EOFError, MemoryError) as error:
        raise SensorError("the array is damaged, or not one of numbers") from error
    if values.ndim == 2:
        rows, columns = values.shape
        check_size(columns, rows, "the depth image")
    return values
