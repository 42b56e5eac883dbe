"""People, each with the things that they hold, sit on or stand at."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.bodies import Figure
from pop_net_ros.lab.synthesis.furniture import SEAT_HEIGHT
from pop_net_ros.lab.synthesis.meshes import Mesh, box, cushion
from pop_net_ros.lab.synthesis.stage import yaw
from pop_net_ros.lab.synthesis.stock import Stock, pick

_AT_A_TABLE = {"sitting": 0.25, "standing": 0.06}  # the share of people in each posture


class Actor(NamedTuple):
    """Somebody above the origin who faces +z, before they are given a place in a room."""

    figure: Figure
    props: list[Mesh]  # in the figure's frame
    activity: str  # a posture, or "carrying"
    lift: float = 0.0  # metres by which the figure and its props are raised off the floor


def bare_actor(rng: Generator, stock: Stock, pose: np.ndarray, activity: str) -> Actor:
    """Any body in a pose, with no props."""
    return Actor(pick(rng, stock.bodies).posed(pose), [], activity)


def random_actor(rng: Generator, stock: Stock, *, posture: str | None = None, furnished: bool = True) -> Actor:
    """Any body in the named posture, or in any. One who is not `furnished` has no props."""
    posture, pose = stock.poses.sample(rng, posture)
    actor = bare_actor(rng, stock, pose, posture)
    if not furnished:
        return actor
    load = _load(rng, actor.figure)
    props = load + _furniture_for(rng, stock, posture, actor.figure)
    lift = 0.0
    if posture == "lying" and rng.random() < 0.5:
        lift = rng.uniform(0.3, 0.7)
        props.append(cushion([rng.uniform(0.8, 1.8), lift + 0.1, 2.2], [0, 0.05 - lift / 2, 0], 0.15))
    carrying = load and posture not in ("sitting", "lying")
    return Actor(actor.figure, props, "carrying" if carrying else posture, lift)


def _load(rng: Generator, figure: Figure) -> list[Mesh]:
    """Sometimes a box between the hands, or a bag in one."""
    hands = figure.joints[[Joint.LEFT_HAND, Joint.RIGHT_HAND]]
    gap = np.linalg.norm(hands[0] - hands[1])
    held_out_in_front = 0.2 < gap < 0.6 and hands[:, 2].min() > 0.25
    if held_out_in_front and rng.random() < 0.2:
        return [box([gap - 0.05, *rng.uniform(0.08, 0.33, 2)], hands.mean(axis=0))]
    size = rng.uniform(0.04, [0.14, 0.4, 0.35])
    if rng.random() < 0.08:
        return [cushion(size, hands[rng.integers(2)] - [0, size[1] / 2, 0], 0.4)]
    return []


def _furniture_for(rng: Generator, stock: Stock, posture: str, figure: Figure) -> list[Mesh]:
    """What they sit on or stand at."""
    props = []
    if posture == "sitting":
        seat_height = max(figure.joints[Joint.PELVIS, 1] - 0.09, 0.2)
        stretch = np.diag([1, seat_height / SEAT_HEIGHT, 1])
        props.append(pick(rng, stock.seats).moved(stretch, [0, 0, 0.07]))
    if posture in _AT_A_TABLE and rng.random() < _AT_A_TABLE[posture]:
        table = pick(rng, stock.tables)
        props.append(table.moved(yaw(np.pi), [rng.normal(0, 0.2), 0, rng.uniform(0.6, 0.8)]))
    return props
