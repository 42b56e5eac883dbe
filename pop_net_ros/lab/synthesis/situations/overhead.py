"""A camera on the ceiling, 2.2 to 4 m high, that looks steeply or straight down."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.actors import random_actor
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import beside, usual_roll
from pop_net_ros.lab.synthesis.situations.walking import walker
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage
from pop_net_ros.lab.synthesis.stock import Stock
from pop_net_ros.sensors.pinhole import Pinhole

_NO_UPRIGHT = np.radians(72)  # past this dip, the image has no up to speak of


def overhead(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Up to four people among furniture."""
    room = Room(ceiling_stage(rng, view))

    def in_view() -> np.ndarray:
        if room.people and rng.random() < 0.25:
            return beside(rng, room)
        return room.stage.spot_under(rng.uniform(-0.03, 1.03), rng.uniform(-0.03, 1.03), level=0.9)

    for _ in range(rng.integers(5)):
        actor = walker(rng, stock) if rng.random() < 0.35 else random_actor(rng, stock)
        room.place(actor, in_view, rng.uniform(-np.pi, np.pi))
    furnish_from_above(rng, stock, room)
    return room


def ceiling_stage(rng: Generator, view: Pinhole) -> Stage:
    """Half of them look nearly straight down."""
    dip = np.radians(rng.uniform(75, 95) if rng.random() < 0.5 else rng.uniform(40, 80))
    turned = dip > _NO_UPRIGHT and rng.random() < 0.5
    roll = rng.uniform(-np.pi, np.pi) if turned else usual_roll(rng)
    return Stage.aimed(view, height=rng.uniform(2.2, 4.0), dip=dip, roll=roll)


def furnish_from_above(rng: Generator, stock: Stock, room: Room) -> None:
    """A floor, perhaps walls, and things wherever the camera sees the floor."""

    def on_the_floor() -> np.ndarray:
        return room.stage.spot_under(rng.uniform(-0.1, 1.1), rng.uniform(-0.1, 1.1), level=0.3)

    room.stage.draw(FLOOR)
    if rng.random() < 0.6:
        room.add_walls(rng)
    room.add_clutter(rng, stock.all_things, int(rng.integers(5)), on_the_floor)
    room.add_clutter(rng, stock.low_things, int(rng.integers(3)), on_the_floor)
