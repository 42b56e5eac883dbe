"""Things that resemble a part of somebody, or somebody who is not upright. Without them, those become ghosts."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis import aids
from pop_net_ros.lab.synthesis.furniture import SEAT_HEIGHT, Parts, build, legs, wrinkled
from pop_net_ros.lab.synthesis.meshes import Mesh, box, cushion, join, lathe, rod, sheet
from pop_net_ros.lab.synthesis.rig import turn


def make_low_things(rng: Generator, count: int) -> list[Mesh]:
    """What lies about on a floor, at the origin."""
    return build(rng, [_cloth, _cloth, _bags, _bags, _rolls, _pet], count)


def make_beds(rng: Generator, count: int) -> list[Mesh]:
    """Beds and long sofas that lie along z, with their top at SEAT_HEIGHT and their head toward -z."""
    return build(rng, [_bed, _couch, _bed], count)


def make_upright_things(rng: Generator, count: int) -> list[Mesh]:
    """What stands on a floor, at the origin, with something of legs, a trunk or a head about it."""
    return build(rng, [_unused_aid, _armchair, _posts, _stack, _stack, _bin], count)


def make_booms(rng: Generator, count: int) -> list[Mesh]:
    """Things of an arm's size that start at the origin and point along +z."""
    return build(rng, [_jointed_boom, _jointed_boom, _board, _branch], count)


def _cloth(rng: Generator) -> Parts:
    """A coat, a blanket or a heap of washing."""
    width, length, height = rng.uniform([0.3, 0.5, 0.05], [1.0, 1.8, 0.32])
    x, z = np.meshgrid(np.linspace(-1, 1, 8), np.linspace(-1, 1, 12))
    mound = (1 - x**4) * (1 - z**4) * rng.uniform(0.3, 1, x.shape)
    outline = 1 + 0.25 * np.sin(rng.uniform(2, 6) * z + rng.uniform(0, 7))
    yield wrinkled(rng, sheet(np.stack([x * outline * width / 2, height * mound, z * length / 2], axis=-1)), 0.012)


def _bags(rng: Generator) -> Parts:
    """Bags, cushions, balls and boxes in a rough row."""
    along = -0.4
    for _ in range(rng.integers(1, 5)):
        size = rng.uniform([0.18, 0.1, 0.18], [0.55, 0.4, 0.75])
        bag = wrinkled(rng, cushion(size, [0, size[1] / 2, 0], rng.uniform(0.2, 1)), rng.uniform(0, 0.02))
        yield bag.moved(turn("y", rng.normal(0, 30)), [rng.normal(0, 0.1), 0, along])
        along += size[2] * rng.uniform(0.6, 1.2)


def _rolls(rng: Generator) -> Parts:
    """Rolled rugs and pipes."""
    for _ in range(rng.integers(1, 3)):
        radius, length = rng.uniform([0.04, 0.6], [0.17, 2.0])
        roll = rod([0, radius, -length / 2], [0, radius, length / 2], radius)
        yield roll.moved(turn("y", rng.normal(0, 15)), [rng.normal(0, 0.2), 0, 0])


def _pet(rng: Generator) -> Parts:
    """Something on four legs, standing or lying."""
    length = rng.uniform(0.35, 0.8)
    girth = length * rng.uniform(0.3, 0.45)
    height = girth / 2 + rng.integers(2) * length * rng.uniform(0.3, 0.6)
    yield cushion([girth, girth, length], [0, height, 0], 0.7)
    yield cushion(girth * np.array([0.55, 0.6, 0.9]), [0, height + 0.5 * girth, 0.55 * length])
    yield from legs(0.6 * girth, 0.7 * length, height, 0.05)


def _bed(rng: Generator) -> Parts:
    width, length, mattress = rng.uniform([0.75, 1.95, 0.12], [1.8, 2.25, 0.45])
    yield cushion([width, mattress, length], [0, SEAT_HEIGHT - mattress / 2, 0], 0.12)
    yield from legs(width - 0.1, length - 0.1, SEAT_HEIGHT - 0.1, 0.06)
    for end, chance in ((-1, 0.7), (1, 0.3)):
        if rng.random() < chance:
            height = SEAT_HEIGHT + rng.uniform(0.1, 0.5)
            yield box([width, height, 0.05], [0, height / 2, end * length / 2])
    if rng.random() < 0.7:
        yield cushion([0.6, 0.12, 0.4], [rng.normal(0, 0.1), SEAT_HEIGHT + 0.02, 0.25 - length / 2], 0.6)
    if rng.random() < 0.4:
        bedding = join(_cloth(rng))
        yield bedding.moved(np.diag([0.8, 0.5, 0.8]), [rng.uniform(-0.4, 0.4) * width, SEAT_HEIGHT - 0.01, 0.3])


def _couch(rng: Generator) -> Parts:
    length, back, arm, softness = rng.uniform([1.8, 0.3, 0.05, 0.15], [2.2, 0.55, 0.25, 0.5])
    side = rng.choice([-1, 1])
    yield cushion([0.75, SEAT_HEIGHT, length], [0, SEAT_HEIGHT / 2, 0], 0.15)
    yield cushion([0.25, SEAT_HEIGHT + back, length], [side * 0.46, (SEAT_HEIGHT + back) / 2, 0], softness)
    for end in (-1, 1):
        yield cushion([0.85, SEAT_HEIGHT + arm, 0.22], [0, (SEAT_HEIGHT + arm) / 2, end * length / 2], softness)
    for _ in range(rng.integers(3)):
        yield cushion([0.16, 0.4, 0.42], [side * 0.28, SEAT_HEIGHT + 0.17, rng.uniform(-0.8, 0.8)], 0.6)


def _unused_aid(rng: Generator) -> Parts:
    handles = np.array([[0.25, 0.9, -0.4], [-0.25, 0.9, -0.4]])
    kind = rng.random()
    if kind < 0.45:
        return aids.wheelchair(rng, rng.uniform(0.42, 0.55))
    return aids.trolley(rng, handles) if kind < 0.85 else aids.walking_frame(rng, handles)


def _armchair(rng: Generator) -> Parts:
    """Deep and soft, with wings, and often with something left on it."""
    width, back, arm, softness = rng.uniform([0.5, 0.4, 0.12, 0.3], [0.75, 0.8, 0.3, 0.9])
    yield cushion([width, 0.4, 0.65], [0, 0.28, 0], 0.4)
    yield cushion([width * 1.1, back + 0.3, 0.22], [0, 0.3 + back / 2, -0.33], softness)
    wings = rng.random() < 0.5
    for x in (-width / 2 - 0.05, width / 2 + 0.05):
        yield cushion([0.17, SEAT_HEIGHT + arm, 0.7], [x, (SEAT_HEIGHT + arm) / 2, 0], softness)
        if wings:
            yield cushion([0.12, 0.6 * back, 0.3], [0.9 * x, SEAT_HEIGHT + 0.65 * back, -0.2], softness)
    if rng.random() < 0.5:
        size = rng.uniform(0.2, 0.5, 3)
        yield wrinkled(rng, cushion(size, [0, SEAT_HEIGHT + size[1] / 2, -0.1], rng.uniform(0.4, 1)), 0.015)


def _posts(rng: Generator) -> Parts:
    """Bollards, pillars and turned legs, alone or as far apart as somebody's legs."""
    height, radius = rng.uniform([0.5, 0.035], [2.4, 0.13])
    radii = radius * (1 + rng.normal(0, rng.choice([0, 0.2]), 6))
    post = lathe([*radii, 0], [*np.linspace(0, height, 6), height], sides=12)
    for index in range(rng.integers(1, 4)):
        yield post.moved(turn("z", rng.normal(0, 3)), [index * rng.uniform(0.2, 0.4) - 0.2, 0, rng.normal(0, 0.08)])


def _stack(rng: Generator) -> Parts:
    """Appliances, stands and sculptures: solids on top of each other, with bars between them."""
    level = 0.0
    for _ in range(rng.integers(2, 6)):
        size = rng.uniform(0.08, [0.6, 0.55, 0.45])
        centre = np.array([rng.normal(0, 0.06), level + size[1] / 2, rng.normal(0, 0.06)])
        yield box(size, centre) if rng.random() < 0.45 else cushion(size, centre, rng.uniform(0.2, 1))
        if rng.random() < 0.35:
            yield rod(centre, centre + rng.normal(0, 0.3, 3), rng.uniform(0.01, 0.05))
        level += size[1] + rng.choice([-0.03, 0.25], p=[0.75, 0.25])
    yield rod([0, 0, 0], [0, 0.8 * level, 0], 0.025)


def _bin(rng: Generator) -> Parts:
    """Bins, barrels and stools, some with a sack or a ball on top."""
    height, radius = rng.uniform([0.3, 0.12], [1.1, 0.3])
    inside = rng.choice([0.3, 1.0]) * height
    yield lathe(radius * np.array([rng.uniform(0.7, 1), 1, 0.9, 0]), [0, height, height, inside], sides=12)
    if rng.random() < 0.4:
        yield wrinkled(rng, cushion(rng.uniform(0.18, 0.45, 3), [0, height + 0.08, 0]), 0.01)


def _jointed_boom(rng: Generator) -> Parts:
    """A robot's arm, a lamp or a microphone."""
    point = np.zeros(3)
    radius = rng.uniform(0.012, 0.07)
    for _ in range(rng.integers(1, 4)):
        end = point + rng.normal([0, 0, 0.35], [0.03, 0.14, 0.08])
        yield rod(point, end, radius)
        knuckle = rng.uniform(2, 3.5, 3) * max(radius, 0.025)
        yield box(knuckle, end) if rng.random() < 0.5 else cushion(knuckle, end, 0.4)
        point = end


def _board(rng: Generator) -> Parts:
    size = rng.uniform([0.02, 0.02, 0.4], [0.3, 0.1, 1.1])
    yield box(size, [0, 0, size[2] / 2])


def _branch(rng: Generator) -> Parts:
    tip = np.array([0, 0, rng.uniform(0.5, 1.0)])
    yield rod([0, 0, 0], tip, 0.012)
    for _ in range(rng.integers(2, 9)):
        leaf = cushion(rng.uniform([0.04, 0.01, 0.1], [0.14, 0.02, 0.35]), [0, 0, 0.08])
        yield leaf.moved(turn("yz", rng.normal(0, 45), rng.uniform(0, 180)), tip * rng.uniform(0.2, 1))
