"""The ways in which an image may be misread: the wrong way up, in the wrong unit, or through the wrong lens.

Each can redraw the image as it would be if it were read rightly. `second_opinion.py` then looks for people in that.
The redrawn images have the size of the original, because the CPU's engine takes most of a second to change size.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.perception.checks.intrinsics import angle_of_view, is_off_centre
from pop_net_ros.perception.planes import Plane, find_floor, find_planes
from pop_net_ros.perception.state import FrameState, ModelPass
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import canonical_view

# Of RealSense's L515 and D405, of ROS itself, and of some simulators, in metres. Each stands for its neighbours too.
_UNITS = (0.0001, 0.00025, MILLIMETRE, 0.01)

# Chosen on synthetic scenes. Lengths are in metres.
_ROOM_MIDDLE = (1.0, 7.0)  # the median reading of a room in which people can be found
_ROOM_NEAREST = (0.4, 4.5)  # and its nearest
_ROOM_FARTHEST = 14.0
_USUAL_ANGLES = (45, 90)  # degrees across a depth image; outside them, the focal length is worth doubting
_FLOOR_SHARE = 0.08  # of the image: a floor below settles which way is up if it covers this much...
_FLOOR_LEAD = 2  # ...and this many times as much as one on the other side, which is then a wall or the ceiling
_UPRIGHT = 0.8  # the cosine of a trunk's lean
_ALONG = 0.5  # a trunk lies along a plane if its cosine with the normal is less
_LYING_HEIGHT = 0.35  # of a torso above what it lies on
_BED_HEIGHT = 1.1  # of a torso on a bed or a table, above the floor
_WIDE = 0.2  # of the image: what the floor around a bed covers, from the ceiling
_SOLID = 0.1  # of the image: a plane with more than this behind it is a chance alignment, or too small to lie on
_FORMER_FLOOR = 0.5  # the least cosine between a floor's normal and the top of the image as it was
_SURE_ALONE = 0.85  # confidence; a far figure or a lump of furniture can pass for somebody either way up
_FOOT_HEIGHT = 0.18  # of the lowest joint, above or below the floor that somebody stands on

_UP = np.array([0.0, -1.0, 0.0])  # in an upright image's frame
_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
_SUPPORTED = [Joint.HEAD, Joint.NECK, Joint.TORSO, Joint.PELVIS]  # of somebody who lies; legs are near a floor anyway
_STRIDE = 8  # pixels between the readings that stand for a room


class Misreading(ABC):
    """One mistake that may have been made."""

    @property
    @abstractmethod
    def cause(self) -> str:
        """What to tell the user."""

    @abstractmethod
    def redraw(self, work: ModelPass, state: FrameState) -> list[np.ndarray]:
        """The image without the mistake, as one or more images that can stand in for `work.image`."""

    def is_borne_out(self, poses: np.ndarray, redrawn: ModelPass) -> bool:
        """Whether people (people, 21, 3), who show better in a redrawn image than anybody did before, prove it."""
        return len(poses) > 0


@dataclass(frozen=True)
class WrongWayUp(Misreading):
    """The image needs a clockwise turn of `rotation` degrees."""

    rotation: int

    @property
    def cause(self) -> str:
        posture = "upside down" if self.rotation == 180 else "on its side"
        return (
            f"the camera seems to be {posture}, since people stand upright only in the turned image: "
            f"publish its mount on tf, or set rotation (--rotation) to {self.rotation}. Set it to 0 if it is upright"
        )

    def redraw(self, work: ModelPass, state: FrameState) -> list[np.ndarray]:
        return _tiles(cv2.rotate(work.image, _TURNS[self.rotation]), like=work.image)

    def is_borne_out(self, poses: np.ndarray, redrawn: ModelPass) -> bool:
        planes = _planes_in(redrawn)
        # Somebody who lies stands upright in a turned image too, so a plane along their body counts against them.
        solid = [plane for plane in planes if plane.share_behind < _SOLID]
        upright = [pose for pose in poses if _trunk(pose) @ _UP > _UPRIGHT]
        standing = [pose for pose in upright if not _lies_on_any(pose, solid)]
        if self.rotation != 180:
            former_up = np.array([math.sin(math.radians(self.rotation)), 0, 0])
            standing = [pose for pose in standing if not _may_rest_on_something(pose, former_up, redrawn)]
            former_floors = [plane for plane in planes if plane.normal @ former_up > _FORMER_FLOOR]
            standing = [pose for pose in standing if not any(_is_on_a_bed_over(each, pose) for each in former_floors)]
        floor = find_floor(planes, _UP)
        if floor and any(abs(floor.heights(pose).min()) < _FOOT_HEIGHT for pose in standing):
            return True

        # What looks like a wall close behind them may be the floor, seen from the ceiling, under a bed or a stoop.
        walls = [plane for plane in solid if plane.share > _WIDE and plane is not floor]
        in_the_open = [
            pose for pose in standing if all(wall.heights(pose[Joint.TORSO]) > _BED_HEIGHT for wall in walls)
        ]
        # People lie across an image far more often than head down in it, so a quarter turn takes two of them.
        is_sure = not redrawn.depth.size or redrawn.poses.confidence.max(initial=0) >= _SURE_ALONE
        return len(in_the_open) >= (1 if self.rotation == 180 and is_sure else 2)


@dataclass(frozen=True)
class WrongUnit(Misreading):
    """A step of depth is `unit` metres."""

    unit: float

    @property
    def cause(self) -> str:
        return (
            f"depth seems to be in steps of about {1000 * self.unit:g} mm, since only then do people have their size: "
            f"set depth_unit (--depth-unit) to the sensor's, such as {self.unit:g}"
        )

    def redraw(self, work: ModelPass, state: FrameState) -> list[np.ndarray]:
        millimetres = work.depth * np.float32(self.unit / state.depth_unit)
        return [np.where(millimetres <= np.iinfo(np.uint16).max, millimetres, 0).astype(np.uint16)]


@dataclass(frozen=True)
class WrongLens(Misreading):
    """The depth camera's intrinsics are those of `camera`."""

    camera: Camera

    @property
    def cause(self) -> str:
        camera = self.camera
        return (
            "the depth camera_info does not fit the image: people have their size only with a focal length of about "
            f"{camera.fx:.0f} pixels. Are the intrinsics in pixels of this {camera.width}x{camera.height} image?"
        )

    def redraw(self, work: ModelPass, state: FrameState) -> list[np.ndarray]:
        assert state.depth is not None
        try:
            view = canonical_view(self.camera, work.view.pinhole.focal, state.rotation or 0)
        except SensorError:  # no view can hold such a lens, so it is not the answer
            return []
        return _tiles(view.warp(state.depth), like=work.image)


def possible_misreadings(work: ModelPass, state: FrameState) -> list[Misreading]:
    """The mistakes that cheap evidence does not rule out. `work` is the depth model's pass, if there is one."""
    misreadings: list[Misreading] = []
    if state.depth is not None:
        misreadings += _possible_units(work.depth, state.depth_unit)
        misreadings += _possible_lenses(state.frame.camera)
    if state.rotation is None:  # neither tf nor the user has said
        misreadings += _possible_turns(work)
    return misreadings


def _possible_units(depth: np.ndarray, current_unit: float) -> list[Misreading]:
    """The other units in which the scene would have the size of a room."""
    samples = depth[::_STRIDE, ::_STRIDE]
    if not samples.any():
        return []
    steps = np.percentile(samples[samples > 0], [2, 50, 98]) * MILLIMETRE / current_unit
    units: list[Misreading] = []
    for unit in _UNITS:
        nearest, middle, farthest = steps * unit
        is_another_unit = not 0.5 < unit / current_unit < 2
        is_a_room = _within(nearest, _ROOM_NEAREST) and _within(middle, _ROOM_MIDDLE) and farthest < _ROOM_FARTHEST
        if is_another_unit and is_a_room:
            units.append(WrongUnit(unit))
    return units


def _possible_lenses(camera: Camera) -> list[Misreading]:
    """The lens that the intrinsics would be if they were another resolution's, or off by a factor of two."""
    narrowest, widest = _USUAL_ANGLES
    if is_off_centre(camera) and camera.cy > 0:
        zoom = camera.height / (2 * camera.cy + 1)
    elif angle_of_view(camera) < narrowest:
        zoom = 0.5
    elif angle_of_view(camera) > widest:
        zoom = 2.0
    else:
        return []
    if not 0.25 < zoom < 8:  # a view that large would cost seconds, and one that small would show nobody
        return []
    centre_x = (camera.width - 1) / 2
    centre_y = (camera.height - 1) / 2
    return [WrongLens(replace(camera, fx=zoom * camera.fx, fy=zoom * camera.fy, cx=centre_x, cy=centre_y))]


def _possible_turns(work: ModelPass) -> list[Misreading]:
    """The turns that the floor does not speak against."""
    planes = _planes_in(work)
    floor_below = _floor_share(planes, _UP)
    turns: list[Misreading] = []
    for rotation in (180, 90, 270):
        angle = math.radians(rotation)
        floor_there = _floor_share(planes, np.array([-math.sin(angle), -math.cos(angle), 0]))
        if floor_below > max(_FLOOR_SHARE, _FLOOR_LEAD * floor_there):
            continue
        # A quarter turn needs a floor or two people to prove it, and two people seldom go wholly unnoticed.
        if rotation == 180 or floor_there > 0 or len(work.poses.confidence) > 0:
            turns.append(WrongWayUp(rotation))
    return turns


def _planes_in(work: ModelPass) -> list[Plane]:
    return find_planes(work.depth, work.view.pinhole) if work.depth.size else []


def _floor_share(planes: list[Plane], up: np.ndarray) -> float:
    floor = find_floor(planes, up)
    return floor.share if floor else 0.0


def _trunk(pose: np.ndarray) -> np.ndarray:
    """(3,) the unit vector from the pelvis to the neck."""
    trunk = pose[Joint.NECK] - pose[Joint.PELVIS]
    return np.asarray(trunk / (np.linalg.norm(trunk) + 1e-9))


def _lies_on_any(pose: np.ndarray, planes: list[Plane]) -> bool:
    """Whether a pose could be lying on a plane, were that level. Somebody who leans on a wall could be, too."""
    return any(
        abs(plane.normal @ _trunk(pose)) < _ALONG and abs(plane.heights(pose[Joint.TORSO])) < _LYING_HEIGHT
        for plane in planes
    )


def _may_rest_on_something(pose: np.ndarray, up: np.ndarray, work: ModelPass) -> bool:
    """Whether a pose may have something under it, were `up` the way up. It has not if the camera sees past it there."""
    if not work.depth.size:
        return False
    under = pose[_SUPPORTED] - _LYING_HEIGHT * up
    (columns, rows), _ = work.view.pinhole.locate(under)
    readings = work.depth[rows, columns] * MILLIMETRE
    is_open = readings > under[:, 2] + _LYING_HEIGHT
    return bool(is_open.mean() <= 0.5)


def _is_on_a_bed_over(floor: Plane, pose: np.ndarray) -> bool:
    return bool(-_LYING_HEIGHT < floor.heights(pose[Joint.TORSO]) < _BED_HEIGHT)


def _within(value: float, bounds: tuple[float, float]) -> bool:
    low, high = bounds
    return low <= value <= high


def _tiles(image: np.ndarray, *, like: np.ndarray) -> list[np.ndarray]:
    """Images of another's size that show most of this one: padded where it is smaller, and cut where it is larger."""
    height, width = like.shape[:2]
    return [
        cv2.warpAffine(image, np.array([[1.0, 0, -left], [0, 1, -top]]), (width, height), flags=cv2.INTER_NEAREST)
        for top in _tile_starts(image.shape[0], height)
        for left in _tile_starts(image.shape[1], width)
    ]


def _tile_starts(length: int, tile: int) -> list[int]:
    """Where tiles start along one axis. One in the middle will do if it holds two thirds; else three overlap."""
    spare = length - tile
    if spare <= tile // 2:
        return [spare // 2]
    return [0, spare // 2, spare]
