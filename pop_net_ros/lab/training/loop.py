"""The training loop."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.lab.training.checkpoint import FIRST_STAGE, SECOND_STAGE, load_start, restore_state, save_checkpoint
from pop_net_ros.lab.training.cluster import Cluster, joined
from pop_net_ros.lab.training.data import ExampleStream, Sources, collate
from pop_net_ros.lab.training.learner import Learner
from pop_net_ros.lab.training.progress import Progress
from pop_net_ros.lab.training.proposals import ProposalMemory
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.lab.training.refiner import RefinerTraining
from pop_net_ros.models.folder import Model
from pop_net_ros.models.second_stage.loss import second_stage_losses
from pop_net_ros.models.teaching.examples import Example

_CHECKPOINT_SECONDS = 60


class Step(NamedTuple):
    """What one batch of scenes came to."""

    progress: Progress
    losses: dict[str, float]
    saved: bool  # whether the run's folder has just been written
    network: nn.Module  # the first stage


def train(recipe: Recipe, out: Path, sources: Sources, start_from: str | None = None) -> Iterator[Step]:
    """Take steps until `recipe.minutes` have been spent in `out`, over this call and earlier ones.

    Raises:
        TrainingError: The run cannot be resumed, or a loss is not finite.
    """
    torch.manual_seed(recipe.seed)
    with joined() as cluster:
        torch.set_num_threads(cluster.cores - cluster.renderers)
        cv2.setNumThreads(1)  # before the renderers fork: its pool of threads would deadlock in them
        run = _Run(recipe, out, start_from, cluster)
        progress = run.started_at
        stream = ExampleStream(recipe, sources, key=(progress.scenes, cluster.rank))
        batches = iter(
            DataLoader(
                stream, recipe.batch, num_workers=cluster.renderers, collate_fn=collate, pin_memory=cluster.on_gpu
            )
        )
        budget = 60 * recipe.minutes
        saved_at = progress.seconds
        last_step_at = None  # the first step pays for compiling, which is not training
        while progress.seconds < budget:
            examples, tensors = next(batches)
            own_losses = run.learn(examples, tensors, progress.rate_share(budget))
            now = time.monotonic()
            *means, seconds = cluster.mean([*torch.stack([*own_losses.values()]).tolist(), now - (last_step_at or now)])
            last_step_at = now
            losses = dict(zip(own_losses, means, strict=True))
            _check_finite(losses, progress)

            scenes = progress.scenes + recipe.batch * cluster.size
            progress = progress._replace(scenes=scenes, seconds=progress.seconds + seconds)
            saving = cluster.rank == 0 and progress.seconds >= min(saved_at + _CHECKPOINT_SECONDS, budget)
            if saving:
                run.save(progress)
                saved_at = progress.seconds
            yield Step(progress, losses, saving, run.learners[FIRST_STAGE].network)


class _Run:
    """The first stage, and whatever learns from its mistakes: a second stage or a refiner."""

    def __init__(self, recipe: Recipe, out: Path, start_from: str | None, cluster: Cluster) -> None:
        self._recipe = recipe
        self._model = Model(out, recipe.manifest)
        start = load_start(recipe, out, start_from)
        self.started_at = start.progress
        network = start.networks[FIRST_STAGE]
        self.learners = {FIRST_STAGE: Learner(network, recipe.network.losses, recipe, cluster, compiled=recipe.compile)}
        if recipe.second_stage:
            # Unlike the first stage's, these losses have fixed shapes, and so can be compiled too.
            losses = torch.compile(second_stage_losses) if recipe.compile else second_stage_losses
            network = start.networks[SECOND_STAGE]
            self.learners[SECOND_STAGE] = Learner(
                network, losses, recipe.second_stage, cluster, compiled=recipe.compile
            )
        restore_state(self.learners, out)
        rng = np.random.default_rng([recipe.seed, start.progress.scenes, cluster.rank])
        self._proposals = ProposalMemory(recipe.network, rng)
        self._refiner = None
        if recipe.network.has_refiner and not recipe.second_stage and cluster.rank == 0:
            self._refiner = RefinerTraining(recipe.network, start.refiner, cluster.device)

    def learn(self, examples: list[Example], tensors: list[Tensor], share: float) -> dict[str, Tensor]:
        """Learn from one batch of scenes, at a share of the rates, and return the losses."""
        images, *targets = tensors
        losses, outputs = self.learners[FIRST_STAGE].learn([images], targets, share)
        if self._refiner:
            self._refiner.learn(examples, outputs, share)
        if second_stage := self._recipe.second_stage:
            self._proposals.add(examples, outputs)
            for _ in range(second_stage.steps):
                inputs, truth = self._proposals.draw(second_stage.batch)
                crop_losses, _ = self.learners[SECOND_STAGE].learn(inputs, truth, share)
                losses |= crop_losses
        return losses

    def save(self, progress: Progress) -> None:
        """Write the run's folder."""
        save_checkpoint(self._model, self.learners, self._refiner.weights if self._refiner else None, progress)


def _check_finite(losses: dict[str, float], progress: Progress) -> None:
    for name, value in losses.items():
        if not np.isfinite(value):
            raise TrainingError(
                f"the {name} loss is not finite after {progress.scenes} scenes; lower the recipe's rates"
            )
