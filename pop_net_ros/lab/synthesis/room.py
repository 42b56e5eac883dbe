"""A scene while it is being put together: people first, then walls and things that keep out of their way."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.lab.synthesis.actors import Actor
from pop_net_ros.lab.synthesis.bodies import Figure
from pop_net_ros.lab.synthesis.meshes import Mesh, box
from pop_net_ros.lab.synthesis.rendering import NOBODY, NOTHING
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.lab.synthesis.stock import pick

PERSONAL_SPACE = 0.38  # metres from anybody's trunk or knees to the next person's pelvis
_WALL = box([40, 8, 0.1], [0, 4, -0.05])
_WALL_CHANCES = ((0, 0.9), (np.pi / 2, 0.5), (-np.pi / 2, 0.5))  # by the turn from the far wall
_CORE = [Joint.PELVIS, Joint.NECK, Joint.LEFT_KNEE, Joint.RIGHT_KNEE]
_NEAREST_TORSO = 0.2  # metres along the optical axis: the maps store the logarithm of that
_NEAREST_JOINT = 0.2  # metres from the lens, so that the camera is not inside anybody
_ATTEMPTS = 8

Spots = Callable[[], np.ndarray]  # draws a point (3,) on the floor


class Room:
    """Everything that is added is drawn on the stage at once. Points are in the world's frame, in metres."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.people: list[Figure] = []
        self.activities: list[str] = []

    @property
    def joints(self) -> np.ndarray:
        """(people, 21, 3) in the optical frame."""
        poses = np.reshape([person.joints for person in self.people], (-1, JOINT_COUNT, 3))
        return self.stage.to_camera(poses)

    def add_person(self, actor: Actor, spot: np.ndarray, facing: float) -> None:
        """Draw somebody and their props on a spot, turned by a yaw."""
        rotation = yaw(facing)
        shift = spot + np.array([0, actor.lift, 0])
        figure = actor.figure.moved(rotation, shift)
        self.stage.draw(figure.mesh, len(self.people))
        self.people.append(figure)
        self.activities.append(actor.activity)
        for prop in actor.props:
            self.stage.draw(prop.moved(rotation, shift))

    def joints_at(self, actor: Actor, spot: np.ndarray, facing: float) -> np.ndarray:
        """Where somebody's joints (21, 3) would be."""
        return actor.figure.joints @ yaw(facing).T + spot + np.array([0, actor.lift, 0])

    def fits(self, actor: Actor, spot: np.ndarray, facing: float, *, joints_in_view: int) -> bool:
        """Whether somebody there would be clear of the others and of the camera, and enough in view."""
        joints = self.joints_at(actor, spot, facing)
        from_camera = self.stage.to_camera(joints)
        return bool(
            self.clearance(spot) > PERSONAL_SPACE
            and from_camera[Joint.TORSO, 2] > _NEAREST_TORSO
            and np.linalg.norm(from_camera, axis=1).min() > _NEAREST_JOINT
            and self.stage.sees(joints).sum() >= joints_in_view
        )

    def place(self, actor: Actor, spots: Spots, facing: float, *, joints_in_view: int = 3) -> bool:
        """Add somebody on the first of a few spots where they fit, and say whether there was one."""
        for _ in range(_ATTEMPTS):
            spot = spots()
            if self.fits(actor, spot, facing, joints_in_view=joints_in_view):
                self.add_person(actor, spot, facing)
                return True
        return False

    def clearance(self, spot: np.ndarray) -> float:
        """How far a spot on the floor is from anybody's trunk or knees."""
        least = np.inf
        for person in self.people:
            x, _, z = (person.joints[_CORE] - spot).T
            least = min(least, np.hypot(x, z).min())
        return least

    def add_clutter(
        self, rng: Generator, things: Sequence[Mesh], count: int, spots: Spots, *, may_hide: bool = False
    ) -> None:
        """Try that many things. They may touch people, but not stand in them, and seldom stand before them."""
        for _ in range(count):
            thing = pick(rng, things).moved(yaw(rng.uniform(0, 2 * np.pi)) * rng.uniform(0.8, 1.25))
            spot = spots()
            radius = np.abs(thing.vertices[:, ::2]).max()
            if self.clearance(spot) <= 0.1 + 0.8 * radius:
                continue
            tall = thing.vertices[:, 1].max() > 1.2
            if may_hide or not self._hides(spot, radius) or rng.random() < (0.15 if tall else 0.5):
                self.stage.draw(thing.moved(shift=spot))

    def add_walls(self, rng: Generator) -> None:
        """Most often a floor, sometimes a ceiling, and up to three walls around everybody."""
        stage = self.stage
        if rng.random() < 0.93:
            stage.draw(FLOOR)
        if rng.random() < 0.4:
            ceiling = max(stage.height + 0.2, rng.uniform(2.4, 3.4))
            stage.draw(FLOOR.moved(shift=[0, ceiling, 0]))
        ahead = stage.floor_spot(0.5, 1.5)
        inside = np.concatenate([[[0, 0, 0], ahead], *(person.joints for person in self.people)])
        heading = stage.heading_to_camera(ahead) + rng.normal(0, 0.45)
        for turn, chance in _WALL_CHANCES:
            if rng.random() < chance:
                rotation = yaw(heading + turn)
                inward = rotation[:, 2]
                gap = rng.uniform(0.1, 0.3) if rng.random() < 0.3 else rng.uniform(0.3, 4)
                stage.draw(_WALL.moved(rotation, inward * ((inside @ inward).min() - gap)))

    def add_recording(self, rng: Generator, recording: np.ndarray) -> None:
        """A random crop of a real room's millimetres, often nearer or further, and kept from swallowing people."""
        canvas = self.stage.canvas
        rows, columns = canvas.owner.shape
        zoom, stretch = (1, 1) if rng.random() < 0.4 else rng.uniform((0.85, 0.8), (1.8, 2))
        warp = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 6), zoom) * [rng.choice([-1, 1]), 1, 1]
        middle = rng.uniform(0.25, 0.75, 2) * recording.shape[::-1]
        warp[:, 2] = np.array([columns, rows]) / 2 - warp[:, :2] @ middle
        crop = cv2.warpAffine(recording, warp, (columns, rows), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
        depth = crop.astype(np.float32) * (stretch / 1000 / zoom)

        behind_people = (canvas.owner != NOBODY) & (crop > 0)
        if behind_people.any():
            intrusion = 1 / canvas.inverse_depth[behind_people] - depth[behind_people]
            depth += max(0, np.quantile(intrusion, 0.85))
        inverse_depth = np.where(crop > 0, 1 / np.maximum(depth, 0.1), 0)
        nearer = inverse_depth > canvas.inverse_depth
        canvas.inverse_depth[nearer] = inverse_depth[nearer]
        canvas.owner[nearer] = NOBODY
        canvas.face[nearer] = NOTHING

    def _hides(self, spot: np.ndarray, radius: float) -> bool:
        """Whether something on that spot would stand between the camera and somebody."""
        torsos = (person.joints[Joint.TORSO] for person in self.people)
        return any(z < spot[2] and abs(x * spot[2] / z - spot[0]) < radius for x, _, z in torsos)
