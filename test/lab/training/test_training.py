import os
import socket
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch
import yaml
from helpers import frame_of, pop_net
from safetensors import safe_open
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.utils.flop_counter import FlopCounterMode

from pop_net_ros.api import PoseEstimator
from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.resources import shipped
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.lab.training.checkpoint import Progress
from pop_net_ros.lab.training.data import Sources
from pop_net_ros.lab.training.loop import train
from pop_net_ros.lab.training.recipe import Recipe

SMALL = {"crop": 64, "batch": 4, "variety": 6, "compile": False, "pretrained": ""}
TINY = {"kind": "compact", "widths": [16, 16, 16, 16], "blocks": [0, 0, 0], "pose_width": 16}


def recipe_file(folder, name="depth", **changes):
    recipe = yaml.safe_load(shipped("config", "recipes", f"{name}.yaml").read_text())
    recipe["network"] = TINY if name == "depth" else recipe["network"] | {"width": 16}
    (path := folder / "recipe.yaml").write_text(yaml.safe_dump(recipe | SMALL | changes))
    return str(path)


def progress_of(folder):
    with safe_open(folder / "weights.safetensors", "pt") as file:
        return {name: float(value) for name, value in file.metadata().items()}


def test_the_command_trains_resumes_and_ends_in_a_model(tmp_path):
    write_frame_folder(tmp_path / "room", [frame_of()], timed=False)
    recipe, out = recipe_file(tmp_path), tmp_path / "run"
    list(train(replace(Recipe.load(recipe), minutes=0.01), out, Sources()))
    before = progress_of(out)
    result = pop_net("train", recipe, "--minutes", 0.03, "--data", tmp_path / "room", "--out", out)
    assert result.returncode == 0, result.stderr
    assert f"{before['scenes'] + 4:,.0f} scenes" in result.stderr
    assert "Difference from torch: ONNX 0.00%" in result.stderr
    assert progress_of(out)["seconds"] >= 1.8
    assert "OpenVINO" in PoseEstimator(out, device="cpu").device
    logged = EventAccumulator(str(out / "logs")).Reload().Tags()
    assert {"loss/heat", "validation/pck_3d"} <= set(logged["scalars"])
    assert logged["images"] == ["validation/pictures"]


def test_the_loss_falls(tmp_path):
    steps = islice(train(Recipe.load(recipe_file(tmp_path)), tmp_path / "run", Sources()), 200)
    losses = [sum(step.losses.values()) for step in steps]
    assert np.mean(losses[-40:]) < 0.85 * np.mean(losses[:40])


@pytest.mark.parametrize("name", ["rgb", "popnet-paper", "orpm-paper"])
def test_every_recipe_trains_and_then_runs(tmp_path, name):
    *_, last = train(Recipe.load(recipe_file(tmp_path, name, minutes=1e-4)), tmp_path / "run", Sources())
    assert last.saved
    frame, estimator = frame_of(), PoseEstimator(tmp_path / "run", device="reference")
    color = None if name == "popnet-paper" else np.zeros((288, 320, 3), np.uint8)
    assert isinstance(estimator.estimate(frame.depth if color is None else None, frame.camera, color=color), list)


def test_the_published_popnet_has_its_published_cost():
    with FlopCounterMode(display=False) as counter, torch.device("meta"):
        Recipe.load("popnet-paper").network.build().eval()(torch.empty(1, 224, 224, 1))
    assert counter.get_total_flops() / 2e9 == pytest.approx(6.2, abs=0.1)


def test_two_processes_see_different_scenes_and_end_with_equal_weights(tmp_path):
    (tmp_path / "run.py").write_text("""
import os, pathlib, sys, torch
from pop_net_ros.lab.training import data, loop, recipe
*_, last = loop.train(recipe.Recipe.load(sys.argv[1]), pathlib.Path("run"), data.Sources())
torch.save((dict(last.network.named_parameters()), dict(last.network.named_buffers())), os.environ["RANK"])
""")
    launch = ["torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={free_port()}"]
    command = [sys.executable, "-m", *launch, "run.py", recipe_file(tmp_path, minutes=0.02)]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"}, check=True, timeout=600)
    (weights, statistics), (other_weights, other_statistics) = (torch.load(tmp_path / rank) for rank in "01")
    assert all(torch.equal(weights[name], other_weights[name]) for name in weights)
    assert not torch.equal(
        statistics["stem.1.running_mean"], other_statistics["stem.1.running_mean"]
    )  # of the last batch
    assert progress_of(tmp_path / "run")["scenes"] % 8 == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_a_run_that_blows_up_stops_and_keeps_the_checkpoint(tmp_path):
    recipe, out = Recipe.load(recipe_file(tmp_path)), tmp_path / "run"
    list(train(replace(recipe, minutes=1e-4), out, Sources()))
    good = (out / "weights.safetensors").read_bytes()
    with pytest.raises(TrainingError, match="not finite"):
        list(train(replace(recipe, adam_rate=1e38), out, Sources()))
    assert (out / "weights.safetensors").read_bytes() == good


def test_only_a_short_continuation_is_gentle():
    assert Progress(1_001_000, 10, 1_000_000).rate_share(60) < 0.1
    assert Progress(1_001_000, 10, 1_000_000).rate_share(10_000) == Progress(1000, 10, 0).rate_share(60) == 1


def test_mistakes_are_named(tmp_path):
    with pytest.raises(TrainingError, match="bacth: unknown field"):
        Recipe.load(recipe_file(tmp_path, bacth=3))
    with pytest.raises(TrainingError, match="is a compact network"):
        Recipe.load("rgb").continuing("depth")
    with pytest.raises(TrainingError, match="another network"):
        next(train(Recipe.load(recipe_file(tmp_path)), tmp_path / "run", Sources(), "depth"))
