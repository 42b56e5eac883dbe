"""Saving a run and picking it up again.

A checkpoint is the model folder itself, with the run's progress in the weights' metadata. The
optimisers remember only some twenty steps, so a short warm-up stands in for their state.
"""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import nn

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.files import replacing
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.engines.torch_engine import load_weights
from pop_net_ros.models.folder import FORMAT, Manifest, Model

Layers = dict[str, np.ndarray]


class Progress(NamedTuple):
    """Scenes that the weights have ever seen, seconds spent in this run, and the scenes from before it."""

    scenes: int
    seconds: float
    inherited: int

    def rate_share(self, budget: float) -> float:
        """A run that is short beside the training behind its weights takes small steps, so that it undoes none."""
        expected = (self.scenes - self.inherited) * budget / max(self.seconds, 1e-9)
        return min(1.0, expected / self.inherited) ** 0.5 if self.inherited else 1.0


def resume(network: nn.Module, recipe: Recipe, out: Path, start_from: str | None) -> tuple[Progress, Layers | None]:
    """Load the run in `out`, else `start_from`, else the recipe's pretrained backbone. Returns any refiner too."""
    resuming = Model(out, _manifest(recipe)).weights.exists()
    source = out if resuming else start_from
    if source is None:
        if recipe.pretrained:
            _load_backbone(network, recipe.pretrained)
        return Progress(0, 0.0, 0), None
    model = Model.open(source)
    if model.manifest != _manifest(recipe):
        raise TrainingError(f"{source}: holds another network or focal length than the recipe's")
    load_weights(network, model)
    with safe_open(model.weights, "pt") as file:
        saved = file.metadata() or {}
    scenes, seconds, inherited = (float(saved.get(name, 0)) for name in Progress._fields)
    progress = Progress(int(scenes), seconds, int(inherited)) if resuming else Progress(int(scenes), 0.0, int(scenes))
    return progress, model.read_refiner()


def _load_backbone(network: nn.Module, name_or_file: str) -> None:
    """ImageNet weights in timm's layout, from a safetensors file or from Hugging Face."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    try:
        file = name_or_file if Path(name_or_file).is_file() else hf_hub_download(name_or_file, "model.safetensors")
        missing = network.get_submodule("backbone").load_state_dict(load_file(file), strict=False).missing_keys
    except Exception as error:  # the hub's, its HTTP client's, safetensors' and torch's share no base
        raise TrainingError(f"the pretrained weights '{name_or_file}' cannot be loaded: {error}") from error
    if missing:
        raise TrainingError(f"the pretrained weights '{name_or_file}' are another network's: they lack {missing[0]}")


def save_checkpoint(network: nn.Module, refiner: Layers | None, recipe: Recipe, progress: Progress, out: Path) -> None:
    """Write the model folder. A kill at any moment leaves the previous checkpoint whole."""
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    if not all(tensor.isfinite().all() for tensor in weights.values()):
        raise TrainingError(f"the weights are not finite after {progress.scenes} scenes; lower the recipe's rates")
    model = Model(out, _manifest(recipe))
    model.write_manifest()
    for stale in model.exports:
        stale.unlink(missing_ok=True)
    if refiner:
        with replacing(model.refiner) as scratch, scratch.open("wb") as file:
            np.savez(file, **refiner)  # type: ignore[arg-type]
    with replacing(model.weights) as scratch:
        scratch.write_bytes(save(weights, {name: str(value) for name, value in progress._asdict().items()}))


def _manifest(recipe: Recipe) -> Manifest:
    return Manifest(format=FORMAT, focal=recipe.focal, network=recipe.network)
