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
from pop_net_ros.lab.training.checkpoint import Progress, resume, save_checkpoint
from pop_net_ros.lab.training.cluster import joined
from pop_net_ros.lab.training.data import ExampleStream, Sources, collate
from pop_net_ros.lab.training.optimiser import Optimiser
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.lab.training.refiner import RefinerTraining

_CHECKPOINT_SECONDS = 60


class Step(NamedTuple):
    """What one batch came to."""

    progress: Progress
    losses: dict[str, float]
    saved: bool  # whether the model folder now holds these weights
    network: nn.Module


def train(recipe: Recipe, out: Path, sources: Sources, start_from: str | None = None) -> Iterator[Step]:
    """Take steps until `recipe.minutes` have been spent in `out`, over this call and earlier ones."""
    torch.manual_seed(recipe.seed)
    family = recipe.network
    network = family.build()
    progress, layers = resume(network, recipe, out, start_from)
    with joined() as cluster:
        device, on_gpu = cluster.device, cluster.device.type == "cuda"
        renderers = cluster.cores - 1 if on_gpu else (cluster.cores + 1) // 3
        torch.set_num_threads(cluster.cores - renderers)
        cv2.setNumThreads(1)  # before the workers fork: its pool of threads would deadlock in them
        shared = cluster.shared(network.to(device, memory_format=torch.channels_last))  # type: ignore[call-overload]
        # Emulated bfloat16 is slower than float32.
        mixed = torch.cuda.is_bf16_supported(False) if on_gpu else torch.cpu._is_avx512_bf16_supported()
        optimiser = Optimiser(network, muon_rate=recipe.muon_rate, adam_rate=recipe.adam_rate, half=mixed)
        refiner = RefinerTraining(recipe.network, layers, device) if family.has_refiner and cluster.rank == 0 else None

        def losses_of(image: Tensor, *targets: Tensor) -> tuple[dict[str, Tensor], list[Tensor]]:
            with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
                outputs = shared(image.float())
            return family.losses([output.float() for output in outputs], targets), [
                output.detach() for output in outputs
            ]

        measure = torch.compile(losses_of) if recipe.compile else losses_of
        stream = ExampleStream(recipe, sources, (progress.scenes, cluster.rank))
        batches = iter(DataLoader(stream, recipe.batch, num_workers=renderers, collate_fn=collate, pin_memory=on_gpu))
        budget, saved_at, started = 60 * recipe.minutes, progress.seconds, None
        while progress.seconds < budget:
            examples, tensors = next(batches)
            losses, outputs = measure(*(tensor.to(device, non_blocking=True) for tensor in tensors))
            stacked = torch.stack(list(losses.values()))
            stacked.sum().backward()
            # The first step pays for compiling, which is not training.
            *means, seconds = cluster.mean([*stacked.tolist(), time.monotonic() - started if started else 0])
            values, started = dict(zip(losses, means, strict=True)), time.monotonic()
            if broken := [name for name, value in values.items() if not np.isfinite(value)]:
                raise TrainingError(
                    f"the {broken[0]} loss is not finite after {progress.scenes} scenes; lower the recipe's rates"
                )
            share = optimiser.step(progress.seconds / budget, progress.rate_share(budget))
            if refiner:
                refiner.learn(examples, outputs, share)
            progress = progress._replace(
                scenes=progress.scenes + recipe.batch * cluster.size, seconds=progress.seconds + seconds
            )
            saving = cluster.rank == 0 and progress.seconds >= min(saved_at + _CHECKPOINT_SECONDS, budget)
            if saving:
                save_checkpoint(network, refiner.weights if refiner else None, recipe, progress, out)
                saved_at = progress.seconds
            yield Step(progress, values, saving, network)
