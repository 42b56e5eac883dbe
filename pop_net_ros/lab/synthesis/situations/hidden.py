"""People who are largely hidden: in a queue or a huddle, or behind furniture."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.actors import random_actor
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import add_anybody, behind, beside, finish, usual_stage
from pop_net_ros.lab.synthesis.situations.walking import walker
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole


def crowd(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Up to six people, each touching or behind the one before."""
    room = Room(usual_stage(rng, view))
    add_anybody(rng, stock, room, distance=rng.uniform(1.3, 3.5))

    def next_in_line() -> np.ndarray:
        return behind(rng, room) if rng.random() < 0.5 else beside(rng, room, farthest=0.65)

    for _ in range(rng.integers(1, 6) if room.people else 0):
        posture = pick(rng, ("standing", "standing", "walking", None))
        actor = walker(rng, stock) if posture == "walking" else random_actor(rng, stock, posture=posture)
        facing = rng.normal(0, 0.5) if rng.random() < 0.5 else rng.uniform(-np.pi, np.pi)
        room.place(actor, next_in_line, facing)
    return finish(rng, stock, room, bystanders=0)


def behind_things(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Up to three people, with something on the line of sight to each."""
    room = Room(usual_stage(rng, view))
    for _ in range(rng.integers(1, 4)):
        add_anybody(rng, stock, room, distance=rng.uniform(1.8, 4.2))

    def in_the_way() -> np.ndarray:
        spot = pick(rng, room.people).joints[Joint.PELVIS] * (1, 0, 1)
        return spot * rng.uniform(0.5, 0.85) + np.array([rng.normal(0, 0.3), 0, 0])

    room.add_clutter(rng, stock.all_things, 2 * len(room.people), in_the_way, may_hide=True)
    return finish(rng, stock, room, bystanders=0)
