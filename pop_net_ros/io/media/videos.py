"""Pictures and videos, which have no calibration of their own."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from pop_net_ros.core.errors import RecordingError, SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, DEFAULT_FPS, Color, Frame

PICTURES, VIDEOS = (".jpg", ".jpeg", ".png"), (".mp4", ".mov", ".avi", ".mkv", ".webm", ".m4v")
DEFAULT_FIELD_OF_VIEW = 65  # degrees along the longer side, as on most phones and webcams


class _Media:
    streams = Mode.RGB
    fps: float | None = None

    def __init__(self, path: Path, first: np.ndarray, camera: Camera | None) -> None:
        self.path, self.warnings = path, list[str]()
        height, width = first.shape[:2]
        focal = max(width, height) / 2 / math.tan(math.radians(DEFAULT_FIELD_OF_VIEW / 2))
        self._camera = camera or Camera(width, height, focal, focal, width / 2, height / 2)
        self._camera.check_fits(first)
        if camera is None:
            self.warnings.append(
                f"{path}: distances assume a field of view of {DEFAULT_FIELD_OF_VIEW} degrees; --camera-info states it"
            )

    def _frame(self, index: int, seconds: float, color: Color) -> Frame:
        return Frame(f"{index:06d}", round(seconds * 1e9), None, self._camera, color=color, frame_id=COLOR_FRAME_ID)


class Picture(_Media):
    """A JPEG or a PNG, turned upright as a viewer would show it."""

    def __init__(self, path: Path, camera: Camera | None) -> None:
        try:
            self._picture = decode_picture(path.read_bytes(), upright=True)
            super().__init__(path, self._picture, camera)
        except SensorError as error:
            raise RecordingError(f"{path}: {error}") from error

    def __len__(self) -> int:
        return 1

    def __iter__(self) -> Iterator[Frame]:
        yield self._frame(0, 0, Color(lambda: self._picture, self._camera))


class Video(_Media):
    """Whatever OpenCV's FFmpeg reads."""

    def __init__(self, path: Path, camera: Camera | None) -> None:
        self.path = path
        capture = self._open()
        read, first = capture.read()
        if not read:
            raise RecordingError(f"{path}: not a readable video")
        super().__init__(path, first, camera)
        rate = capture.get(cv2.CAP_PROP_FPS)
        self.fps, self._count = rate if rate > 0 else DEFAULT_FPS, max(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), 1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Frame]:
        capture = self._open()
        for index in count():
            read, picture = capture.read()
            if not read:
                break
            color = Color(partial(cv2.cvtColor, picture, cv2.COLOR_BGR2RGB), self._camera)
            yield self._frame(index, capture.get(cv2.CAP_PROP_POS_MSEC) / 1000, color)
        if index < 0.98 * self._count - 1:  # containers only estimate the count
            self.warnings.append(f"{self.path}: only {index} of its {self._count} frames can be read")

    def _open(self) -> cv2.VideoCapture:
        return cv2.VideoCapture(str(self.path.resolve()), cv2.CAP_FFMPEG)  # a relative name could pass for a URL
