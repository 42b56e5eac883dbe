"""A frame folder as a sequence of frames."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from pop_net_ros.core.errors import RecordingError, SensorError
from pop_net_ros.core.files import parsing, read_document
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.io.folders.finding import find_calibration
from pop_net_ros.io.folders.images import read_color, read_depth, read_mask
from pop_net_ros.io.folders.labels import LabelsFile
from pop_net_ros.io.folders.layouts import CALIBRATION, COLOR_CALIBRATION, LABELS, read_layout
from pop_net_ros.io.folders.numbering import places_in_time, stamps_in
from pop_net_ros.io.source import Recording, frame_rate
from pop_net_ros.sensors.calibration import Size, read_calibration
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import DEFAULT_FPS, Color, Frame, Label

_TUM_INDEX = "depth.txt"
_TUM_UNIT = 1 / 5000  # metres; the TUM RGB-D benchmark's own
_TRIES = 3  # files that are read to learn a stream's size
_SLOWEST = 0.2  # frames a second; stamps in milliseconds, at 200 frames a second or fewer, look slower than this


@dataclass(frozen=True)
class _Extrinsics:
    rotation: Annotated[list[float], Field(min_length=9, max_length=9)]  # row by row
    translation: tuple[float, float, float]  # metres


@dataclass(frozen=True)
class _ColorFile:
    depth_to_color: _Extrinsics


class FrameFolder(Recording):
    """Reads one frame folder, in order or by index.

    Args:
        path: The folder.
        calibration: A file that takes the place of the folder's own calibration.
        depth_unit: Metres for each step of the depth images. By default, what the folder says, or else the usual.

    Raises:
        PopNetError: If it has no frames, or its calibration or labels cannot be used.
    """

    def __init__(self, path: Path, calibration: Path | None = None, depth_unit: float | None = None) -> None:
        super().__init__(path)
        layout = read_layout(path)
        self._files = layout.frames
        if not self._files:
            raise RecordingError(f"{path}: holds no frames, such as NNNNNN.depth.png or NNNNNN.color.jpg")
        if layout.left_out:
            self.warn(f"{len(layout.left_out)} files or subfolders are in no frame, such as {layout.left_out[0]}")
        self.streams = Mode.of(depth=bool(self.having("depth")), color=bool(self.having("color")))
        self._depth_unit = depth_unit
        self._read_calibrations(calibration or find_calibration(path))
        self._labels = LabelsFile(path / LABELS)
        self.warnings += self._labels.warnings
        self._check_label_names()
        self._read_times()

    def __len__(self) -> int:
        return len(self._files)

    def __getitem__(self, index: int) -> Frame:
        """One frame. Unlike iterating, this raises SensorError for a depth image that cannot be read."""
        frame = self._frame(index)
        if frame.fault:
            raise SensorError(frame.fault)
        return frame

    def having(self, kind: str) -> list[int]:
        """The indices of the frames with a "depth" or a "color" image."""
        return [index for index, files in enumerate(self._files) if getattr(files, kind)]

    def labels(self) -> list[Label | None]:
        """Every frame's label, without reading any image."""
        return [self._labels.label(files.name) for files in self._files]

    def _frames(self) -> Iterator[Frame]:
        return map(self._frame, range(len(self)))

    def _frame(self, index: int) -> Frame:
        files = self._files[index]
        depth = None
        color = None
        mask = None
        fault = ""
        if files.depth:
            try:
                depth = read_depth(self.path / files.depth, self._depth_unit, self._camera)
            except SensorError as error:
                fault = str(error)
        if files.color:
            load = partial(read_color, self.path / files.color, self._color_camera)
            color = Color(load, self._color_camera, self._depth_to_color)
        if files.mask:
            mask = partial(read_mask, self.path / files.mask, self._camera)
        return Frame(
            name=files.name,
            stamp_ns=self._stamps_ns[index],
            depth=depth,
            camera=self._camera,
            label=self._labels.label(files.name),
            color=color,
            mask=mask,
            fault=fault,
            source_unit=self._depth_unit or MILLIMETRE,
        )

    def _read_calibrations(self, file: Path) -> None:
        """Set both cameras, the transform between them, and the depth's unit."""
        size = self._size_of("color" if self.streams == Mode.RGB else "depth")
        stated = read_calibration(file, size)
        with parsing(file, SensorError):
            self._camera = self._color_camera = Camera.from_calibration(stated)
            if size and self.streams != Mode.RGB:
                self._camera.check_size(size)
        if file != self.path / CALIBRATION:
            self.notes.append(f"{self.path}: calibrated by {file}")

        self._depth_to_color: Transform | None = None
        if (self.path / COLOR_CALIBRATION).exists():
            self._color_camera = Camera.from_yaml(self.path / COLOR_CALIBRATION, self._size_of("color"))
            self._depth_to_color = _read_extrinsics(self.path / COLOR_CALIBRATION)
        elif self.streams == Mode.RGBD and (color_size := self._size_of("color")) != size:
            with suppress(SensorError):  # only the Kinect's file describes both cameras
                of_color = read_calibration(file, color_size)
                if of_color.from_depth:
                    self._color_camera = Camera.from_calibration(of_color)
                    self._depth_to_color = of_color.from_depth

        if self._depth_unit is None:
            is_tum = (self.path / _TUM_INDEX).exists() and (self.path / "depth").is_dir()
            self._depth_unit = stated.depth_unit or (_TUM_UNIT if is_tum else None)
            if self._depth_unit:
                source = file.name if stated.depth_unit else "TUM's layout"
                self.notes.append(
                    f"{self.path}: by {source}, a step of depth is {self._depth_unit:g} m; --depth-unit states another"
                )

    def _size_of(self, kind: str) -> Size | None:
        """The size of the first "depth" or "color" image that can be read."""
        for index in self.having(kind)[:_TRIES]:
            file = self.path / getattr(self._files[index], kind)
            with suppress(SensorError):
                rows, columns, *_ = (read_depth(file, self._depth_unit) if kind == "depth" else read_color(file)).shape
                return columns, rows
        return None

    def _check_label_names(self) -> None:
        names = {files.name for files in self._files}
        strays = [name for name in self._labels.names if name not in names]
        if strays and len(strays) == len(self._labels.names):
            raise RecordingError(
                f"{self._labels.path}: names frames like '{strays[0]}', but the files are like '{self._files[0].name}'"
            )
        if strays:
            self.warnings.append(
                f"{self._labels.path}: {len(strays)} labelled frames have no image, such as '{strays[0]}'"
            )

    def _read_times(self) -> None:
        """Set each frame's stamp, and `fps`. A stamp in the labels comes first, then one in the name, then `fps`."""
        names = [files.name for files in self._files]
        stated_fps = self._labels.fps
        seconds = [self._labels.stamp(name) for name in names]
        stamps_in_names = stamps_in(names)
        stamped_count = len(names) - seconds.count(None)
        if 0 < stamped_count < len(names) and not (stated_fps or stamps_in_names):
            raise RecordingError(f"{self._labels.path}: only some frames have a stamp; give one to each, or an fps")
        places = places_in_time(names) if stated_fps else range(len(names))
        fallbacks = stamps_in_names or [round(place / (stated_fps or DEFAULT_FPS) * 1e9) for place in places]
        self._stamps_ns = [
            fallback if stamp is None else round(stamp * 1e9)
            for stamp, fallback in zip(seconds, fallbacks, strict=True)
        ]
        if not (stamped_count or stamps_in_names):
            self.fps = stated_fps
            return
        measured_fps = frame_rate(self._stamps_ns)
        self.fps = stated_fps or measured_fps
        if stamped_count and measured_fps < _SLOWEST:
            self.warn(f"the frames' stamps are {1 / measured_fps:.0f} s apart: are they milliseconds? Use seconds")


def _read_extrinsics(file: Path) -> Transform:
    stated = read_document(file, _ColorFile, RecordingError).depth_to_color
    with parsing(file, RecordingError):
        return Transform.checked(np.reshape(stated.rotation, (3, 3)), np.array(stated.translation))
