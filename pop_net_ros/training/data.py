"""Endless batches of fresh synthetic scenes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from torch.utils.data import IterableDataset, get_worker_info

from pop_net_ros.errors import TrainingError
from pop_net_ros.recordings.folder import FrameFolder, find_frame_folders
from pop_net_ros.sensors.canonical import canonical_view
from pop_net_ros.sensors.encoding import encode_depth
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.synthesis.scenes import SceneSampler
from pop_net_ros.training.recipe import Recipe
from pop_net_ros.training.targets import make_targets

_FRAMES_PER_ROOM = 40


class SceneStream(IterableDataset[tuple[np.ndarray, ...]]):
    """Yields an encoded image followed by its `Targets`. `start` makes a resumed run draw new scenes."""

    def __init__(self, recipe: Recipe, motions: np.ndarray | None, rooms: Sequence[np.ndarray], start: int) -> None:
        self._recipe, self._motions, self._rooms, self._start = recipe, motions, rooms, start

    def __iter__(self) -> Iterator[tuple[np.ndarray, ...]]:
        cv2.setNumThreads(1)
        recipe, worker = self._recipe, get_worker_info()
        rng = np.random.default_rng([recipe.seed, self._start, worker.id if worker else 0])
        sampler = SceneSampler(rng, motions=self._motions, rooms=self._rooms, variety=recipe.variety)
        while True:
            scene = sampler.sample(rng, _random_crop(rng, recipe))
            yield encode_depth(scene.depth), *make_targets(scene)


def _random_crop(rng: np.random.Generator, recipe: Recipe) -> Pinhole:
    """Some part of a canonical view: usually near its middle, sometimes at the edge of a wide one."""
    off_axis = rng.normal(0, (0.25, 0.1)) * (3 if rng.random() < 0.08 else 1)
    cx, cy = recipe.crop / 2 + recipe.focal * off_axis.clip(-1.2, 1.2)
    return Pinhole(recipe.crop, recipe.crop, recipe.focal, float(cx), float(cy))


def read_rooms(root: Path, focal: float) -> list[np.ndarray]:
    """Canonical depth images of the frames under `root` that are labelled as empty, evenly over its rooms."""
    rooms: list[np.ndarray] = []
    for folder in map(FrameFolder, find_frame_folders(root)):
        empty = folder.empty_frames()
        for index in np.linspace(0, len(empty) - 1, _FRAMES_PER_ROOM if empty else 0, dtype=int):
            frame = folder[empty[index]]
            if frame.depth is not None:
                rooms.append(canonical_view(frame.camera, focal).warp(frame.depth))
    if not rooms:
        raise TrainingError(f'{root}: no frames labelled as empty rooms ("people": []) to train on')
    return rooms
