"""Somebody so near that only their legs, their trunk or their head is in view, and furniture just as near."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.actors import random_actor
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import finish, usual_roll
from pop_net_ros.lab.synthesis.situations.walking import walker
from pop_net_ros.lab.synthesis.stage import Stage
from pop_net_ros.lab.synthesis.stock import Stock
from pop_net_ros.sensors.pinhole import Pinhole

_NEAREST, _FARTHEST = 0.35, 1.4  # metres from the camera to the pelvis


def near(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """From a robot's base in half of the scenes, else from a mast or a desk."""
    height = rng.uniform(0.15, 0.7) if rng.random() < 0.5 else rng.uniform(0.7, 1.8)
    dip = rng.normal(0.15 * (height - 0.6), 0.15)
    room = Room(Stage.aimed(view, height=height, dip=dip, roll=usual_roll(rng)))

    def close_by() -> np.ndarray:
        distance = _NEAREST * (_FARTHEST / _NEAREST) ** rng.random()
        return room.stage.floor_spot(rng.uniform(0, 1), distance)

    def at_arms_length() -> np.ndarray:
        return room.stage.floor_spot(rng.uniform(0, 1), rng.uniform(0.6, 1.7))

    if rng.random() < 0.72:
        actor = walker(rng, stock) if rng.random() < 0.35 else random_actor(rng, stock)
        room.place(actor, close_by, rng.uniform(-np.pi, np.pi), joints_in_view=1)
    room.add_clutter(rng, stock.all_things, int(rng.integers(2 if room.people else 4)), at_arms_length)
    return finish(rng, stock, room, bystanders=1)
