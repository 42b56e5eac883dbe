"""Endless training examples: fresh synthetic scenes, mixed with any recorded ones."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import IterableDataset, default_collate, get_worker_info

from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.lab.training.recorded import RecordedData
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.pinhole import Pinhole

_MIRROR_DELAY = 256  # examples between a scene and its mirror image, so that they never share a batch
Item = tuple[Example, tuple[np.ndarray, ...]]  # with the network's input, followed by its targets


@dataclass(frozen=True)
class Sources:
    """What a run learns from, besides the built-in bodies, poses and rooms."""

    motions: np.ndarray | None = None
    recorded: RecordedData | None = None


class ExampleStream(IterableDataset[Item]):
    """Each `key`, and each worker, draws other examples."""

    def __init__(self, recipe: Recipe, sources: Sources, key: Sequence[int]) -> None:
        self._recipe = recipe
        self._sources = sources
        self._key = key

    def __iter__(self) -> Iterator[Item]:
        recipe = self._recipe
        worker = get_worker_info()
        rng = np.random.default_rng([recipe.seed, *self._key, worker.id if worker else 0])
        for example in _with_mirror_images(draw_examples(rng, recipe, self._sources)):
            yield example, (recipe.network.encode(example.image), *recipe.network.targets(example))


def collate(items: list[Item]) -> tuple[list[Example], list[Tensor]]:
    """The examples as they are, and their arrays as batches."""
    return [example for example, _ in items], default_collate([arrays for _, arrays in items])


def draw_examples(rng: Generator, recipe: Recipe, sources: Sources) -> Iterator[Example]:
    """Crops of the recipe's size."""
    recorded = sources.recorded
    color = recipe.network.takes_color
    rooms: dict[str, Any] = {"rooms": recorded.rooms, "room_share": recorded.room_share} if recorded else {}
    studio = Studio(rng, color=color, variety=recipe.variety, motions=sources.motions, **rooms)
    while True:
        view = _random_crop(rng, recipe)
        if recorded and recorded.has_people and rng.random() < recipe.recorded_share:
            yield recorded.sample(rng, view)
        else:
            yield to_example(*studio.shoot(rng, view))


def _with_mirror_images(examples: Iterator[Example]) -> Iterator[Example]:
    """Each example, and some batches later its mirror image, which costs nothing to render."""
    waiting = deque[Example]()
    for example in examples:
        yield example
        waiting.append(example)
        if len(waiting) > _MIRROR_DELAY:
            yield waiting.popleft().mirrored()


def _random_crop(rng: Generator, recipe: Recipe) -> Pinhole:
    """Some part of a canonical view: usually near its middle, sometimes at the edge of a wide one."""
    off_axis = rng.normal(0, (0.25, 0.1)) * (3 if rng.random() < 0.08 else 1)
    focal = recipe.focal * (rng.uniform(0.75, 1.45) if recipe.network.takes_color else 1)
    cx, cy = recipe.crop / 2 + focal * off_axis.clip(-1.2, 1.2)
    return Pinhole(recipe.crop, recipe.crop, focal, float(cx), float(cy))
