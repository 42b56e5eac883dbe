"""An arm that reaches in from outside the image, and the booms, branches and tools that do the same."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.actors import Actor, bare_actor
from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations.everyday import finish, usual_roll
from pop_net_ros.lab.synthesis.situations.overhead import ceiling_stage, furnish_from_above
from pop_net_ros.lab.synthesis.stage import Stage, heading_of, yaw
from pop_net_ros.lab.synthesis.stock import Stock, pick
from pop_net_ros.sensors.pinhole import Pinhole

_ARMS = (
    [Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, Joint.LEFT_HAND],
    [Joint.RIGHT_SHOULDER, Joint.RIGHT_ELBOW, Joint.RIGHT_HAND],
)


def reaching(rng: Generator, stock: Stock, view: Pinhole) -> Room:
    """Seen from the side or, as over a workbench, from above."""
    from_above = rng.random() < 0.25
    if from_above:
        room = Room(ceiling_stage(rng, view))
    else:
        height = rng.uniform(0.8, 1.8)
        dip = rng.normal(0.3 * (height - 1.25), 0.1)
        room = Room(Stage.aimed(view, height=height, dip=dip, roll=usual_roll(rng)))
    for _ in range(rng.integers(1, 3)):
        if rng.random() < 0.65:
            actor = bare_actor(rng, stock, stock.rare_poses.reaching(rng), "reaching")
            reach_in(rng, room, actor, from_above=from_above)
        else:
            _add_boom(rng, stock, room, from_above=from_above)
    if from_above:
        furnish_from_above(rng, stock, room)
        return room
    return finish(rng, stock, room, bystanders=1)


def reach_in(rng: Generator, room: Room, actor: Actor, *, from_above: bool = False) -> None:
    """Place somebody so that the image's edge cuts their outstretched arm between the shoulder and the forearm."""
    arms = [actor.figure.joints[arm] for arm in _ARMS]
    shoulder, elbow, hand = max(arms, key=lambda arm: float(np.linalg.norm((arm[-1] - arm[0])[::2])))
    cut = shoulder + rng.uniform(-0.1, 1.2) * (elbow - shoulder)
    for _ in range(6):
        edge, inward = _on_the_edge(rng, room.stage, level=cut[1], from_above=from_above)
        facing = inward - heading_of(hand - shoulder)
        spot = edge - yaw(facing) @ (cut * (1, 0, 1))
        if room.fits(actor, spot, facing, joints_in_view=2):
            room.add_person(actor, spot, facing)
            return


def _add_boom(rng: Generator, stock: Stock, room: Room, *, from_above: bool) -> None:
    level = rng.uniform(0.7, 1.7)
    edge, inward = _on_the_edge(rng, room.stage, level=level, from_above=from_above)
    rotation = yaw(inward) @ rig.turn("xz", rng.normal(0, 20), rng.uniform(0, 360))
    start = edge + np.array([0, level, 0]) - rotation[:, 2] * rng.uniform(0.05, 0.3)
    room.stage.draw(pick(rng, stock.booms).moved(rotation, start))


def _on_the_edge(rng: Generator, stage: Stage, *, level: float, from_above: bool) -> tuple[np.ndarray, float]:
    """The spot (3,) under a point `level` metres high at the image's edge, and a yaw that leads into the image."""
    side = float(rng.integers(2))
    if from_above:
        across, down = rng.permutation([side, rng.uniform(0.1, 0.9)])
        edge = stage.spot_under(across, down, level)
        middle = stage.spot_under(0.5, 0.5, level)
    else:
        distance = rng.uniform(0.6, 2.8)
        edge = stage.floor_spot(side, distance)
        middle = stage.floor_spot(0.5, distance)
    return edge, heading_of(middle - edge) + rng.normal(0, 0.4)
