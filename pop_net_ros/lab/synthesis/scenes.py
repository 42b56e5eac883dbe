"""Random scenes: a camera, people, and a room around them, as a depth sensor sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.lab.synthesis.noise import SENSORS, blank_borders, dark_regions, sense
from pop_net_ros.lab.synthesis.rendering import NOBODY, Canvas
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.catalogue import SITUATIONS
from pop_net_ros.lab.synthesis.situations.everyday import everyday
from pop_net_ros.lab.synthesis.stock import ROOM_SHARE, Stock
from pop_net_ros.sensors.pinhole import Pinhole

PERFECT = "perfect"  # a sensor with no faults
_SENSOR_SHARES = (0.38, 0.38, 0.24)  # of `SENSORS`


@dataclass(frozen=True)
class Scene:
    """A sensor's image, and the truth behind it."""

    canvas: Canvas
    depth: np.ndarray  # (rows, columns) uint16 millimetres, with the sensor's faults
    joints: np.ndarray  # (people, 21, 3) metres in the optical frame
    activities: tuple[str, ...] = ()  # each person's posture, or what else they are doing

    @property
    def view(self) -> Pinhole:
        """The camera."""
        return self.canvas.view


class SceneSampler:
    """An endless supply of scenes.

    Args:
        rng: Decides the bodies and things that all scenes draw on.
        motions: Captured poses, from `read_motions`, to add to the built-in ones.
        rooms: Real empty rooms, in millimetres at the canonical focal length.
        room_share: The share of scenes that are set in one of those.
        variety: The number of distinct dressed bodies. That of the things grows with it.
        held_out: Whether to use the body shapes that training never sees.
    """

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
        self.stock = Stock(rng, motions=motions, rooms=rooms, room_share=room_share, variety=variety, held_out=held_out)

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
        """One everyday scene. Whatever is not given is random.

        Args:
            rng: Decides the scene.
            view: The camera's lens.
            mount: The camera's height in metres, and its downward pitch in radians.
            sensor: One of `SENSORS`, or `PERFECT`.
            count: The number of people to try to place.
            distance: About how many metres away they are.
        """
        room = everyday(rng, self.stock, view, mount=mount, count=count, distance=distance)
        return capture(rng, room, sensor)

    def sample_situation(self, rng: Generator, view: Pinhole, name: str | None = None) -> Scene:
        """One scene of the situation that has that name in `SITUATIONS`, or of any by its share."""
        if name is None:
            name = str(rng.choice(list(SITUATIONS), p=[situation.share for situation in SITUATIONS.values()]))
        return capture(rng, SITUATIONS[name].fill(rng, self.stock, view))


def capture(rng: Generator, room: Room, sensor: str | None = None) -> Scene:
    """A finished room through one of `SENSORS`, a `PERFECT` one, or any."""
    canvas = room.stage.canvas
    joints = room.joints
    if sensor == PERFECT:
        depth = (1000 * canvas.depth).clip(0, 65535).astype(np.uint16)
        return Scene(canvas, depth, joints, tuple(room.activities))
    sensor = sensor or SENSORS[rng.choice(len(SENSORS), p=_SENSOR_SHARES)]
    depth = sense(rng, rng, canvas.depth, canvas.view.focal, sensor)
    _darken_clothes(rng, depth, canvas, joints)
    if rng.random() < 0.3:
        depth[dark_regions(rng, depth) & (canvas.owner == NOBODY)] = 0
    if rng.random() < 0.3:
        blank_borders(rng, depth)
    return Scene(canvas, depth, joints, tuple(room.activities))


def _darken_clothes(rng: Generator, depth: np.ndarray, canvas: Canvas, joints: np.ndarray) -> None:
    """Black hair and cloth return no light."""
    for person, pose in enumerate(joints):
        if rng.random() < 0.2:
            centre = pose[Joint.HEAD_TOP if rng.random() < 0.5 else rng.integers(JOINT_COUNT)]
            u, v = canvas.view.project(centre)
            rows, columns = np.nonzero(canvas.owner == person)
            reach = rng.uniform(0.04, 0.16) * canvas.view.focal / max(centre[2], 0.25)
            dark = np.hypot(columns - u, rows - v) < reach * rng.uniform(0.7, 1.3, len(rows))
            depth[rows[dark], columns[dark]] = 0
