"""Up to five people in any posture, well in view of a camera that is aimed at them.

The accuracy suite is made of these scenes, so a change to what they draw from `rng` changes its figures.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.actors import random_actor
from pop_net_ros.lab.synthesis.meshes import Mesh
from pop_net_ros.lab.synthesis.room import PERSONAL_SPACE, Room
from pop_net_ros.lab.synthesis.stage import Stage, yaw
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole

_PEOPLE_SHARES = (0.05, 0.25, 0.33, 0.22, 0.1, 0.05)  # of scenes with 0, 1, 2, ... people
_VOID_SHARE = 0.08  # of scenes, that show people and nothing else, as after background removal
_JOINTS_IN_VIEW = 6
_NEAREST = 0.25  # metres along the optical axis, of any joint


def everyday(
    rng: Generator,
    stock: Stock,
    view: Pinhole,
    *,
    mount: tuple[float, float] | None = None,
    count: int | None = None,
    distance: float | None = None,
    things: Sequence[Mesh] = (),
) -> Room:
    """`SceneSampler.sample` describes the options. `things` take the place of the usual furniture."""
    room = Room(Stage(view, height=mount[0], pitch=mount[1]) if mount else usual_stage(rng, view))
    setting = choose_setting(rng, stock)
    if count is None:
        count = rng.choice(len(_PEOPLE_SHARES), p=_PEOPLE_SHARES)
    for _ in range(count):
        add_anybody(rng, stock, room, distance=distance, furnished=setting != "void")
    furnish(rng, stock, room, setting, things or stock.furniture)
    return room


def cluttered(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """The same among things of every kind."""
    return everyday(rng, stock, view, things=stock.all_things)


def usual_stage(rng: Generator, view: Pinhole) -> Stage:
    """A camera 0.2 to 3 m high that looks toward the trunks of people a few metres away."""
    height = rng.uniform(0.7, 1.7) if rng.random() < 0.68 else rng.uniform(0.2, 3.0)
    toward_people = np.arctan2(height - rng.uniform(0.8, 1.15), rng.uniform(1.6, 4))
    dip = toward_people + rng.normal(0, 0.07)
    return Stage.aimed(view, height=height, dip=dip, roll=usual_roll(rng))


def usual_roll(rng: Generator) -> float:
    """Radians. Most cameras are mounted nearly level."""
    return rng.normal(0, 0.03 if rng.random() < 0.8 else 0.14)


def choose_setting(rng: Generator, stock: Stock) -> str:
    """What lies around the people: a "built" room, a "recorded" one, or the "void"."""
    settings = ["built", "recorded" if stock.rooms else "built", "void"]
    return str(rng.choice(settings, p=[1 - _VOID_SHARE - stock.room_share, stock.room_share, _VOID_SHARE]))


def furnish(rng: Generator, stock: Stock, room: Room, setting: str, things: Sequence[Mesh]) -> None:
    """Add a setting, and some of the things, around the people who are there."""

    def anywhere() -> np.ndarray:
        return room.stage.floor_spot(rng.uniform(-0.1, 1.1), rng.uniform(1.0, 7.5))

    if setting == "built":
        room.add_walls(rng)
        room.add_clutter(rng, things, int(rng.integers(13)), anywhere)
    if setting == "recorded":
        room.add_recording(rng, pick(rng, stock.rooms))
        room.add_clutter(rng, things, int(rng.integers(4)), anywhere)


def finish(rng: Generator, stock: Stock, room: Room, *, bystanders: int) -> Room:
    """Complete another situation with up to that many more people, and any setting."""
    for _ in range(rng.integers(bystanders + 1)):
        add_anybody(rng, stock, room)
    furnish(rng, stock, room, choose_setting(rng, stock), stock.all_things)
    return room


def add_anybody(
    rng: Generator, stock: Stock, room: Room, *, distance: float | None = None, furnished: bool = True
) -> None:
    """Add somebody in any posture, if there is a place for them. Half of them face the camera."""
    stage = room.stage
    actor = random_actor(rng, stock, furnished=furnished)
    for _ in range(8):
        spot = _spot(rng, room, distance)
        in_view = stage.sees(room.joints_at(actor, spot, 0)).sum()
        if in_view >= _JOINTS_IN_VIEW and room.clearance(spot) > PERSONAL_SPACE:
            break
    else:
        return
    turn = rng.normal(0, 0.45) if rng.random() < 0.5 else rng.uniform(-np.pi, np.pi)
    facing = stage.heading_to_camera(spot) + turn
    if stage.to_camera(room.joints_at(actor, spot, facing))[:, 2].min() >= _NEAREST:
        room.add_person(actor, spot, facing)


def beside(rng: Generator, room: Room, farthest: float = 1.0) -> np.ndarray:
    """A spot (3,) within reach of whoever came last."""
    direction = yaw(rng.uniform(0, 7))[0]
    return _last_spot(room) + direction * rng.uniform(0.4, farthest)


def behind(rng: Generator, room: Room) -> np.ndarray:
    """A spot (3,) that whoever came last hides from the camera, at least in part."""
    other = _last_spot(room)
    offset = [rng.uniform(-0.5, 0.5), 0, rng.uniform(0.3, 1.2)]
    return other - yaw(room.stage.heading_to_camera(other)) @ offset


def _last_spot(room: Room) -> np.ndarray:
    return room.people[-1].joints[Joint.PELVIS] * (1, 0, 1)


def _spot(rng: Generator, room: Room, distance: float | None) -> np.ndarray:
    if room.people and rng.random() < 0.35:
        return beside(rng, room) if rng.random() < 0.5 else behind(rng, room)
    if distance:
        return room.stage.floor_spot(rng.uniform(0.08, 0.92), distance * rng.uniform(0.85, 1.3))
    distance = rng.uniform(1.7, 4.0) if rng.random() < 0.68 else 0.6 * 11 ** rng.random()
    return room.stage.floor_spot(rng.uniform(0.04, 0.96), distance)
