"""Random scenes, each with the one image that a model takes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.synthesis.photography import Photographer
from pop_net_ros.synthesis.scenes import PERFECT, Scene, SceneSampler
from pop_net_ros.synthesis.textures import free_pictures


class Studio:
    """`rooms` are images of real empty rooms, of the same kind. Other options are `SceneSampler`'s."""

    def __init__(
        self, rng: Generator, *, color: bool, variety: int, rooms: Sequence[np.ndarray] = (), **options: Any
    ) -> None:
        self._sampler = SceneSampler(rng, rooms=() if color else rooms, variety=variety, **options)
        self._photographer = (
            Photographer(rng, [*rooms, *free_pictures() * (1 + len(rooms) // 20)], variety) if color else None
        )

    def shoot(self, rng: Generator, view: Pinhole) -> tuple[Scene, np.ndarray]:
        """A scene, and its RGB picture or its depth."""
        scene = self._sampler.sample(rng, view, sensor=PERFECT if self._photographer else None)
        return scene, self._photographer.photograph(rng, rng, scene.canvas) if self._photographer else scene.depth
