"""A single picture, which has no calibration of its own."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import parsing
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.source import Recording
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, Color, Frame

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp")
DEFAULT_FIELD_OF_VIEW = 65  # degrees along the longer side, as on most phones and webcams


class Picture(Recording):
    """A picture file, turned upright as a viewer would show it."""

    fps = None
    streams = Mode.RGB

    def __init__(self, path: Path, calibration: Path | None) -> None:
        super().__init__(path)
        with parsing(path, RecordingError):
            self._picture = decode_picture(path.read_bytes(), upright=True)
        self._camera = camera_for(self, self._picture, calibration)

    def __len__(self) -> int:
        return 1

    def _frames(self) -> Iterator[Frame]:
        color = Color(lambda: self._picture, self._camera)
        yield Frame("000000", 0, None, self._camera, color=color, frame_id=COLOR_FRAME_ID)


def camera_for(recording: Recording, picture: np.ndarray, calibration: Path | None) -> Camera:
    """The calibration that the user gave for a recording's pictures or, with a warning, a guess.

    Raises:
        PopNetError: If it cannot be read, or is for another size.
    """
    height, width, _ = picture.shape
    given = Camera.from_yaml(calibration, (width, height)) if calibration else None
    with parsing(recording.path, RecordingError):
        if given:
            given.check_fits(picture)
            return given
        recording.warn(f"distances assume a field of view of {DEFAULT_FIELD_OF_VIEW} degrees; --camera-info states it")
        focal = max(width, height) / 2 / math.tan(math.radians(DEFAULT_FIELD_OF_VIEW / 2))
        return Camera(width, height, focal, focal, width / 2, height / 2)
