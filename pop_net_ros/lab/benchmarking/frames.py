"""Synthetic frames of a Kinect's sizes, of bodies that no model trained on."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.lab.synthesis.labelling import to_frames
from pop_net_ros.lab.synthesis.sequences import walking_scenes
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, Color, Frame
from pop_net_ros.sensors.pinhole import Pinhole

FPS = 30


class Size(NamedTuple):
    """Pixels."""

    width: int
    height: int


BINNED = Size(320, 288)
NARROW = Size(640, 576)
WIDE = Size(1024, 1024)
HD = Size(1280, 720)
FULL_HD = Size(1920, 1080)

# A real Azure Kinect's lens. Distortion widens the canonical view, and so adds to the work.
_LENS = (4.724737, 3.209223, 5.88e-6, 1.2382e-4, 0.170596, 5.05586, 4.77578, 0.886494)
_DEPTH_FOCALS = {BINNED: 252.0, NARROW: 504.0, WIDE: 504.0}  # pixels
_COLOR_FOCAL = 0.85  # of the picture's height
_RENDERED = Size(640, 360)  # colour is rendered at this size and enlarged, which is much quicker


class Case(NamedTuple):
    """One row of the benchmark. A stream that it lacks has no size."""

    depth: Size | None
    color: Size | None
    people: int

    @property
    def mode(self) -> Mode:
        """The mode that uses its streams."""
        return Mode.of(depth=self.depth is not None, color=self.color is not None)

    def __str__(self) -> str:
        sizes = "+".join(f"{size.width}x{size.height}" for size in (self.depth, self.color) if size)
        noun = "person" if self.people == 1 else "people"
        return f"{self.mode.value} {sizes}, {self.people} {noun}"


TYPICAL = {
    Mode.DEPTH: Case(depth=NARROW, color=None, people=3),
    Mode.RGB: Case(depth=None, color=HD, people=3),
    Mode.RGBD: Case(depth=NARROW, color=HD, people=3),
}
CASES = (
    *(typical._replace(people=people) for typical in TYPICAL.values() for people in (0, 1, 3, 5, 15)),
    Case(depth=BINNED, color=None, people=3),
    Case(depth=WIDE, color=None, people=3),
    Case(depth=None, color=FULL_HD, people=3),
)


def make_frames(case: Case, count: int) -> list[Frame]:
    """`count` frames of people who walk to and fro."""
    depth_frames = _depth_frames(case.people, case.depth, count) if case.depth else []
    if not case.color:
        return depth_frames
    rendered = _film(case.people, _RENDERED, _COLOR_FOCAL * _RENDERED.height, count, color=True)
    colors = [_enlarged(frame, case.color) for frame in rendered]
    if case.depth:
        return [
            replace(frame, color=replace(color, from_depth=Transform()))
            for frame, color in zip(depth_frames, colors, strict=True)
        ]
    return [
        Frame(frame.name, frame.stamp_ns, None, color.camera, color=color, frame_id=COLOR_FRAME_ID)
        for frame, color in zip(rendered, colors, strict=True)
    ]


def _depth_frames(people: int, size: Size, count: int) -> list[Frame]:
    frames = _film(people, size, _DEPTH_FOCALS[size], count, color=False)
    return [replace(frame, camera=replace(frame.camera, distortion=_LENS)) for frame in frames]


def _film(people: int, size: Size, focal: float, count: int, *, color: bool) -> list[Frame]:
    seed = people  # the same for both streams, so that they show one scene
    view = _centred(size, focal)
    scenes = walking_scenes(seed, view, people=people, frames=count, fps=FPS, sensor="time-of-flight", reach=0.45)
    return list(to_frames(scenes, FPS, color_seed=seed if color else None))


def _centred(size: Size, focal: float) -> Pinhole:
    return Pinhole(size.width, size.height, focal, cx=(size.width - 1) / 2, cy=(size.height - 1) / 2)


def _enlarged(frame: Frame, size: Size) -> Color:
    assert frame.color
    picture: np.ndarray = cv2.resize(frame.color.load(), size)
    view = _centred(size, _COLOR_FOCAL * size.height)
    camera = Camera(view.width, view.height, fx=view.focal, fy=view.focal, cx=view.cx, cy=view.cy)
    return Color(lambda: picture, camera)
