"""People on the move: in long strides, far away, in wheelchairs, with walking aids and with trolleys."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis import aids
from pop_net_ros.lab.synthesis.actors import Actor, bare_actor, random_actor
from pop_net_ros.lab.synthesis.meshes import join
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import finish, usual_stage
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole


def walker(rng: Generator, stock: Stock) -> Actor:
    """Somebody at any moment of any gait."""
    return bare_actor(rng, stock, stock.rare_poses.striding(rng), "walking")


def walking(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Walkers, most of them seen from the side, where one leg hides the other."""
    room = Room(usual_stage(rng, view))
    for _ in range(rng.integers(1, 4)):
        sideways = pick(rng, (-1, 1)) * np.pi / 2 + rng.normal(0, 0.3)
        facing = sideways if rng.random() < 0.7 else rng.uniform(-np.pi, np.pi)
        _place_between(rng, room, walker(rng, stock), facing, 1.5, 5.0)
    return finish(rng, stock, room, bystanders=0)


def far(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """People 4 to 7 m away."""
    room = Room(usual_stage(rng, view))
    for _ in range(rng.integers(2, 7)):
        actor = walker(rng, stock) if rng.random() < 0.2 else random_actor(rng, stock)
        _place_between(rng, room, actor, rng.uniform(-np.pi, np.pi), 3.8, 6.8)
    return finish(rng, stock, room, bystanders=0)


def aided(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """People with wheels or sticks. The same aids stand about unused in every cluttered room."""
    room = Room(usual_stage(rng, view))
    for _ in range(rng.integers(1, 3)):
        actor = _in_a_wheelchair(rng, stock) if rng.random() < 0.4 else _holding_on(rng, stock)
        _place_between(rng, room, actor, rng.uniform(-np.pi, np.pi), 1.2, 4.5)
    return finish(rng, stock, room, bystanders=1)


def _in_a_wheelchair(rng: Generator, stock: Stock) -> Actor:
    actor = random_actor(rng, stock, posture="sitting", furnished=False)
    footrest = 0.08
    seat_height = max(actor.figure.joints[Joint.PELVIS, 1] - 0.09, 0.2) + footrest
    chair = join(aids.wheelchair(rng, seat_height)).moved(shift=[0, -footrest, 0.07])
    return actor._replace(props=[chair], lift=footrest)


def _holding_on(rng: Generator, stock: Stock) -> Actor:
    actor = bare_actor(rng, stock, stock.rare_poses.pushing(rng), "walking")
    hands = actor.figure.joints[[Joint.LEFT_HAND, Joint.RIGHT_HAND]]
    aid = pick(rng, (aids.trolley, aids.trolley, aids.walking_frame, aids.sticks))
    return actor._replace(props=[join(aid(rng, hands))])


def _place_between(rng: Generator, room: Room, actor: Actor, facing: float, nearest: float, farthest: float) -> None:
    def spots() -> np.ndarray:
        return room.stage.floor_spot(rng.uniform(0.02, 0.98), rng.uniform(nearest, farthest))

    room.place(actor, spots, facing)
