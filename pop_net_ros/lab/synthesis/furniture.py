"""Random furniture, above all the kinds that get mistaken for people.

Each piece stands on the floor at the origin and faces +z.
"""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.meshes import Mesh, box, cushion, join, lathe, rod, sheet
from pop_net_ros.lab.synthesis.rig import turn

SEAT_HEIGHT = 0.45  # metres
Parts = Iterator[Mesh]


def make_furniture(rng: Generator, count: int) -> list[Mesh]:
    """Pieces of every kind."""
    kinds = [_chair, _chair, _office_chair, _sofa, _table, _table, _shelf, _cabinet, _plant, _coats, _lamp, _curtain]
    return build(rng, [*kinds, _heap, _machine, _ladder], count)


def make_seats(rng: Generator, count: int) -> list[Mesh]:
    """Chairs and sofas, with the middle of the seat at SEAT_HEIGHT above the origin."""
    return build(rng, [_chair, _office_chair, _sofa], count)


def make_tables(rng: Generator, count: int) -> list[Mesh]:
    """Tables, with things on them."""
    return build(rng, [_table], count)


def build(rng: Generator, kinds: list[Callable[[Generator], Parts]], count: int) -> list[Mesh]:
    """That many things, of each kind in turn."""
    return [join(kinds[index % len(kinds)](rng)) for index in range(count)]


def legs(width: float, depth: float, height: float, thickness: float) -> Parts:
    """Four legs, at the corners of a rectangle."""
    for x in (-width / 2, width / 2):
        for z in (-depth / 2, depth / 2):
            yield box([thickness, height, thickness], [x, height / 2, z])


def _chair(rng: Generator) -> Parts:
    width, back, bar = rng.uniform([0.38, 0.35, 0.025], [0.55, 0.7, 0.06])
    yield from legs(width - bar, 0.4, SEAT_HEIGHT, bar)
    yield box([width, 0.05, 0.44], [0, SEAT_HEIGHT - 0.025, 0])
    rail = rng.choice([0.07, 0.2, back])
    parts = [cushion([width * 1.05, rail, 0.05], [0, back - rail / 2, 0], rng.uniform(0.2, 0.7))]
    parts += [box([bar, back, bar], [x, back / 2, 0]) for x in np.linspace(-0.45, 0.45, rng.integers(2, 7)) * width]
    if rng.random() < 0.2:  # a jacket over the back
        parts.append(wrinkled(rng, cushion([width * 1.2, 0.65, 0.16], [0, back - 0.28, 0], 0.6), 0.015))
    yield join(parts).moved(turn("x", rng.uniform(-14, 0)), [0, SEAT_HEIGHT, -0.22])
    if rng.random() < 0.3:
        yield from _armrests(width)


def _armrests(width: float) -> Parts:
    for x in (-width / 2 - 0.03, width / 2 + 0.03):
        yield box([0.06, 0.04, 0.36], [x, SEAT_HEIGHT + 0.22, -0.03])
        yield box([0.03, 0.22, 0.04], [x, SEAT_HEIGHT + 0.1, 0.05])


def _office_chair(rng: Generator) -> Parts:
    width, back = rng.uniform([0.42, 0.35], [0.56, 0.75])
    for angle in np.linspace(0, 2 * np.pi, 6)[1:]:
        yield rod([0, 0.12, 0], [0.32 * np.cos(angle), 0.04, 0.32 * np.sin(angle)], 0.025)
    yield rod([0, 0.1, 0], [0, SEAT_HEIGHT, 0], 0.03)
    yield cushion([width, 0.1, 0.5], [0, SEAT_HEIGHT - 0.04, 0], 0.5)
    yield cushion([width, back, 0.11], [0, SEAT_HEIGHT + 0.07 + back / 2, -0.27], rng.uniform(0.3, 0.9))
    yield rod([0, SEAT_HEIGHT - 0.05, -0.28], [0, SEAT_HEIGHT + back, -0.32], 0.03)
    if rng.random() < 0.4:
        yield cushion([0.27, 0.18, 0.09], [0, SEAT_HEIGHT + back + 0.17, -0.28], 0.7)
    if rng.random() < 0.7:
        yield from _armrests(width)


def _sofa(rng: Generator) -> Parts:
    places = rng.integers(1, 4)
    back, arm, soft = rng.uniform([0.35, 0.1, 0.2], [0.75, 0.3, 0.6])
    width = 0.62 * places
    yield box([width + 0.2, 0.3, 0.75], [0, 0.18, -0.08])
    for x in (np.arange(places) - (places - 1) / 2) * 0.62:
        yield cushion([0.68, 0.22, 0.66], [x, SEAT_HEIGHT - 0.08, 0.02], soft)
        yield cushion([0.72, back + 0.2, 0.28], [x, SEAT_HEIGHT + back / 2 - 0.1, -0.33], soft)
        if rng.random() < 0.25:
            yield cushion([0.42, 0.4, 0.16], 0, 0.6).moved(turn("xz", -25, rng.normal(0, 20)), [x + 0.2, 0.65, -0.15])
    for x in (-width / 2 - 0.08, width / 2 + 0.08):
        yield cushion([0.22, SEAT_HEIGHT + arm, 0.85], [x, (SEAT_HEIGHT + arm) / 2, -0.05], soft)


def things_on(rng: Generator, width: float, depth: float, height: float, most: int, largest: float) -> Parts:
    """Up to `most` boxes and bags on a surface of that size and height."""
    for _ in range(rng.integers(most + 1)):
        size = rng.uniform(0.05, largest, 3)
        centre = [rng.uniform(-0.45, 0.45) * width, height + size[1] / 2, rng.uniform(-0.3, 0.3) * depth]
        yield box(size, centre) if rng.random() < 0.7 else cushion(size, centre, rng.uniform(0.4, 1))


def _table(rng: Generator) -> Parts:
    width, depth, height, leg = rng.uniform([0.6, 0.5, 0.66, 0.03], [1.9, 0.9, 0.8, 0.09])
    top = rng.choice([0.03, 0.1, 0.35], p=[0.5, 0.35, 0.15])
    yield box([width, top, depth], [0, height - top / 2, 0])
    yield from legs(width - 0.12, depth - 0.12, height, leg)
    yield from things_on(rng, width, depth, height, 4, 0.3)
    if rng.random() < 0.3:  # a monitor
        yield box([0.55, 0.34, 0.04], [0, height + 0.3, -0.1])
        yield box([0.06, 0.2, 0.04], [0, height + 0.1, -0.13])


def _shelf(rng: Generator) -> Parts:
    width, depth, height = rng.uniform([0.5, 0.25, 0.9], [1.6, 0.55, 2.2])
    yield from legs(width, depth, height, 0.04)
    if rng.random() < 0.6:
        yield box([width, height, 0.02], [0, height / 2, -depth / 2])
    for level in np.linspace(0.1, height, rng.integers(3, 7)):
        yield box([width, 0.03, depth], [0, level, 0])
        yield from things_on(rng, width, depth, level, 4, 0.32)


def _cabinet(rng: Generator) -> Parts:
    width, depth, height = rng.uniform([0.25, 0.1, 0.3], [1.4, 0.7, 2.3])
    yield box([width, height, depth], [0, height / 2, 0])
    yield from things_on(rng, width, depth, height, 2, 0.4)


def _plant(rng: Generator) -> Parts:
    height, spread, pot = rng.uniform([0.6, 0.12, 0.1], [2.0, 0.3, 0.22])
    yield lathe([0.7 * pot, pot, 0], [0, 2 * pot, 2 * pot])
    yield rod([0, 0, 0], [0, 0.8 * height, 0], 0.02)
    leaves = rng.integers(25, 130)
    centres = rng.normal([0, 0.68 * height, 0], [spread, 0.17 * height, spread], (leaves, 1, 3))
    corners = centres + rng.normal(0, rng.uniform(0.05, 0.12), (leaves, 3, 3))
    yield Mesh(corners.reshape(-1, 3), np.arange(3 * leaves, dtype=np.int32).reshape(-1, 3))


def wrinkled(rng: Generator, mesh: Mesh, depth: float) -> Mesh:
    """The mesh with each vertex moved by about `depth` metres."""
    return Mesh(mesh.vertices + rng.normal(0, depth, mesh.vertices.shape), mesh.faces)


def _coats(rng: Generator) -> Parts:
    height = rng.uniform(1.5, 1.9)
    yield rod([0, 0, 0], [0, height, 0], 0.02)
    yield lathe([0.22, 0], [0, 0.06])
    for _ in range(rng.integers(1, 4)):
        size = rng.uniform([0.25, 0.6, 0.12], [0.5, 1.2, 0.25])
        coat = cushion(size, [0, height - 0.05 - size[1] / 2, 0.1], rng.uniform(0.5, 0.9))
        yield wrinkled(rng, coat, 0.02).moved(turn("y", rng.uniform(0, 360)))


def _lamp(rng: Generator) -> Parts:
    """Lamps, fans, tripods, vases and pillars."""
    height, radius = rng.uniform([0.7, 0.08], [2.0, 0.26])
    if rng.random() < 0.4:
        yield lathe([*radius * rng.uniform(0.4, 1.2, 5), 0], np.array([0, 0.25, 0.5, 0.75, 1, 1]) * height)
        return
    yield rod([0, 0.3, 0], [0, height, 0], 0.02)
    hub = rng.uniform(0.3, 0.8 * height)
    for angle in (0, 2.1, 4.2):
        yield rod([0, hub, 0], [0.3 * np.cos(angle), 0, 0.3 * np.sin(angle)], 0.018)
    yield cushion(2 * radius * rng.uniform(0.6, 1, 3), [0, height, 0], rng.uniform(0.3, 1))


def _curtain(rng: Generator) -> Parts:
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, 24) * rng.uniform(0.4, 2), [rng.uniform(0, 0.8), 1.3, 2.5])
    gathered = x * np.array([[1], [rng.uniform(0.4, 1)], [1]])
    yield sheet(np.stack([gathered, y, rng.normal(0, 0.04, 24) + rng.normal(0, 0.01, x.shape)], axis=-1))


def _heap(rng: Generator) -> Parts:
    """Stacked boxes, bags and bedding."""
    height = 0.0
    for _ in range(rng.integers(1, 5)):
        size = rng.uniform(0.2, [0.8, 0.55, 0.6])
        centre = [rng.normal(0, 0.1), height + size[1] / 2, 0]
        part = box(size, centre) if rng.random() < 0.6 else wrinkled(rng, cushion(size, centre, 0.6), 0.02)
        yield part.moved(turn("y", rng.uniform(0, 90)))
        height += size[1] * rng.uniform(0.4, 1)


def _machine(rng: Generator) -> Parts:
    """Robot arms and pipework."""
    point = np.array([0, rng.uniform(0.2, 1), 0])
    yield box([rng.uniform(0.2, 0.7), point[1], rng.uniform(0.2, 0.7)], point / 2)
    for _ in range(rng.integers(2, 5)):
        start = point
        point = start + rng.normal([0, 0.18, 0], 0.22)
        yield rod(start, point, rng.uniform(0.025, 0.08))
        yield cushion(rng.uniform(0.08, 0.2, 3), point, 0.5)


def _ladder(rng: Generator) -> Parts:
    """Ladders, railings and frames."""
    width, height, lean = rng.uniform([0.35, 0.9, 0], [1.0, 2.2, 0.5])
    for x in (-width / 2, width / 2):
        yield rod([x, 0, lean], [x, height, 0], 0.025)
        yield rod([x, 0, -lean], [x, height, 0], 0.025)
    for share in np.linspace(0.15, 1, rng.integers(2, 8)):
        yield box([width, 0.04, 0.06], [0, share * height, lean * (1 - share)])
