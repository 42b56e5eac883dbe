"""Falls, and the everyday movements that look most like them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.bodies import Body, Figure
from pop_net_ros.lab.synthesis.meshes import Mesh, box
from pop_net_ros.lab.synthesis.postures import POSTURES, sample_postures

START = 1.0  # seconds of standing before each movement
_LYING_SPINE = 0.17  # metres above the floor


class Key(NamedTuple):
    """A pose (20, 3, 3) at a time in seconds, with the pelvis over a point (3,) that may be above the floor."""

    time: float
    pose: np.ndarray
    place: Sequence[float] = (0, 0, 0)


class Movement(NamedTuple):
    """Somebody who starts at the origin facing +z, and goes through some keys."""

    body: Body
    keys: list[Key]
    props: Sequence[Mesh] = ()

    def at(self, time: float) -> Figure:
        """The person at a time in seconds."""
        progress = np.interp(time, [key.time for key in self.keys], range(len(self.keys)))
        index = min(int(progress), len(self.keys) - 2)
        share = (1 - np.cos(np.pi * (progress - index))) / 2
        start, end = self.keys[index : index + 2]
        turns = Rotation.from_matrix(end.pose @ start.pose.swapaxes(1, 2)).as_rotvec()
        pose = Rotation.from_rotvec(share * turns).as_matrix() @ start.pose
        place = (1 - share) * np.array(start.place) + share * np.array(end.place)
        return self.body.posed(pose.astype(np.float32)).moved(np.eye(3), place)


def fall(rng: Generator, body: Body) -> Movement:
    """To the floor in about a second, in any direction."""
    direction = rng.uniform(0, 360)
    lying = rig.turn("yxy", direction, 88, -direction) @ _pose(rng, "stepping" if rng.random() < 0.3 else "standing")
    away = 0.45 * body.height * np.array([np.sin(np.radians(direction)), 0, np.cos(np.radians(direction))])
    # A figure rests on its lowest point, which may be a toe or a hand. Those give way.
    away[1] = min(_LYING_SPINE - body.posed(lying).joints[Joint.TORSO, 1], 0)
    keys = [Key(START, _pose(rng, "standing")), Key(START + rng.uniform(0.6, 1.3), lying, away.tolist())]
    return Movement(body, keys)


def sit_down(rng: Generator, body: Body) -> Movement:
    """Onto a seat, sometimes heavily."""
    sitting = _pose(rng, "sitting")
    top = body.posed(sitting).joints[Joint.PELVIS, 1] - 0.09
    keys = [Key(START, _pose(rng, "standing")), Key(START + rng.uniform(0.6, 1.5), sitting, (0, 0, -0.35))]
    return Movement(body, keys, [box([0.5, top, 0.45], [0, top / 2, -0.4])])


def tie_a_shoe(rng: Generator, body: Body) -> Movement:
    """Down into a crouch, onto the knees or into a bend."""
    low = _pose(rng, str(rng.choice(["crouching", "kneeling", "bending"])))
    return Movement(body, [Key(START, _pose(rng, "standing")), Key(START + rng.uniform(0.6, 1.5), low)])


def lie_on_a_bed(rng: Generator, body: Body) -> Movement:
    """Sits on its end, and lies back."""
    top = rng.uniform(0.4, 0.65)
    sitting = _pose(rng, "sitting")
    lift = max(top + 0.09 - body.posed(sitting).joints[Joint.PELVIS, 1], 0)
    keys = [
        Key(START, _pose(rng, "standing")),
        Key(START + 1, sitting, (0, lift, -0.4)),
        Key(START + 1 + rng.uniform(0.7, 1.5), _pose(rng, "lying"), (0, top - 0.03, -1.1)),
    ]
    return Movement(body, keys, [box([1.0, top, 2.0], [0, top / 2, -1.25])])


def _pose(rng: Generator, posture: str) -> np.ndarray:
    return sample_postures(rng, POSTURES[posture], 1)[0]
