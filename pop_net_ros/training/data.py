"""Endless training examples: fresh synthetic scenes, mixed with any recorded ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from torch.utils.data import IterableDataset, get_worker_info

from pop_net_ros.runtime.inputs import ENCODERS
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.synthesis.studio import Studio
from pop_net_ros.training.examples import Example
from pop_net_ros.training.methods import METHODS
from pop_net_ros.training.recipe import Recipe
from pop_net_ros.training.recorded import RecordedData


@dataclass(frozen=True)
class Sources:
    """What a run learns from, besides the built-in bodies, poses and rooms."""

    motions: np.ndarray | None = None
    recorded: RecordedData | None = None


class ExampleStream(IterableDataset[tuple[np.ndarray, ...]]):
    """Yields a network's input followed by its targets. Each `key`, and each worker, draws other examples."""

    def __init__(self, recipe: Recipe, sources: Sources, key: Sequence[int]) -> None:
        self._recipe, self._sources, self._key = recipe, sources, key

    def __iter__(self) -> Iterator[tuple[np.ndarray, ...]]:
        recipe, worker = self._recipe, get_worker_info()
        rng = np.random.default_rng([recipe.seed, *self._key, worker.id if worker else 0])
        encode, method = ENCODERS[recipe.network.kind], METHODS[recipe.network.kind]
        for example in draw_examples(rng, recipe, self._sources):
            yield encode(example.image), *method.targets(example)


def draw_examples(rng: Generator, recipe: Recipe, sources: Sources) -> Iterator[Example]:
    """Crops of the recipe's size."""
    recorded, color = sources.recorded, recipe.network.takes_color
    rooms: dict[str, Any] = {"rooms": recorded.rooms, "room_share": recorded.room_share} if recorded else {}
    studio = Studio(rng, color=color, variety=recipe.variety, motions=sources.motions, **rooms)
    while True:
        view = _random_crop(rng, recipe)
        if recorded and recorded.has_people and rng.random() < recipe.recorded_share:
            yield recorded.sample(rng, view)
        else:
            yield Example.of(*studio.shoot(rng, view))


def _random_crop(rng: Generator, recipe: Recipe) -> Pinhole:
    """Some part of a canonical view: usually near its middle, sometimes at the edge of a wide one."""
    off_axis = rng.normal(0, (0.25, 0.1)) * (3 if rng.random() < 0.08 else 1)
    focal = recipe.focal * (rng.uniform(0.75, 1.45) if recipe.network.takes_color else 1)
    cx, cy = recipe.crop / 2 + focal * off_axis.clip(-1.2, 1.2)
    return Pinhole(recipe.crop, recipe.crop, focal, float(cx), float(cy))
