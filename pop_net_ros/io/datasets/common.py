"""What the datasets' readers share."""

from collections.abc import Callable, Iterator, Sequence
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
    timed: bool = False  # whether the frames are a sequence in time


def labelled_person(
    joints: np.ndarray,
    positions: np.ndarray,
    pixels: np.ndarray,
    *,
    occluded: np.ndarray | None = None,
    identity: int | None = None,
) -> LabelledPerson:
    """A label from rows in a dataset's order.

    Args:
        joints: (n,) our joint for each row.
        positions: (n, 3) metres in the optical frame.
        pixels: (n, 2).
        occluded: (n,) where the dataset says.
        identity: The person's id.
    """
    person = LabelledPerson(np.full((JOINT_COUNT, 3), np.nan), id=identity)
    person.positions[joints] = positions
    person.pixels[joints] = pixels
    if occluded is not None:
        person.occluded[joints] = occluded
    return person


def stamp_of(index: int) -> int:
    """The nanoseconds at which a frame falls, in a set that states no rate."""
    return round(index * 1e9 / DEFAULT_FPS)


def photo_frames(pictures: Sequence[Path], labels: Sequence[list[LabelledPerson]]) -> Iterator[Frame]:
    """The frames of a colour set that states no calibration, from each one's picture and people."""
    camera = _fit_camera([person for people in labels for person in people], pictures[0])
    for index, (picture, people) in enumerate(zip(pictures, labels, strict=True)):
        color = Color(partial(decode_picture, picture.read_bytes()), camera)
        label = Label.of(people) if people else None  # these sets mark a frame as invalid, never as empty
        yield Frame(picture.stem, stamp_of(index), None, camera, label, color)


def _fit_camera(people: list[LabelledPerson], picture: Path) -> Camera:
    """The pinhole that best takes the labels' positions to their pixels."""
    if not people:
        raise RecordingError(f"{picture.parent}: has no valid labels to fit a calibration to")
    positions = np.concatenate([person.positions for person in people])
    pixels = np.concatenate([person.pixels for person in people])
    known = np.isfinite(pixels[:, 0])
    x, y, z = positions[known].T
    u, v = pixels[known].T
    fx, cx = np.polyfit(x / z, u, 1).tolist()
    fy, cy = np.polyfit(y / z, v, 1).tolist()
    height, width, _ = decode_picture(picture.read_bytes()).shape
    return Camera(width, height, fx, fy, cx, cy)
