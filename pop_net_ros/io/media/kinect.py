"""The Azure Kinect's own recordings: `k4arecorder`'s Matroska files, with the factory calibration attached."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np

from pop_net_ros.core.errors import RecordingError, SensorError
from pop_net_ros.core.files import parsing
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.media.videos import frame_count_of, frame_rate_of, open_video, packets_of, warn_if_cut_short
from pop_net_ros.io.source import Recording
from pop_net_ros.sensors.calibration import Calibration, Size, read_calibration
from pop_net_ros.sensors.calibration.files import parse_calibration
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, Color, Frame
from pop_net_ros.sensors.images import to_millimetres
from pop_net_ros.sensors.pairing import nearest_in_time, tolerance_ns

# The titles of its tracks.
_DEPTH = "DEPTH"
_COLOR = "COLOR"
# The SDK writes depth big-endian, and a copy that FFmpeg makes no longer says so. Early recorders marked theirs YUY2.
_LITTLE_ENDIAN_DEPTH = ("yuyv422", "gray16le")
_KEPT_COLORS = 6  # those around the depth images that wait
_WAITING_DEPTHS = 2  # the tracks are interleaved by time, so a depth image's colour has come by then
_stamp_of = attrgetter("stamp_ns")


class _Image(NamedTuple):
    stamp_ns: int
    data: bytes


class _Track(NamedTuple):
    size: Size
    pixel_format: str  # FFmpeg's name for that of its raw images, or "mjpeg"
    camera: Camera


def is_kinect_recording(path: Path) -> bool:
    """Whether a video file is laid out as the Kinect SDK records."""
    with open_video(path) as container:
        tracks = _tracks_by_title(container)
        return _DEPTH in tracks or (_COLOR in tracks and _attached_calibration(container) is not None)


class KinectRecording(Recording):
    """A frame for each depth image, with its colour; or one for each colour image, where depth is absent or unwanted.

    Raises:
        PopNetError: If the file has no calibration and none is given, or that does not fit its images.
    """

    def __init__(self, path: Path, choice: Choice, calibration: Path | None) -> None:
        super().__init__(path)
        self._depth_unit = choice.depth_unit or MILLIMETRE
        self._from_depth = None
        self._tracks: dict[str, _Track] = {}
        with open_video(path) as container, parsing(path, RecordingError):
            tracks = _tracks_by_title(container)
            wanted = _wanted_titles(tracks, choice.mode)
            for title in wanted:
                track = tracks[title]
                size = (track.codec_context.width, track.codec_context.height)
                stated = _calibration_of(container, size, calibration, overrides=title == wanted[0])
                camera = Camera.from_calibration(stated)
                camera.check_size(size)
                is_jpeg = track.codec_context.name == "mjpeg"
                self._tracks[title] = _Track(size, "mjpeg" if is_jpeg else track.codec_context.pix_fmt, camera)
                if title == _COLOR and _DEPTH in wanted:
                    self._from_depth = stated.from_depth
            self.fps = frame_rate_of(tracks[wanted[0]])
            self._count = frame_count_of(tracks[wanted[0]])
            self._tolerance_ns = tolerance_ns(1e9 / self.fps)
            # Depth may be taken a set time after its colour, so that several cameras do not dazzle each other.
            self._depth_delay_ns = int(container.metadata.get("K4A_DEPTH_DELAY_NS", 0))
        self.streams = Mode.of(depth=_DEPTH in wanted, color=_COLOR in wanted)
        self.notes += [f"{path}: the {title} track is {'used' if title in wanted else 'left out'}" for title in tracks]

    def __len__(self) -> int:
        return self._count

    def _frames(self) -> Iterator[Frame]:
        read = 0
        for depth, color in self._captures():
            yield self._frame(f"{read:06d}", depth, color)
            read += 1
        warn_if_cut_short(self, read)

    def _captures(self) -> Iterator[tuple[_Image | None, _Image | None]]:
        """Each frame's depth and colour."""
        depths: deque[_Image] = deque()
        colors: deque[_Image] = deque(maxlen=_KEPT_COLORS)

        def oldest_capture() -> tuple[_Image, _Image | None]:
            depth = depths.popleft()
            return depth, nearest_in_time(colors, _stamp_of, depth.stamp_ns - self._depth_delay_ns, self._tolerance_ns)

        for title, image in self._images():
            if _DEPTH not in self._tracks:
                yield None, image
            elif title == _COLOR:
                colors.append(image)
            else:
                depths.append(image)
            # A gap in the depth must not push its colour out of the queue.
            while len(depths) > _WAITING_DEPTHS or (
                depths and image.stamp_ns - depths[0].stamp_ns > 4 * self._tolerance_ns
            ):
                yield oldest_capture()
        while depths:
            yield oldest_capture()

    def _images(self) -> Iterator[tuple[str, _Image]]:
        """The images of the wanted tracks, with their titles, in the file's order."""
        with open_video(self.path) as container:
            tracks = _tracks_by_title(container)
            for packet in packets_of(container, [tracks[title] for title in self._tracks]):
                if packet.pts is not None:  # each track ends with an empty packet
                    stamp_ns = round(packet.pts * packet.time_base * 10**9)
                    yield packet.stream.metadata["title"], _Image(stamp_ns, bytes(packet))

    def _frame(self, name: str, depth: _Image | None, color: _Image | None) -> Frame:
        picture = None
        if color:
            track = self._tracks[_COLOR]
            picture = Color(partial(_decode_color, color.data, track), track.camera, self._from_depth)
        if depth is None:
            assert color
            assert picture
            return Frame(name, color.stamp_ns, None, picture.camera, color=picture, frame_id=COLOR_FRAME_ID)
        track = self._tracks[_DEPTH]
        try:
            millimetres = to_millimetres(_decode_depth(depth.data, track), self._depth_unit)
        except SensorError as error:
            return Frame(name, depth.stamp_ns, None, track.camera, fault=str(error))
        return Frame(name, depth.stamp_ns, millimetres, track.camera, color=picture, source_unit=self._depth_unit)


def _tracks_by_title(container: Any) -> dict[str, Any]:
    return {track.metadata["title"]: track for track in container.streams.video if "title" in track.metadata}


def _wanted_titles(tracks: dict[str, Any], mode: Mode) -> list[str]:
    """The tracks that a mode uses, depth first. A file that has only the other one gives that."""
    present = [title for title in (_DEPTH, _COLOR) if title in tracks]
    unwanted = {Mode.DEPTH: _COLOR, Mode.RGB: _DEPTH}.get(mode)
    return [title for title in present if title != unwanted] or present


def _attached_calibration(container: Any) -> str | None:
    for attachment in container.streams.attachments:
        if attachment.name == "calibration.json":
            return bytes(attachment.data).decode(errors="replace")
    return None


def _calibration_of(container: Any, size: Size, given: Path | None, *, overrides: bool) -> Calibration:
    """A track's calibration. The user's serves where it `overrides` the attached one, or there is none."""
    attached = _attached_calibration(container)
    if given and (overrides or attached is None):
        return read_calibration(given, size)
    if attached is None:
        raise RecordingError("has no calibration.json attached; give the camera's with --camera-info")
    return parse_calibration(attached, size)


def _decode_depth(data: bytes, track: _Track) -> np.ndarray:
    width, height = track.size
    if len(data) != 2 * width * height:
        raise SensorError(f"the depth image has {len(data)} bytes, which is not raw {width}x{height} of 16 bits")
    byte_order = "<" if track.pixel_format in _LITTLE_ENDIAN_DEPTH else ">"
    return np.frombuffer(data, f"{byte_order}u2").reshape(height, width)


def _decode_color(data: bytes, track: _Track) -> np.ndarray:
    if track.pixel_format == "mjpeg":
        return decode_picture(data)
    decoder: Any = av.CodecContext.create("rawvideo", "r")
    decoder.width, decoder.height = track.size
    decoder.pix_fmt = track.pixel_format
    try:
        (decoded,) = decoder.decode(av.Packet(data))
    except (av.FFmpegError, ValueError) as error:
        raise SensorError("the colour image is damaged") from error
    return np.asarray(decoded.to_ndarray(format="rgb24"))
