"""A video of the skeletons, drawn on the input."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import replacing
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.io.writers.output import Output
from pop_net_ros.sensors.frames import Result

_SLOWEST = 1  # frames a second; players stumble outside these
_FASTEST = 240
_ENCODING = {"preset": "veryfast", "crf": "23"}
_INDEX_FIRST = {"movflags": "+faststart"}  # so that a browser can start before it has the whole file


class VideoOutput(Output):
    """H.264 in 4:2:0, which browsers play. PyAV, unlike OpenCV, raises when a write fails."""

    suffix = ".mp4"

    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        rate = Fraction(min(max(fps, _SLOWEST), _FASTEST)).limit_denominator(1001)
        pictures = (_draw(result) for result in results)
        with replacing(self.path) as scratch:
            try:
                _encode(scratch.resolve(), pictures, rate)  # a relative name could pass for a URL
            except av.FFmpegError as error:
                raise RecordingError(f"{self.path}: was not written: {error.strerror}") from error
        return [self.path]


def _draw(result: Result) -> np.ndarray:
    """uint8 RGB with even sides, which 4:2:0 needs."""
    picture = Overlay(result.frame, result.observation).people(result.people).picture
    rows, columns, _ = picture.shape
    return np.pad(picture, ((0, rows % 2), (0, columns % 2), (0, 0)))


def _encode(file: Path, pictures: Iterable[np.ndarray], rate: Fraction) -> None:
    """The first picture sets the size, and the encoder scales any other to it."""
    with av.open(str(file), "w", options=_INDEX_FIRST) as container:
        track = container.add_stream("libx264", rate, _ENCODING)
        encoder = track.codec_context
        encoder.pix_fmt = "yuv420p"
        for index, picture in enumerate(pictures):
            if index == 0:
                encoder.height, encoder.width, _ = picture.shape
            container.mux(track.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(track.encode())  # what the encoder still holds
