"""Saving a run and picking it up again.

A checkpoint is the model folder itself, with the run's progress in the weights' metadata. The
optimisers remember only some twenty steps, so a short warm-up stands in for their state.
"""

from pathlib import Path
from typing import NamedTuple

from safetensors import safe_open
from safetensors.torch import save
from torch import nn

from pop_net_ros.errors import TrainingError
from pop_net_ros.files import replacing
from pop_net_ros.runtime.model import FORMAT, Manifest, Model
from pop_net_ros.runtime.torch_engine import load_weights
from pop_net_ros.training.recipe import Recipe


class Progress(NamedTuple):
    """Scenes that the weights have ever seen, and seconds spent in this run."""

    scenes: int
    seconds: float


def resume(network: nn.Module, recipe: Recipe, out: Path, start_from: str | None) -> Progress:
    """Load the run in `out` if there is one, else `start_from` if that is given."""
    resuming = Model(out, _manifest(recipe)).weights.exists()
    source = out if resuming else start_from
    if source is None:
        return Progress(0, 0.0)
    model = Model.open(source)
    if model.manifest != _manifest(recipe):
        raise TrainingError(f"{source}: holds another network or focal length than the recipe's")
    load_weights(network, model)
    with safe_open(model.weights, "pt") as file:
        saved = file.metadata() or {}
    return Progress(int(saved.get("scenes", 0)), float(saved.get("seconds", 0)) if resuming else 0.0)


def save_checkpoint(network: nn.Module, recipe: Recipe, progress: Progress, out: Path) -> None:
    """Write the model folder. A kill at any moment leaves the previous checkpoint whole."""
    model = Model(out, _manifest(recipe))
    model.write_manifest()
    for stale in model.exports:
        stale.unlink(missing_ok=True)
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    with replacing(model.weights) as scratch:
        scratch.write_bytes(save(weights, {name: str(value) for name, value in progress._asdict().items()}))


def _manifest(recipe: Recipe) -> Manifest:
    return Manifest(format=FORMAT, focal=recipe.focal, network=recipe.network)
