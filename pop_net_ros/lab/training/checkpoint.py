"""Saving a run and picking it up again.

A run's folder is a model folder, which holds the averaged weights, with one more file for the rest of its state.
Without that file a run carries on from the model's weights, after a short warm-up.
"""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.files import replacing
from pop_net_ros.lab.training.learner import Learner, prefixed, section
from pop_net_ros.lab.training.progress import Progress
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.engines.torch_engine import load_weights
from pop_net_ros.models.folder import Model
from pop_net_ros.models.second_stage.network import SecondStageNet

FIRST_STAGE, SECOND_STAGE = "first stage", "second stage"
_STATE_FILE = "training_state.safetensors"


class Start(NamedTuple):
    """What a run begins with."""

    networks: dict[str, nn.Module]  # the first stage and, if the recipe has one, the second
    refiner: dict[str, np.ndarray] | None
    progress: Progress


def load_start(recipe: Recipe, out: Path, start_from: str | None) -> Start:
    """The model in `out`, else the one `start_from`, else new networks with the recipe's pretrained backbone.

    Raises:
        TrainingError: That model is not of the recipe's size, or the backbone cannot be loaded.
    """
    networks = {FIRST_STAGE: recipe.network.build()}
    if recipe.second_stage:
        networks[SECOND_STAGE] = SecondStageNet(recipe.second_stage.network)
    resuming = Model(out, recipe.manifest).first_stage.weights.exists()
    source = out if resuming else start_from
    if source is None:
        if recipe.pretrained:
            _load_backbone(networks[FIRST_STAGE], recipe.pretrained)
        return Start(networks, None, Progress())

    model = Model.open(source)
    if (model.manifest.network, model.manifest.focal) != (recipe.network, recipe.focal):
        raise TrainingError(f"{source}: holds another network or focal length than the recipe's")
    if model.manifest.second_stage not in (None, recipe.manifest.second_stage):
        raise TrainingError(f"{source}: holds another second stage than the recipe's")
    load_weights(networks[FIRST_STAGE], model.first_stage.weights)
    if recipe.second_stage:
        # A second stage knows nothing of the first, so the shipped one serves a model that has none.
        donor = model if model.manifest.second_stage else Model.open("depth")
        if donor.manifest.second_stage == recipe.second_stage.network:
            load_weights(networks[SECOND_STAGE], donor.second_stage.weights)
    progress = _read_progress(model.first_stage.weights)
    if not resuming:
        progress = Progress(scenes=progress.scenes, inherited=progress.scenes)
    return Start(networks, model.read_refiner(), progress)


def restore_state(learners: dict[str, Learner], out: Path) -> None:
    """Give the learners the state that the run in `out` had, if it was kept."""
    path = out / _STATE_FILE
    if not path.exists():
        return
    try:
        tensors = load_file(path)
        for name, learner in learners.items():
            if state := section(name, tensors):
                learner.restore(state)
    except (SafetensorError, RuntimeError, KeyError) as error:
        raise TrainingError(f"{path}: is damaged or another run's; delete it to carry on from the weights") from error


def save_checkpoint(
    model: Model, learners: dict[str, Learner], refiner: dict[str, np.ndarray] | None, progress: Progress
) -> None:
    """Write the run's folder. A kill at any moment leaves every file whole.

    Raises:
        TrainingError: The weights have blown up. Nothing is written then.
    """
    state: dict[str, Tensor] = {}
    for name, learner in learners.items():
        state |= prefixed(name, learner.state())
    if not all(tensor.isfinite().all() for tensor in state.values()):
        raise TrainingError(f"the weights are not finite after {progress.scenes} scenes; lower the recipe's rates")

    for stale in model.exports:
        stale.unlink(missing_ok=True)
    if refiner:
        with replacing(model.refiner) as scratch, scratch.open("wb") as file:
            np.savez(file, **refiner)  # type: ignore[arg-type]
    if SECOND_STAGE in learners:
        _write(model.second_stage.weights, learners[SECOND_STAGE].average, progress)
    model.write_manifest()
    _write(model.first_stage.weights, learners[FIRST_STAGE].average, progress)
    _write(model.folder / _STATE_FILE, state, progress)


def _write(path: Path, tensors: dict[str, Tensor], progress: Progress) -> None:
    plain = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
    with replacing(path) as scratch:
        scratch.write_bytes(save(plain, progress.to_metadata()))


def _read_progress(weights: Path) -> Progress:
    with safe_open(weights, "pt") as file:
        return Progress.from_metadata(file.metadata() or {})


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
