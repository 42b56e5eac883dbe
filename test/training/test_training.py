from dataclasses import replace

import numpy as np
import pytest
import yaml
from helpers import frame_of, pop_net
from safetensors import safe_open

from pop_net_ros.api import PoseEstimator
from pop_net_ros.errors import TrainingError
from pop_net_ros.recordings.folder import write_frame_folder
from pop_net_ros.resources import shipped
from pop_net_ros.sensors.encoding import encode_depth
from pop_net_ros.training.loop import train
from pop_net_ros.training.recipe import Recipe

SMALL = {
    "network": {"widths": [16, 16, 16, 16], "blocks": [0, 0, 0], "pose_width": 16},
    "crop": 64,
    "batch": 4,
    "variety": 6,
    "compile": False,
}


class EnoughError(Exception):
    pass


def recipe_file(folder, **changes):
    path = folder / "recipe.yaml"
    path.write_text(
        yaml.safe_dump(yaml.safe_load(shipped("config", "recipes", "depth.yaml").read_text()) | SMALL | changes)
    )
    return path


def progress_of(folder):
    with safe_open(folder / "weights.safetensors", "pt") as file:
        return {name: float(value) for name, value in file.metadata().items()}


def test_the_command_trains_resumes_and_ends_in_a_model(tmp_path):
    write_frame_folder(tmp_path / "room", [frame_of()], timed=False)
    recipe, out = recipe_file(tmp_path), tmp_path / "run"
    train(replace(Recipe.load(str(recipe)), minutes=0.01), out)
    before = progress_of(out)
    result = pop_net("train", recipe, "--minutes", 0.03, "--data", tmp_path / "room", "--out", out)
    assert result.returncode == 0, result.stderr
    assert f"{before['scenes'] + 4:,.0f} scenes" in result.stderr
    assert progress_of(out)["seconds"] >= 1.8
    image = encode_depth(frame_of((0, 3)).depth)
    int8, reference = (PoseEstimator(out, device=device).engine(image) for device in ("cpu", "reference"))
    assert np.abs(int8.parts - reference.parts).mean() < 0.05


def test_the_loss_falls(tmp_path):
    losses = []

    def report(_, values):
        losses.append(sum(values.values()))
        if len(losses) == 200:
            raise EnoughError

    with pytest.raises(EnoughError):
        train(Recipe.load(str(recipe_file(tmp_path))), tmp_path / "run", report=report)
    assert np.mean(losses[-40:]) < 0.85 * np.mean(losses[:40])


def test_mistakes_are_named(tmp_path):
    with pytest.raises(TrainingError, match="bacth: unknown field"):
        Recipe.load(str(recipe_file(tmp_path, bacth=3)))
    with pytest.raises(TrainingError, match="another network"):
        train(Recipe.load(str(recipe_file(tmp_path))), tmp_path / "run", start_from="depth")
