"""Writes frame folders."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import creating
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.folders.labels import label_to_json
from pop_net_ros.io.folders.layouts import CALIBRATION, COLOR_CALIBRATION, LABELS
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color, Frame

_DEPTH_COMPRESSION = (cv2.IMWRITE_PNG_COMPRESSION, 4)  # OpenCV's default packs 16 bits poorly


def write_frame_folder(path: Path, frames: Iterable[Frame], *, timed: bool) -> None:
    """Write frames to a new folder, which appears only once it is whole.

    Args:
        path: The folder, which must be new or empty.
        frames: They are numbered from 0. One with no image is left out, and leaves a gap.
        timed: Keep their stamps, so that they are read as a sequence.

    Raises:
        RecordingError: If there are no frames, or their calibration changes.
    """
    camera: Camera | None = None
    color: Color | None = None
    # The labels are written as they come, so that a long recording takes no more memory than a short one.
    with creating(path) as folder, (folder / LABELS).open("w") as labels:
        labels.write('{"frames":{')
        separator = ""
        for index, frame in enumerate(frames):
            if frame.depth is None and frame.color is None:
                continue
            camera = camera or frame.camera
            color = color or frame.color
            if frame.camera != camera or (frame.color and color and frame.color.camera != color.camera):
                raise RecordingError(
                    f"the calibration changes at frame {frame.name}, and a frame folder holds only one"
                )
            name = f"{index:06d}"
            _write_images(folder, name, frame)
            entry = json.dumps(_entry_of(frame, timed), separators=(",", ":"))
            labels.write(f'{separator}"{name}":{entry}')
            separator = ","
        labels.write("}}")
        if camera is None:
            raise RecordingError("there are no frames to write")
        (folder / CALIBRATION).write_text(camera.to_yaml())
        if color and (color.from_depth or color.camera != camera):
            (folder / COLOR_CALIBRATION).write_text(_color_yaml(color))


def _write_images(folder: Path, name: str, frame: Frame) -> None:
    if frame.depth is not None:
        _write_png(folder / f"{name}.depth.png", frame.depth, _DEPTH_COMPRESSION)
    if frame.color:
        _write_png(folder / f"{name}.color.png", cv2.cvtColor(frame.color.load(), cv2.COLOR_RGB2BGR))
    if frame.mask:
        _write_png(folder / f"{name}.mask.png", np.where(frame.mask(), 255, 0).astype(np.uint8))


def _write_png(file: Path, image: np.ndarray, options: tuple[int, ...] = ()) -> None:
    """Through Python, which raises on a full disk; OpenCV's own writing does not."""
    _, data = cv2.imencode(".png", image, options)
    file.write_bytes(data)


def _entry_of(frame: Frame, timed: bool) -> dict[str, Any]:
    entry: dict[str, Any] = {"stamp": frame.stamp} if timed else {}
    if frame.label:
        entry |= label_to_json(frame.label)
    return entry


def _color_yaml(color: Color) -> str:
    rotation, translation = color.from_depth or Transform()
    extrinsics = {"rotation": rotation.ravel().tolist(), "translation": translation.tolist()}
    return color.camera.to_yaml() + yaml.safe_dump({"depth_to_color": extrinsics}, default_flow_style=None)
