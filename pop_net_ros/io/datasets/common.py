"""What the datasets' readers share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_picture
from pop_net_ros.sensors.frames import DEFAULT_FPS, Color, Frame, Label, LabelledPerson


@dataclass(frozen=True)
class Part:
    """One set or sequence of a dataset, which becomes one frame folder."""

    name: str
    frames: Callable[[], Iterator[Frame]]
    timed: bool = False


def person(
    joints: np.ndarray,
    positions: np.ndarray,
    pixels: np.ndarray,
    *,
    occluded: np.ndarray | None = None,
    identity: int | None = None,
) -> LabelledPerson:
    """A label from rows in a dataset's order; `joints` gives our joint for each row."""
    label = LabelledPerson(np.full((JOINT_COUNT, 3), np.nan), id=identity)
    label.positions[joints], label.pixels[joints] = positions, pixels
    if occluded is not None:
        label.occluded[joints] = occluded
    return label


def stamp_of(index: int, fps: float = DEFAULT_FPS) -> int:
    """The nanoseconds at which a frame falls."""
    return round(index * 1e9 / fps)


def fit_camera(people: list[LabelledPerson], picture: Path) -> Camera:
    """The pinhole that best takes the labels' positions to their pixels, for a set that states no calibration."""
    if not people:
        raise RecordingError(f"{picture.parent}: has no valid labels to fit a calibration to")
    positions, pixels = np.concatenate([p.positions for p in people]), np.concatenate([p.pixels for p in people])
    known = np.isfinite(pixels[:, 0])
    (fx, cx), (fy, cy) = (
        np.polyfit(positions[known, axis] / positions[known, 2], pixels[known, axis], 1).tolist() for axis in (0, 1)
    )
    height, width, _ = decode_picture(picture.read_bytes()).shape
    return Camera(width, height, fx, fy, cx, cy)


def photo_frame(index: int, picture: Path, camera: Camera, people: list[LabelledPerson]) -> Frame:
    """A colour frame. These sets mark a frame as invalid, never as empty, so no people means no label."""
    color = Color(partial(decode_picture, picture.read_bytes()), camera)
    return Frame(picture.stem, stamp_of(index), None, camera, Label.of(people) if people else None, color)
