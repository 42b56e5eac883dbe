"""Random scenes: a camera, people, and a room around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.lab.synthesis import furniture
from pop_net_ros.lab.synthesis.bodies import Figure, make_bodies
from pop_net_ros.lab.synthesis.meshes import Mesh, box, cushion
from pop_net_ros.lab.synthesis.noise import SENSORS, blank_borders, dark_regions, sense
from pop_net_ros.lab.synthesis.poses import PoseSampler
from pop_net_ros.lab.synthesis.rendering import NOBODY, NOTHING, Canvas
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.sensors.pinhole import Pinhole

PERFECT = "perfect"  # a sensor with no faults
ROOM_SHARE = 0.2  # of scenes, that are set in a real room if there is one
_PEOPLE_SHARES = (0.05, 0.25, 0.33, 0.22, 0.1, 0.05)  # of scenes with 0, 1, 2, ... people
_WALL = box([40, 8, 0.1], [0, 4, -0.05])
_PERSONAL_SPACE = 0.38
_T = TypeVar("_T")


@dataclass(frozen=True)
class Scene:
    """A sensor's image, and the truth behind it."""

    canvas: Canvas
    depth: np.ndarray  # uint16 millimetres, with the sensor's faults
    joints: np.ndarray  # (people, 21, 3) in the optical frame
    activities: tuple[str, ...] = ()  # each person's posture, or "carrying"

    @property
    def view(self) -> Pinhole:
        """The camera."""
        return self.canvas.view


class SceneSampler:
    """An endless supply of scenes. `rooms` are real empty rooms, in millimetres at the canonical focal length."""

    def __init__(
        self,
        rng: Generator,
        *,
        motions: np.ndarray | None = None,
        rooms: Sequence[np.ndarray] = (),
        room_share: float = ROOM_SHARE,
        variety: int = 900,
        held_out: bool = False,
    ) -> None:
        self._rooms, self._room_share = rooms, room_share
        self._poses = PoseSampler(rng, motions)
        self._bodies = make_bodies(rng, variety, held_out=held_out)
        self._furniture = furniture.make_furniture(rng, 2 * variety)
        self._seats = furniture.make_seats(rng, variety // 3)
        self._tables = furniture.make_tables(rng, variety // 6)

    def sample(
        self,
        rng: Generator,
        view: Pinhole,
        *,
        mount: tuple[float, float] | None = None,
        sensor: str | None = None,
        count: int | None = None,
        distance: float | None = None,
    ) -> Scene:
        """One scene. What is not given is random; `mount` is the camera's height and pitch."""
        stage = Stage(view, height=mount[0], pitch=mount[1]) if mount else _random_stage(rng, view)
        setting = rng.choice(
            ["built", "recorded" if self._rooms else "built", "void"],
            p=[0.92 - self._room_share, self._room_share, 0.08],
        )
        people: list[Figure] = []
        attempts = range(rng.choice(len(_PEOPLE_SHARES), p=_PEOPLE_SHARES) if count is None else count)
        added = [self._add_person(rng, stage, people, distance, furnished=setting != "void") for _ in attempts]
        activities = tuple(filter(None, added))
        joints = stage.to_camera(np.reshape([person.joints for person in people], (-1, JOINT_COUNT, 3)))
        if setting == "built":
            _add_walls(rng, stage, people)
        if setting == "recorded":
            _add_recorded_room(rng, stage.canvas, _pick(rng, self._rooms))
        if setting != "void":
            self._add_clutter(rng, stage, people, int(rng.integers(13 if setting == "built" else 4)))

        if sensor == PERFECT:
            return Scene(stage.canvas, (1000 * stage.canvas.depth).clip(0, 65535).astype(np.uint16), joints, activities)
        depth = sense(rng, rng, stage.canvas.depth, view.focal, sensor or SENSORS[rng.choice(3, p=[0.38, 0.38, 0.24])])
        _darken_clothes(rng, depth, stage.canvas, joints)
        if rng.random() < 0.3:
            depth[dark_regions(rng, depth) & (stage.canvas.owner == NOBODY)] = 0
        if rng.random() < 0.3:
            blank_borders(rng, depth)
        return Scene(stage.canvas, depth, joints, activities)

    def _add_person(
        self,
        rng: Generator,
        stage: Stage,
        people: list[Figure],
        distance: float | None,
        *,
        furnished: bool,
    ) -> str | None:
        """Returns what they are doing, or None if there was no room for them."""
        posture, pose = self._poses.sample(rng)
        figure = _pick(rng, self._bodies).posed(pose)
        load = _load(rng, figure) if furnished else []
        props = load + self._furniture_for(rng, posture, figure) if furnished else []
        lift = rng.uniform(0.3, 0.7) if posture == "lying" and furnished and rng.random() < 0.5 else 0.0
        if lift:
            props.append(cushion([rng.uniform(0.8, 1.8), lift + 0.1, 2.2], [0, 0.05 - lift / 2, 0], 0.15))
        for _ in range(8):
            spot = _spot(rng, stage, people, distance)
            figure_at = spot + np.array([0, lift, 0])
            if stage.sees(figure.joints + figure_at).sum() >= 6 and _clearance(spot, people) > _PERSONAL_SPACE:
                break
        else:
            return None
        facing = stage.heading_to_camera(spot) + (
            rng.normal(0, 0.45) if rng.random() < 0.5 else rng.uniform(-np.pi, np.pi)
        )
        figure = figure.moved(yaw(facing), figure_at)
        if stage.to_camera(figure.joints)[:, 2].min() < 0.25:
            return None
        stage.draw(figure.mesh, len(people))
        people.append(figure)
        for prop in props:
            stage.draw(prop.moved(yaw(facing), figure_at))
        return "carrying" if load and posture not in ("sitting", "lying") else posture

    def _furniture_for(self, rng: Generator, posture: str, figure: Figure) -> list[Mesh]:
        """What a person at the origin sits on or stands at."""
        props, pelvis = [], figure.joints[Joint.PELVIS]
        if posture == "sitting":
            height = max(pelvis[1] - 0.09, 0.2) / furniture.SEAT_HEIGHT
            props.append(_pick(rng, self._seats).moved(np.diag([1, height, 1]), [0, 0, 0.07]))
        if posture in ("sitting", "standing") and rng.random() < (0.25 if posture == "sitting" else 0.06):
            props.append(_pick(rng, self._tables).moved(yaw(np.pi), [rng.normal(0, 0.2), 0, rng.uniform(0.6, 0.8)]))
        return props

    def _add_clutter(self, rng: Generator, stage: Stage, people: list[Figure], count: int) -> None:
        for _ in range(count):
            piece = _pick(rng, self._furniture).moved(yaw(rng.uniform(0, 2 * np.pi)) * rng.uniform(0.8, 1.25))
            spot = stage.floor_spot(rng.uniform(-0.1, 1.1), rng.uniform(1.0, 7.5))
            # Furniture may touch people, but not stand in them.
            radius = np.abs(piece.vertices[:, ::2]).max()
            if _clearance(spot, people) > 0.1 + 0.8 * radius and (
                not _hides(spot, radius, people) or rng.random() < (0.15 if piece.vertices[:, 1].max() > 1.2 else 0.5)
            ):
                stage.draw(piece.moved(shift=spot))


def _load(rng: Generator, figure: Figure) -> list[Mesh]:
    """Sometimes a box between the hands, or a bag in one."""
    hands = figure.joints[[Joint.LEFT_HAND, Joint.RIGHT_HAND]]
    gap = np.linalg.norm(hands[0] - hands[1])
    if 0.2 < gap < 0.6 and hands[:, 2].min() > 0.25 and rng.random() < 0.2:
        return [box([gap - 0.05, *rng.uniform(0.08, 0.33, 2)], hands.mean(axis=0))]
    size = rng.uniform(0.04, [0.14, 0.4, 0.35])
    return [cushion(size, hands[rng.integers(2)] - [0, size[1] / 2, 0], 0.4)] if rng.random() < 0.08 else []


def _pick(rng: Generator, choices: Sequence[_T]) -> _T:
    return choices[int(rng.integers(len(choices)))]


def _random_stage(rng: Generator, view: Pinhole) -> Stage:
    height = rng.uniform(0.7, 1.7) if rng.random() < 0.68 else rng.uniform(0.2, 3.0)
    toward_people = np.arctan2(height - rng.uniform(0.8, 1.15), rng.uniform(1.6, 4))
    off_centre = np.arctan2(view.height / 2 - view.cy, view.focal)
    pitch = toward_people - off_centre + rng.normal(0, 0.07)
    return Stage(view, height=height, pitch=pitch, roll=rng.normal(0, 0.03 if rng.random() < 0.8 else 0.14))


def _spot(rng: Generator, stage: Stage, people: list[Figure], distance: float | None) -> np.ndarray:
    if people and rng.random() < 0.35:
        other = people[-1].joints[Joint.PELVIS] * (1, 0, 1)
        if rng.random() < 0.5:  # beside them
            return other + yaw(rng.uniform(0, 7))[0] * rng.uniform(0.4, 1.0)
        return other - yaw(stage.heading_to_camera(other)) @ [
            rng.uniform(-0.5, 0.5),
            0,
            rng.uniform(0.3, 1.2),
        ]  # behind
    if distance:
        return stage.floor_spot(rng.uniform(0.08, 0.92), distance * rng.uniform(0.85, 1.3))
    distance = rng.uniform(1.7, 4.0) if rng.random() < 0.68 else 0.6 * 11 ** rng.random()
    return stage.floor_spot(rng.uniform(0.04, 0.96), distance)


def _clearance(spot: np.ndarray, people: list[Figure]) -> float:
    """How far a spot on the floor is from anybody's trunk or knees."""
    core = [Joint.PELVIS, Joint.NECK, Joint.LEFT_KNEE, Joint.RIGHT_KNEE]
    return min((np.hypot(*(person.joints[core] - spot)[:, ::2].T).min() for person in people), default=np.inf)


def _hides(spot: np.ndarray, radius: float, people: list[Figure]) -> bool:
    """Whether something on that spot would stand between the camera and somebody."""
    places = (person.joints[Joint.TORSO] for person in people)
    return any(z < spot[2] and abs(x * spot[2] / z - spot[0]) < radius for x, _, z in places)


def _add_walls(rng: Generator, stage: Stage, people: list[Figure]) -> None:
    if rng.random() < 0.93:
        stage.draw(FLOOR)
    if rng.random() < 0.4:
        stage.draw(FLOOR.moved(shift=[0, max(stage.height + 0.2, rng.uniform(2.4, 3.4)), 0]))
    inside = np.concatenate([[[0, 0, 0], stage.floor_spot(0.5, 1.5)], *(person.joints for person in people)])
    heading = stage.heading_to_camera(inside[1]) + rng.normal(0, 0.45)
    for side, chance in ((0, 0.9), (np.pi / 2, 0.5), (-np.pi / 2, 0.5)):
        if rng.random() < chance:
            rotation = yaw(heading + side)
            inward = rotation[:, 2]
            gap = rng.uniform(0.1, 0.3) if rng.random() < 0.3 else rng.uniform(0.3, 4)
            stage.draw(_WALL.moved(rotation, inward * ((inside @ inward).min() - gap)))


def _add_recorded_room(rng: Generator, canvas: Canvas, room: np.ndarray) -> None:
    """A random crop of a real room, often brought nearer or pushed back, and kept from swallowing people."""
    rows, columns = canvas.owner.shape
    zoom, stretch = (1, 1) if rng.random() < 0.4 else rng.uniform((0.85, 0.8), (1.8, 2))
    warp = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 6), zoom) * [rng.choice([-1, 1]), 1, 1]
    warp[:, 2] = np.array([columns, rows]) / 2 - warp[:, :2] @ (rng.uniform(0.25, 0.75, 2) * room.shape[::-1])
    crop = cv2.warpAffine(room, warp, (columns, rows), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
    depth = crop.astype(np.float32) * (stretch / 1000 / zoom)
    behind_people = (canvas.owner != NOBODY) & (crop > 0)
    if behind_people.any():
        depth += max(0, np.quantile(1 / canvas.inverse_depth[behind_people] - depth[behind_people], 0.85))
    inverse = np.where(crop > 0, 1 / np.maximum(depth, 0.1), 0)
    nearer = inverse > canvas.inverse_depth
    canvas.inverse_depth[nearer], canvas.owner[nearer], canvas.face[nearer] = inverse[nearer], NOBODY, NOTHING


def _darken_clothes(rng: Generator, depth: np.ndarray, canvas: Canvas, joints: np.ndarray) -> None:
    """Black hair and cloth return no light."""
    for person, pose in enumerate(joints):
        if rng.random() < 0.2:
            centre = pose[Joint.HEAD_TOP if rng.random() < 0.5 else rng.integers(JOINT_COUNT)]
            u, v = canvas.view.project(centre)
            rows, columns = np.nonzero(canvas.owner == person)
            reach = rng.uniform(0.04, 0.16) * canvas.view.focal / centre[2]
            dark = np.hypot(columns - u, rows - v) < reach * rng.uniform(0.7, 1.3, len(rows))
            depth[rows[dark], columns[dark]] = 0
