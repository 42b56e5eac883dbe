"""Pictures to paint scenes with: photographs, and patterns made from nothing."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.noise import field

TILE = 128
# scikit-image's pictures that are CC0 or in the public domain, and show nobody.
_FREE_PICTURES = ("brick", "grass", "gravel", "rocket", "coffee", "chelsea", "text")


def free_pictures() -> list[np.ndarray]:
    """A few RGB photographs whose terms allow any use."""
    from skimage import data

    pictures = [getattr(data, name)() for name in _FREE_PICTURES]
    return [picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB) for picture in pictures]


def random_colour(rng: Generator) -> np.ndarray:
    """RGB from 0 to 1. As in life, most are dull and many are near black or white."""
    brightness = rng.beta(0.8, 0.95)
    return np.clip(0.03 + brightness * (1 + rng.normal(0, 0.6, 3) * rng.beta(0.6, 1.2)), 0.02, 1)


def crop(
    rng: Generator, picture: np.ndarray, size: tuple[int, int], *, least: float = 0.25, smooth: bool = True
) -> np.ndarray:
    """A random part of a picture, at least that share of its height, brought to (width, height)."""
    scale = rng.uniform(least, 1) * min(picture.shape[1] / size[0], picture.shape[0] / size[1])
    width, height = (max(int(side * scale), 1) for side in size)
    left = rng.integers(picture.shape[1] - width + 1)
    top = rng.integers(picture.shape[0] - height + 1)
    part = cv2.resize(
        picture[top : top + height, left : left + width],
        size,
        interpolation=cv2.INTER_LINEAR if smooth else cv2.INTER_NEAREST,
    )
    return part[:, :: rng.choice([-1, 1])]


def make_tiles(rng: Generator, pictures: Sequence[np.ndarray], count: int) -> np.ndarray:
    """Textures (count, TILE, TILE, 3). Every fourth one, from the first on, is soft noise."""

    def photo(rng: Generator) -> np.ndarray:
        return crop(rng, pictures[int(rng.integers(len(pictures)))], (TILE, TILE))

    makers = (_cloud, _weave, _blots, photo if pictures else _cloud)
    return np.array([makers[index % 4](rng) for index in range(count)], np.uint8)


def dead_leaves(rng: Generator, tiles: np.ndarray, side: int = 320) -> np.ndarray:
    """Textured shapes of all sizes on top of each other, which have the statistics of a photograph."""
    picture = np.empty((side, side, 3), np.uint8)
    picture[:] = 255 * random_colour(rng)
    palette = [random_colour(rng) for _ in range(rng.integers(4, 30))]
    tilt = rng.choice([0.03, 0.3, 3])
    sizes = 5 * rng.random(rng.integers(30, 160)) ** -rng.uniform(0.6, 1.1)  # a power law
    for size in np.sort(sizes)[::-1].clip(0, side):
        centre = tuple(rng.uniform(0, side, 2))
        extent = tuple(size * np.exp(rng.normal(0, 0.8, 2)))
        shape = (centre, extent, rng.normal(0, 57 * tilt))  # as OpenCV's rotated rectangles are
        outline = cv2.boxPoints(shape).astype(np.int32)
        left, top, width, height = cv2.boundingRect(outline.clip(0, side - 1))
        mask = np.zeros((side, side), np.uint8)
        if rng.random() < 0.6:
            cv2.fillConvexPoly(mask, outline, (1,))
        else:
            cv2.ellipse(mask, shape, (1,), cv2.FILLED)
        texture = crop(rng, tiles[rng.integers(len(tiles))], (width, height))
        strength = rng.beta(0.8, 1.2)
        paint = palette[rng.integers(len(palette))] * (255 * (1 - strength) + 1.6 * strength * texture)
        box = np.s_[top : top + height, left : left + width]
        np.copyto(picture[box], paint.clip(0, 255), "unsafe", mask[box][..., None] > 0)
    return picture


def _grey(values: np.ndarray) -> np.ndarray:
    return np.dstack([255 * values.clip(0, 1)] * 3)


def _cloud(rng: Generator) -> np.ndarray:
    """Soft noise, drawn out along one axis."""
    blank = np.empty((TILE // rng.integers(1, 5), TILE))
    noise = sum(rng.uniform(0.3, 1) * field(rng, blank, grain) for grain in (3, 7, 18))
    return _grey(0.5 + 0.17 * cv2.resize(noise, (TILE, TILE)).T)


def _weave(rng: Generator) -> np.ndarray:
    """Stripes or checks."""
    rows, columns = (np.resize(np.repeat(rng.random(4) ** 2, rng.integers(1, 12, 4)), TILE) for _ in range(2))
    return _grey(rows[:, None] + columns * rng.integers(2))


def _blots(rng: Generator) -> np.ndarray:
    """Dots, lettering or camouflage."""
    return _grey(4 * (field(rng, np.empty((TILE, TILE)), rng.uniform(3, 25)) - rng.uniform(0, 1.2)))
