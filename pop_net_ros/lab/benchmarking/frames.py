"""Synthetic frames of a Kinect's sizes, of bodies that no model trained on."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.lab.synthesis.labelling import to_frames
from pop_net_ros.lab.synthesis.sequences import walking_scenes
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, Color, Frame
from pop_net_ros.sensors.pinhole import Pinhole

FPS = 30
# The narrow mode's lens: distortion widens the canonical view, and so the work.
_LENS = (4.724737, 3.209223, 5.88e-6, 1.2382e-4, 0.170596, 5.05586, 4.77578, 0.886494)
_DEPTH_FOCALS = {288: 252.0, 576: 504.0, 1024: 504.0}  # by the image's height
_COLOR_FOCAL = 0.85  # of the picture's height


class Case(NamedTuple):
    """Sizes are (width, height), or None for no such stream."""

    depth: tuple[int, int] | None
    color: tuple[int, int] | None
    people: int

    @property
    def mode(self) -> Mode:
        """The mode that uses its streams."""
        return Mode.of(depth=bool(self.depth), color=bool(self.color))

    def __str__(self) -> str:
        sizes = "+".join(f"{size[0]}x{size[1]}" for size in (self.depth, self.color) if size)
        return f"{self.mode.value} {sizes}, {self.people} {'person' if self.people == 1 else 'people'}"


NARROW, HD = (640, 576), (1280, 720)
TYPICAL = {Mode.DEPTH: Case(NARROW, None, 3), Mode.RGB: Case(None, HD, 3), Mode.RGBD: Case(NARROW, HD, 3)}
CASES = (
    *(typical._replace(people=people) for typical in TYPICAL.values() for people in (0, 1, 3, 5, 15)),
    Case((320, 288), None, 3),
    Case((1024, 1024), None, 3),
    Case(None, (1920, 1080), 3),
)


def make_frames(case: Case, count: int) -> list[Frame]:
    """People walking to and fro."""
    frames = []
    if case.depth:
        frames = _film(case.people, case.depth, _DEPTH_FOCALS[case.depth[1]], count, color=False)
        frames = [replace(frame, camera=replace(frame.camera, distortion=_LENS)) for frame in frames]
    if case.color:
        colors = [
            _enlarged(frame, case.color)
            for frame in _film(case.people, (640, 360), 360 * _COLOR_FOCAL, count, color=True)
        ]
        if case.depth:
            return [replace(f, color=replace(c, from_depth=Transform())) for f, c in zip(frames, colors, strict=True)]
        frames = [
            Frame(f"{i:06d}", i * 10**9 // FPS, None, color.camera, color=color, frame_id=COLOR_FRAME_ID)
            for i, color in enumerate(colors)
        ]
    return frames


def _film(people: int, size: tuple[int, int], focal: float, count: int, *, color: bool) -> list[Frame]:
    view = Pinhole(*size, focal, (size[0] - 1) / 2, (size[1] - 1) / 2)
    scenes = walking_scenes(people, view, people=people, frames=count, fps=FPS, sensor="time-of-flight", reach=0.45)
    return list(to_frames(scenes, FPS, color_seed=people if color else None))


def _enlarged(frame: Frame, size: tuple[int, int]) -> Color:
    assert frame.color
    picture: np.ndarray = cv2.resize(frame.color.load(), size)
    focal, (width, height) = _COLOR_FOCAL * size[1], size
    camera = replace(
        frame.camera, width=width, height=height, fx=focal, fy=focal, cx=(width - 1) / 2, cy=(height - 1) / 2
    )
    return Color(lambda: picture, camera)
