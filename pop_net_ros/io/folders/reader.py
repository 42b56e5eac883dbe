"""Frame folders: `NNNNNN.depth.png` and/or `NNNNNN.color.jpg`, `camera_info.yaml`, and optionally `labels.json`."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import cv2
import numpy as np
import yaml
from pydantic import Field

from pop_net_ros.core.errors import RecordingError, SensorError, TransformError
from pop_net_ros.core.files import creating, read_document
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.folders.labels import FrameEntry, LabelsFile, label_to_json
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.frames import DEFAULT_FPS, Color, Frame, Label
from pop_net_ros.sensors.images import decode_png

CALIBRATION, _COLOR_CALIBRATION, _LABELS = "camera_info.yaml", "color_info.yaml", "labels.json"
_IMAGE_NAME = re.compile(r"([^.].*)\.((?:depth|mask)(?=\.png)|color)\.(png|jpe?g)", re.IGNORECASE)


@dataclass(frozen=True)
class _Extrinsics:
    rotation: Annotated[list[float], Field(min_length=9, max_length=9)]
    translation: tuple[float, float, float]


@dataclass(frozen=True)
class _ColorFile:
    depth_to_color: _Extrinsics


class FrameFolder:
    """Reads one frame folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.warnings: list[str] = []
        self._files: dict[str, dict[str, Path]] = defaultdict(dict)
        for file in path.iterdir():
            if match := _IMAGE_NAME.fullmatch(file.name):
                self._files[match[1]][match[2].lower()] = file
        self._names = sorted(self._files, key=lambda name: (len(name), name))  # 9 before 10
        if not self._names:
            raise RecordingError(f"{path}: holds no NNNNNN.depth.png or NNNNNN.color.jpg frames")
        depth, color = (any(kind in files for files in self._files.values()) for kind in ("depth", "color"))
        self.streams = Mode.of(depth=depth, color=color)
        self._camera = self._color_camera = Camera.from_yaml(path / CALIBRATION)
        self._to_color = None
        if (path / _COLOR_CALIBRATION).exists():
            self._color_camera = Camera.from_yaml(path / _COLOR_CALIBRATION)
            offset = read_document(path / _COLOR_CALIBRATION, _ColorFile, RecordingError).depth_to_color
            try:
                self._to_color = Transform.checked(np.reshape(offset.rotation, (3, 3)), np.array(offset.translation))
            except TransformError as error:
                raise RecordingError(f"{path / _COLOR_CALIBRATION}: {error}") from error
        self._read_labels(path / _LABELS)

    def __len__(self) -> int:
        return len(self._names)

    def __iter__(self) -> Iterator[Frame]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> Frame:
        name, entry = self._names[index], self._entries[index]
        files, depth, color = self._files[name], None, None
        if "depth" in files:
            depth = _read_image(files["depth"], decode_png, self._camera)
        if "color" in files:
            load = partial(_read_image, files["color"], decode_picture, self._color_camera)
            color = Color(load, self._color_camera, self._to_color)
        mask = partial(_read_image, files["mask"], _decode_mask, self._camera) if "mask" in files else None
        stamp = index / (self.fps or DEFAULT_FPS) if entry.stamp is None else entry.stamp
        return Frame(name, round(stamp * 1e9), depth, self._camera, entry.label(), color, mask=mask)

    def having(self, kind: str) -> list[int]:
        """The indices of the frames with a "depth" or a "color" image."""
        return [index for index, name in enumerate(self._names) if kind in self._files[name]]

    def labels(self) -> list[Label | None]:
        """Every frame's label, without reading any image."""
        return [entry.label() for entry in self._entries]

    def _read_labels(self, file: Path) -> None:
        labels = LabelsFile.read(file) if file.exists() else LabelsFile()
        if strays := sorted(labels.frames.keys() - self._files.keys()):
            if len(strays) == len(labels.frames):
                raise RecordingError(
                    f"{file}: names frames like '{strays[0]}', but the files are like '{self._names[0]}'"
                )
            self.warnings.append(f"{file}: {len(strays)} labelled frames have no image, such as '{strays[0]}'")
        self._entries = [labels.frames.get(name, FrameEntry()) for name in self._names]
        stamps = [entry.stamp for entry in self._entries if entry.stamp is not None]
        if 0 < len(stamps) < len(self) and labels.fps is None:
            raise RecordingError(f"{file}: only some frames have a stamp; give one to each, or an fps")
        interval = float(np.median(np.diff(stamps))) if len(stamps) > 1 else 0
        self.fps = labels.fps or (1 / interval if interval > 0 else DEFAULT_FPS if stamps else None)


def _decode_mask(data: bytes) -> np.ndarray:
    return np.asarray(decode_picture(data).any(axis=-1))


def _read_image(file: Path, decode: Callable[[bytes], np.ndarray], camera: Camera) -> np.ndarray:
    try:
        image = decode(file.read_bytes())
        camera.check_fits(image)
    except SensorError as error:
        raise RecordingError(f"{file}: {error}") from error
    return image


def find_frame_folders(root: Path) -> list[Path]:
    """Every frame folder at or under a path."""
    return sorted(file.parent for file in root.rglob(CALIBRATION))


def write_frame_folder(path: Path, frames: Iterable[Frame], *, timed: bool) -> None:
    """Write frames to a new folder, which appears only once it is whole. `timed` keeps their stamps."""
    with creating(path) as folder:
        entries: dict[str, dict[str, Any]] = {}
        calibrations: dict[str, Any] = {}
        for index, frame in enumerate(frames):
            name = f"{index:06d}"
            if frame.camera != calibrations.setdefault(CALIBRATION, frame.camera):
                raise RecordingError(
                    f"the calibration changes at frame {frame.name}, and a frame folder holds only one"
                )
            if frame.depth is not None:
                (folder / f"{name}.depth.png").write_bytes(
                    cv2.imencode(".png", frame.depth, (cv2.IMWRITE_PNG_COMPRESSION, 4))[1]
                )
            if frame.color:
                picture = cv2.cvtColor(frame.color.load(), cv2.COLOR_RGB2BGR)
                (folder / f"{name}.color.png").write_bytes(cv2.imencode(".png", picture)[1])
                calibrations.setdefault(_COLOR_CALIBRATION, frame.color)
            if frame.mask:
                (folder / f"{name}.mask.png").write_bytes(cv2.imencode(".png", frame.mask() * np.uint8(255))[1])
            entries[name] = ({"stamp": frame.stamp} if timed else {}) | (
                label_to_json(frame.label) if frame.label else {}
            )
        if not entries:
            raise RecordingError("there are no frames to write")
        (folder / CALIBRATION).write_text(calibrations[CALIBRATION].to_yaml())
        if (color := calibrations.get(_COLOR_CALIBRATION)) and (
            color.from_depth or color.camera != calibrations[CALIBRATION]
        ):
            offset = {key: values.ravel().tolist() for key, values in Transform.of(color.from_depth)._asdict().items()}
            extrinsics = yaml.safe_dump({"depth_to_color": offset}, default_flow_style=None)
            (folder / _COLOR_CALIBRATION).write_text(color.camera.to_yaml() + extrinsics)
        (folder / _LABELS).write_text(json.dumps({"frames": entries}, separators=(",", ":")))
