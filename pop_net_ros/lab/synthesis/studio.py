"""Random scenes, each with the one image that a model takes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.photography import Photographer
from pop_net_ros.lab.synthesis.scenes import PERFECT, Scene, SceneSampler
from pop_net_ros.lab.synthesis.textures import free_pictures
from pop_net_ros.sensors.pinhole import Pinhole

_PORTRAIT_SHARE = 0.6


class Studio:
    """`rooms` are images of real empty rooms, of the same kind. Other options are `SceneSampler`'s."""

    def __init__(
        self, rng: Generator, *, color: bool, variety: int, rooms: Sequence[np.ndarray] = (), **options: Any
    ) -> None:
        self._sampler = SceneSampler(rng, rooms=() if color else rooms, variety=variety, **options)
        self._photographer = None
        if color:
            repeats = 1 + len(rooms) // 20  # so that many frames of one room do not crowd the photographs out
            self._photographer = Photographer(rng, [*rooms, *free_pictures() * repeats], variety)

    def shoot(self, rng: Generator, view: Pinhole) -> tuple[Scene, np.ndarray]:
        """A scene, and its RGB picture or its depth."""
        if not self._photographer:
            scene = self._sampler.sample_situation(rng, view)
            return scene, scene.depth
        framing = _portrait(rng, view) if rng.random() < _PORTRAIT_SHARE else {}
        scene = self._sampler.sample(rng, view, sensor=PERFECT, **framing)
        return scene, self._photographer.photograph(rng, rng, scene.canvas)


def _portrait(rng: Generator, view: Pinhole) -> dict[str, Any]:
    """People who fill the picture, from head to foot or down to head and shoulders."""
    span = 3.2 * 0.27 ** rng.beta(1.2, 1.8)  # metres from the picture's top to its bottom
    distance = span * view.focal / view.height
    height = rng.uniform(0.8, 1.9)
    aim = max(rng.normal(1.65, 0.15) - 0.42 * span, 0.85)
    pitch = np.arctan2(height - aim, distance) - np.arctan2(view.height / 2 - view.cy, view.focal)
    return {"mount": (height, pitch), "distance": distance, "count": int(rng.integers(1, 2.5 + span))}
