"""Watches a run: validation on held-out bodies, and TensorBoard's curves and pictures."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch.utils.tensorboard import SummaryWriter

from pop_net_ros.core.modes import Mode
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.lab.evaluation.photo import photo_pck
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.lab.synthesis.labelling import to_frame
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.lab.training.loop import Step
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.pinhole import Pinhole

_SCENES = 48
_PICTURES = 6
_STEPS_A_POINT = 20  # of a loss's curve
_VALIDATION_SECONDS = 300


class Monitor:
    """Writes to `logs` in the run's folder."""

    def __init__(self, recipe: Recipe, out: Path) -> None:
        self._out = out
        self._budget = 60 * recipe.minutes
        self._validated_at = -np.inf
        self._writer = SummaryWriter(out / "logs")
        self._losses: dict[str, list[float]] = defaultdict(list)
        self._mode = Mode.RGB if recipe.network.takes_color else Mode.DEPTH
        self._frames = _held_out_frames(recipe)

    def watch(self, step: Step) -> dict[str, float]:
        """Take in a step. At the first checkpoint, the last, and every five minutes, return the validation scores."""
        scenes, seconds, _ = step.progress
        for name, value in step.losses.items():
            self._losses[name].append(value)
            if len(self._losses[name]) == _STEPS_A_POINT or step.saved:
                self._writer.add_scalar(f"loss/{name}", np.mean(self._losses.pop(name)), scenes)
        if not step.saved or seconds < min(self._validated_at + _VALIDATION_SECONDS, self._budget):
            return {}
        self._validated_at = seconds
        return self._validate(scenes)

    def _validate(self, scenes: int) -> dict[str, float]:
        device = "cuda" if torch.cuda.is_available() else "reference"
        estimator = PoseEstimator(self._out, device=device, threads=torch.get_num_threads())
        results = list(Pipeline(estimator, None, mode=self._mode).run(self._frames))
        samples = [Sample.of(result) for result in results]
        if self._mode == Mode.DEPTH:
            strict = strict_scores(samples) or {}
            scores = {name: strict.get(name) or 0.0 for name in ("pck_3d", "recall", "ghosts_per_frame")}
        else:  # colour alone does not place people to 10 cm, so it is judged by its pixels
            scores = {"photo_pck": photo_pck(samples) or 0.0}
        for name, score in scores.items():
            self._writer.add_scalar(f"validation/{name}", score, scenes)
        pictures = [
            Overlay(result.frame, result.observation).people(result.people).picture for result in results[:_PICTURES]
        ]
        self._writer.add_images("validation/pictures", np.array(pictures)[:, ::2, ::2], scenes, dataformats="NHWC")
        self._writer.flush()
        return scores


def _held_out_frames(recipe: Recipe) -> list[Frame]:
    """The same labelled frames in every run."""
    rng = np.random.default_rng(1)
    color = recipe.network.takes_color
    studio = Studio(rng, color=color, variety=24, held_out=True)
    view = Pinhole(320, 288, recipe.focal, 159.5, 143.5)
    frames = []
    for index in range(_SCENES):
        scene, image = studio.shoot(rng, view)
        frames.append(to_frame(scene, index, None, image if color else None))
    return frames
