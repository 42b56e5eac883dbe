"""The training loop."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from pop_net_ros.errors import TrainingError
from pop_net_ros.networks.compact import CompactNet
from pop_net_ros.training.checkpoint import Progress, resume, save_checkpoint
from pop_net_ros.training.data import SceneStream
from pop_net_ros.training.losses import part_losses, pose_losses
from pop_net_ros.training.optimiser import Optimiser
from pop_net_ros.training.recipe import Recipe

_CHECKPOINT_SECONDS = 60


def train(
    recipe: Recipe,
    out: Path,
    *,
    start_from: str | None = None,
    motions: np.ndarray | None = None,
    rooms: Sequence[np.ndarray] = (),
    report: Callable[[Progress, dict[str, float]], None] = lambda *_: None,
) -> None:
    """Train until `recipe.minutes` have been spent in `out`, over this call and earlier ones."""
    torch.manual_seed(recipe.seed)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    cores = len(os.sched_getaffinity(0))
    renderers = cores - 1 if device.type == "cuda" else (cores + 1) // 3
    torch.set_num_threads(max(1, cores - renderers))

    network = CompactNet(**asdict(recipe.network))
    progress = resume(network, recipe, out, start_from)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = Optimiser(network, muon_rate=recipe.muon_rate, adam_rate=recipe.adam_rate)
    # Emulated bfloat16 is slower than float32.
    mixed = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()

    def losses_of(image: Tensor, *targets: Tensor) -> dict[str, Tensor]:
        with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
            parts, poses = network(image.float())
        return part_losses(parts, *targets[:2]) | pose_losses(poses, *targets[2:])

    measure = torch.compile(losses_of) if recipe.compile else losses_of
    batches = iter(
        DataLoader(SceneStream(recipe, motions, rooms, progress.scenes), recipe.batch, num_workers=renderers)
    )
    budget, saved_at, last_step = 60 * recipe.minutes, progress.seconds, None
    while progress.seconds < budget:
        losses = measure(*(tensor.to(device) for tensor in next(batches)))
        values = {name: loss.item() for name, loss in losses.items()}
        if broken := [name for name, value in values.items() if not np.isfinite(value)]:
            raise TrainingError(f"the {broken[0]} loss is not finite after {progress.scenes} scenes; lower the rates")
        torch.stack(list(losses.values())).sum().backward()
        optimiser.step(progress.seconds / budget)

        # The first step pays for compiling, which is not training.
        now = time.monotonic()
        progress = Progress(progress.scenes + recipe.batch, progress.seconds + now - (last_step or now))
        last_step = now
        report(progress, values)
        if progress.seconds >= min(saved_at + _CHECKPOINT_SECONDS, budget):
            save_checkpoint(network, recipe, progress, out)
            saved_at = progress.seconds
