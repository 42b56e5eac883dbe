"""Wheelchairs, walking aids and trolleys. Each stands on the floor, and its user faces +z."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.furniture import Parts, legs, things_on
from pop_net_ros.lab.synthesis.meshes import box, cushion, lathe, rod

_ONTO_AXLE = np.array([[0.0, 1, 0], [-1, 0, 0], [0, 0, 1]])  # turns a lathe's axis from y to x


def wheelchair(rng: Generator, seat_height: float) -> Parts:
    """With the middle of its seat above the origin. Some are powered, with small wheels and a high back."""
    powered = rng.random() < 0.3
    width = rng.uniform(0.42, 0.55)
    back = rng.uniform(0.55, 0.8) if powered else rng.uniform(0.3, 0.5)
    radius = 0.17 if powered else rng.uniform(0.27, 0.32)
    yield cushion([width, 0.09, 0.48], [0, seat_height - 0.04, 0], 0.3)
    yield cushion([width, back, 0.07], [0, seat_height + back / 2, -0.26], 0.3)
    yield box([width * 0.8, 0.02, 0.16], [0, 0.07, 0.42])
    if powered:
        yield box([width, 0.25, 0.6], [0, 0.2, -0.05])
    hub = 0.0 if powered or rng.random() < 0.3 else radius - 0.04  # a sensor sees through spokes
    wheel = lathe([hub, radius, radius, hub], [-0.02, -0.02, 0.02, 0.02], sides=14)
    for x in (-width / 2 - 0.05, width / 2 + 0.05):
        yield wheel.moved(_ONTO_AXLE, [x, radius, -0.15])
        yield box([0.05, 0.04, 0.35], [x, seat_height + 0.22, -0.05])
        yield rod([x, radius, -0.25], [x, seat_height + 0.48, -0.33], 0.015)
        yield rod([x, seat_height, 0.22], [0.7 * x, 0.05, 0.38], 0.018)
        yield cushion([0.04, 0.14, 0.14], [x, 0.07, 0.25])


def trolley(rng: Generator, hands: np.ndarray) -> Parts:
    """A basket, a pram or a stack of shelves, whose handle runs through the hands (2, 3)."""
    _, handle, start = hands.mean(axis=0)
    width, length = rng.uniform([0.42, 0.55], [0.7, 1.1])
    top = handle * rng.uniform(0.6, 1.0)
    middle = [0, 0, start + 0.1 + length / 2]
    yield rod([-width / 2, handle, start], [width / 2, handle, start], 0.018)
    for x in (-width / 2, width / 2):
        yield rod([x, handle, start], [x, 0.1, start + 0.15], 0.015)
    parts = [*legs(width, length, top, 0.035), *things_on(rng, width, length, top, 3, 0.4)]
    if rng.random() < 0.5:
        parts.append(cushion([width, top / 2, length], [0, 0.75 * top, 0], rng.uniform(0.1, 0.7)))
    else:
        parts += [box([width, 0.04, length], [0, level, 0]) for level in np.linspace(0.15, top, rng.integers(2, 4))]
    for part in parts:
        yield part.moved(shift=middle)


def walking_frame(rng: Generator, hands: np.ndarray) -> Parts:
    """A frame or a rollator under the hands (2, 3)."""
    fronts = hands * (1, 0.7, 1) + (0, 0, 0.25)
    for hand, front in zip(hands, fronts, strict=True):
        yield rod(hand, hand * (1.1, 0, 1) - (0, 0, 0.12), 0.016)
        yield rod(hand, hand * (1.1, 0, 1) + (0, 0, 0.45), 0.016)
        yield cushion([0.04, 0.18, 0.18], front * (1.1, 0, 1) + (0, 0.09, 0.2))
    yield rod(fronts[0], fronts[1], 0.016)
    if rng.random() < 0.6:
        yield box([0.42, rng.uniform(0.03, 0.25), 0.26], fronts.mean(axis=0) - (0, 0.1, 0))


def sticks(rng: Generator, hands: np.ndarray) -> Parts:
    """A cane or a pair of crutches in the hands (2, 3)."""
    for hand in rng.permutation(hands)[: rng.integers(1, 3)]:
        tip = hand * (1.3, 0, 1) + (0, 0, rng.normal(0.1, 0.1))
        yield rod(tip, tip + (hand - tip) * rng.uniform(1, 1.3), 0.016)
