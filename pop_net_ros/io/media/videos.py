"""Videos, which have no calibration of their own."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.media.pictures import camera_for
from pop_net_ros.io.source import Recording
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, DEFAULT_FPS, Color, Frame

VIDEO_SUFFIXES = (".mp4", ".mov", ".avi", ".mkv", ".webm", ".m4v")
_LEAST_READ = 0.98  # of the frames that a container states, which is only an estimate


class VideoFrame(NamedTuple):
    """One picture of a video, not yet converted."""

    stamp_ns: int  # since the first
    decoded: Any  # PyAV's frame

    def picture(self) -> np.ndarray:
        """uint8 RGB (rows, columns, 3), turned upright as a player would show it."""
        quarter_turns = round(self.decoded.rotation / 90)
        return np.ascontiguousarray(np.rot90(self.decoded.to_ndarray(format="rgb24"), quarter_turns))


class Video(Recording):
    """The first video track of whatever FFmpeg reads."""

    streams = Mode.RGB

    def __init__(self, path: Path, calibration: Path | None) -> None:
        super().__init__(path)
        with open_video(path) as container:
            used, *others = container.streams.video
            self.fps = frame_rate_of(used)
            self._count = frame_count_of(used)
            self.notes += [f"{path}: video track {track.index} is left out" for track in others]
        with closing(read_video(path)) as frames:
            first = next(frames, None)
        if first is None:
            raise RecordingError(f"{path}: not a readable video")
        self._camera = camera_for(self, first.picture(), calibration)

    def __len__(self) -> int:
        return self._count

    def _frames(self) -> Iterator[Frame]:
        read = 0
        for frame in read_video(self.path):
            color = Color(frame.picture, self._camera)
            yield Frame(f"{read:06d}", frame.stamp_ns, None, self._camera, color=color, frame_id=COLOR_FRAME_ID)
            read += 1
        warn_if_cut_short(self, read)


def warn_if_cut_short(recording: Recording, read: int) -> None:
    """Say so if a video gave clearly fewer frames than its container states."""
    if read < _LEAST_READ * len(recording) - 1:
        recording.warn(f"only {read} of its {len(recording)} frames can be read")


@contextmanager
def open_video(path: Path) -> Iterator[Any]:
    """PyAV's container for a file.

    Raises:
        RecordingError: If it is no video.
    """
    try:
        container = av.open(str(path.resolve()))  # a relative name could pass for a URL
    except av.FFmpegError as error:
        raise RecordingError(f"{path}: not a readable video") from error
    with container:
        if not container.streams.video:
            raise RecordingError(f"{path}: not a readable video")
        yield container


def frame_rate_of(track: Any) -> float:
    """A video track's frames a second."""
    return float(track.average_rate or track.guessed_rate or DEFAULT_FPS)


def frame_count_of(track: Any) -> int:
    """The frames that a video track states, or that its duration holds."""
    seconds = (track.container.duration or 0) / av.time_base
    return max(track.frames or round(seconds * frame_rate_of(track)), 1)


def packets_of(container: Any, tracks: list[Any]) -> Iterator[Any]:
    """The packets of some tracks, up to the end or to where the file is cut short."""
    with suppress(av.FFmpegError):
        yield from container.demux(tracks)


def read_video(path: Path) -> Generator[VideoFrame, None, None]:
    """The pictures of a video's first track. Those that cannot be decoded are passed over."""
    with open_video(path) as container:
        track = container.streams.video[0]
        start = track.start_time or 0
        index = 0
        for packet in packets_of(container, [track]):
            try:
                pictures = packet.decode()
            except av.FFmpegError:
                continue
            for decoded in pictures:
                has_time = decoded.pts is not None
                seconds = (decoded.pts - start) * track.time_base if has_time else index / frame_rate_of(track)
                yield VideoFrame(round(seconds * 10**9), decoded)
                index += 1
