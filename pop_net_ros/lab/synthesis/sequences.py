"""People walking to and fro across a furnished room."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.lab.synthesis import furniture
from pop_net_ros.lab.synthesis.bodies import Body, Figure, make_bodies
from pop_net_ros.lab.synthesis.meshes import Mesh, box, join
from pop_net_ros.lab.synthesis.noise import sense
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.routes import STRIDE
from pop_net_ros.lab.synthesis.scenes import Scene
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.sensors.pinhole import Pinhole

_NEAREST_LANE, _FARTHEST_LANE = 2.2, 5.2  # metres from the camera
_LANE_WIDTH = 0.04  # half the gap between the way out and the way back


def walking_scenes(
    seed: int,
    view: Pinhole,
    *,
    people: int,
    frames: int,
    fps: float,
    sensor: str,
    reach: float | None = None,
    props: Sequence[Mesh] = (),
) -> Iterator[Scene]:
    """Each person keeps to a lane of their own, so they hide each other without colliding. Bodies are held-out ones.

    They turn back at the tangent `reach` from the camera's axis, by default well inside the view.
    """
    rng = np.random.default_rng(seed)
    lanes = np.linspace(_NEAREST_LANE, min(_FARTHEST_LANE, _NEAREST_LANE + 0.7 * (people - 1)), people)
    reach = reach or 0.7 * view.width / 2 / view.focal
    walkers = [
        _Walker(rng, body, lane, min(reach * lane, 2.0))
        for body, lane in zip(make_bodies(rng, people, held_out=True), lanes, strict=True)
    ]
    moments = ([walker.at(index / fps) for walker in walkers] for index in range(frames))
    return film(seed, view, moments, wall=max(lanes, default=3.0) + 1.6, sensor=sensor, props=props)


def film(
    seed: int,
    view: Pinhole,
    moments: Iterable[list[Figure]],
    *,
    wall: float,
    sensor: str,
    props: Sequence[Mesh] = (),
    height: float = 1.2,
    pitch: float = 0.1,
) -> Iterator[Scene]:
    """Each moment's people in one furnished room, through one sensor whose noise is new in every frame.

    The `wall` is that many metres ahead. `height` and `pitch` are the camera's, as `Stage` takes them.
    """
    rng = np.random.default_rng([seed, 1])
    pieces = furniture.make_furniture(rng, 9)[2::2]
    against_the_wall = [
        piece.moved(shift=[x, 0, 0.55 - wall]) for piece, x in zip(pieces, (-2.6, -0.9, 0.9, 2.6), strict=True)
    ]
    room = join([FLOOR, box([30, 8, 0.1], [0, 4, -wall]), *props, *against_the_wall])
    for figures in moments:
        stage = Stage(view, height=height, pitch=pitch)
        stage.draw(room)
        for owner, figure in enumerate(figures):
            stage.draw(figure.mesh, owner)
        depth = sense(np.random.default_rng(seed), rng, stage.canvas.depth, view.focal, sensor)
        joints = stage.to_camera(np.reshape([figure.joints for figure in figures], (-1, JOINT_COUNT, 3)))
        yield Scene(stage.canvas, depth, joints)


class _Walker:
    """Goes round a long, thin ellipse, so slows for each turn."""

    def __init__(self, rng: np.random.Generator, body: Body, lane: float, half_length: float) -> None:
        self._body = body
        self._lane = lane  # metres from the camera
        self._half_length = half_length
        self._start = rng.uniform(0, 2 * np.pi)
        self._rate = rng.uniform(0.9, 1.35) / half_length  # radians a second around the ellipse
        self._stride = STRIDE * body.height

    def at(self, time: float) -> Figure:
        angle = self._start + self._rate * time
        place = np.array([self._half_length * np.sin(angle), 0, _LANE_WIDTH * np.cos(angle) - self._lane])
        heading = np.arctan2(np.cos(angle), -0.3 * np.sin(angle))
        walked = self._half_length * (0.7 * angle + 0.12 * np.sin(2 * angle))  # close to the arc's length
        (pose,) = walk(np.array([2 * np.pi * walked / self._stride]))
        return self._body.posed(pose).moved(yaw(heading), place)
