"""People on the floor, on beds and on sofas, and on their way down, among bedding, bags and coats."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.actors import Actor, bare_actor
from pop_net_ros.lab.synthesis.furniture import SEAT_HEIGHT
from pop_net_ros.lab.synthesis.meshes import Mesh, sheet
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import add_anybody, furnish, usual_roll
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole

_BLANKET_CELLS = (12, 9)


def lying(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Up to two people who are down, seen from any height. Some are cut off by the image's edge."""
    height = rng.uniform(0.6, 2.0) if rng.random() < 0.7 else rng.uniform(0.2, 3.0)
    dip = np.arctan2(height - rng.uniform(0, 0.8), rng.uniform(1.4, 4))
    room = Room(Stage.aimed(view, height=height, dip=dip, roll=usual_roll(rng)))

    def in_view() -> np.ndarray:
        if rng.random() < 0.15:
            return room.stage.spot_under(rng.uniform(0, 1), rng.uniform(0.9, 1.25), level=0.1)
        return room.stage.floor_spot(rng.uniform(0.05, 0.95), rng.uniform(1.0, 4.8))

    for _ in range(pick(rng, (0, 1, 1, 1, 1, 2, 2))):
        room.place(lying_actor(rng, stock), in_view, rng.uniform(-np.pi, np.pi), joints_in_view=2)
    if rng.random() < 0.3:
        add_anybody(rng, stock, room)

    def further_off() -> np.ndarray:
        return room.stage.floor_spot(rng.uniform(0, 1), rng.uniform(2.2, 5))

    room.add_clutter(rng, stock.beds, int(rng.integers(2)), further_off)
    room.add_clutter(rng, stock.low_things, int(rng.integers(3)), in_view)
    room.stage.draw(FLOOR)
    furnish(rng, stock, room, "built", stock.all_things)
    return room


def lying_actor(rng: Generator, stock: Stock) -> Actor:
    """Somebody who falls, or lies on the floor, or lies on something."""
    if rng.random() < 0.17:
        return bare_actor(rng, stock, stock.rare_poses.falling(rng), "falling")
    actor = bare_actor(rng, stock, stock.rare_poses.resting(rng), "lying")
    # A figure rests on its lowest point, which may be a hand. Flesh and mattresses give way.
    spine_height = actor.figure.joints[[Joint.PELVIS, Joint.NECK], 1].min()
    sinking = float(np.clip(spine_height - rng.uniform(0.1, 0.16), 0, 0.12))
    if rng.random() < 0.55:
        return actor._replace(lift=-sinking)
    top = rng.uniform(0.3, 0.75)
    lift = top - sinking - rng.uniform(0, 0.04)
    shape = yaw(rng.normal(0, 0.08)) @ np.diag([1, top / SEAT_HEIGHT, 1])
    props = [pick(rng, stock.beds).moved(shape, [rng.normal(0, 0.06), -lift, 0.1])]
    if rng.random() < 0.2:
        props.append(_blanket(rng, actor, top - lift))
    return actor._replace(props=props, lift=lift)


def _blanket(rng: Generator, actor: Actor, mattress: float) -> Mesh:
    """A sheet over the legs and perhaps the trunk, down to the mattress's level in the actor's frame."""
    along = np.linspace(rng.uniform(-0.35, 0.2), 1.05, _BLANKET_CELLS[0])
    across = np.linspace(-0.5, 0.5, _BLANKET_CELLS[1])
    x, z = np.meshgrid(across, along)
    body = actor.figure.mesh.vertices[::6]
    apart = np.hypot(x[..., None] - body[:, 0], z[..., None] - body[:, 2])
    draped = (body[:, 1] + 0.03 - 1.5 * np.maximum(apart - 0.08, 0)).max(axis=-1)
    y = np.maximum(draped, mattress + 0.02) + rng.normal(0, 0.008, x.shape)
    return sheet(np.stack([x, y, z], axis=-1))
