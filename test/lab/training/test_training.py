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
from helpers import frame_of, pictured, pop_net
from safetensors import safe_open
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.utils.flop_counter import FlopCounterMode

from pop_net_ros.api import PoseEstimator
from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.resources import shipped
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.lab.training.checkpoint import load_start, restore_state
from pop_net_ros.lab.training.cluster import Cluster
from pop_net_ros.lab.training.data import Sources
from pop_net_ros.lab.training.learner import Learner, section
from pop_net_ros.lab.training.loop import train
from pop_net_ros.lab.training.progress import Progress
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.folder import Model

SMALL = {"crop": 64, "batch": 4, "variety": 6, "compile": False, "pretrained": ""}
TINY = {"kind": "compact", "widths": [16, 16, 16, 16], "blocks": [0, 0, 0], "pose_width": 16}
TINY_SECOND_STAGE = {"network": {"widths": [8, 8, 8], "body_width": 16}, "batch": 4, "steps": 1}


def recipe_file(folder, name="depth", **changes):
    recipe = yaml.safe_load(shipped("config", "recipes", f"{name}.yaml").read_text())
    recipe["network"] = TINY if name == "depth" else recipe["network"] | {"width": 16}
    if name == "depth":
        recipe["second_stage"] |= TINY_SECOND_STAGE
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
    assert {"loss/heat", "loss/verdict", "validation/pck_3d"} <= set(logged["scalars"])
    assert logged["images"] == ["validation/pictures"]


def test_the_loss_falls(tmp_path):
    steps = islice(train(Recipe.load(recipe_file(tmp_path)), tmp_path / "run", Sources()), 200)
    losses = [sum(step.losses.values()) for step in steps]
    assert np.mean(losses[-40:]) < 0.85 * np.mean(losses[:40])


@pytest.mark.parametrize("name", ["rgb", "popnet-paper", "orpm-paper"])
def test_every_recipe_trains_and_then_runs(tmp_path, name):
    *_, last = train(Recipe.load(recipe_file(tmp_path, name, minutes=1e-4)), tmp_path / "run", Sources())
    assert last.saved
    estimator = PoseEstimator(tmp_path / "run", device="reference")
    frame = pictured()
    if name == "popnet-paper":
        people = estimator.estimate(frame.depth, frame.camera)
    else:
        people = estimator.estimate(None, frame.camera, color=frame.color.load())
    assert people == []  # its heads start quiet, and it has taken only a step or two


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


def test_a_restart_takes_back_the_weights_their_average_and_the_optimisers_state(tmp_path):
    recipe = Recipe.load(recipe_file(tmp_path, minutes=0.01))
    out = tmp_path / "run"
    list(train(recipe, out, Sources()))
    saved = load_file(out / "training_state.safetensors")
    cluster = Cluster(0, 1, torch.device("cpu"), 1)
    networks = load_start(recipe, out, None).networks
    learners = {name: Learner(network, None, recipe, cluster, compiled=False) for name, network in networks.items()}
    restore_state(learners, out)
    for name, learner in learners.items():
        state = learner.state()
        assert state.keys() == section(name, saved).keys()
        assert any("momentum" in key for key in state)
        assert all(torch.equal(tensor, saved[f"{name}/{key}"]) for key, tensor in state.items())


def test_a_damaged_state_is_named_and_the_weights_serve_without_it(tmp_path):
    recipe = Recipe.load(recipe_file(tmp_path))
    out = tmp_path / "run"
    *_, last = train(replace(recipe, minutes=1e-4), out, Sources())
    (out / "training_state.safetensors").write_text("cut short")
    with pytest.raises(TrainingError, match="delete it"):
        next(train(recipe, out, Sources()))
    (out / "training_state.safetensors").unlink()
    assert next(train(recipe, out, Sources())).progress.scenes == last.progress.scenes + recipe.batch


def test_a_short_run_does_not_trade_a_refiner_for_a_new_second_stage():
    recipe, shipped_model = Recipe.load("depth"), Model.open("depth")
    assert recipe.sparing(shipped_model).second_stage
    short = replace(recipe, minutes=3).sparing(shipped_model)
    assert bool(short.second_stage) == bool(shipped_model.manifest.second_stage)


def test_a_format_1_run_opens_with_its_refiner_and_resumes_with_a_second_stage(tmp_path):
    out = tmp_path / "run"
    *_, last = train(Recipe.load(recipe_file(tmp_path, minutes=1e-4, second_stage=None)), out, Sources())
    (out / "training_state.safetensors").unlink()
    (out / "model.yaml").write_text(yaml.safe_dump({"format": 1, "focal": 200.0, "network": TINY}))
    assert Model.open(out).read_refiner()
    frame = frame_of()
    assert PoseEstimator(out, device="reference").estimate(frame.depth, frame.camera) == []

    *_, resumed = train(Recipe.load(recipe_file(tmp_path, minutes=0.02)), out, Sources())
    assert resumed.progress.scenes > last.progress.scenes
    assert Model.open(out).manifest.second_stage


def test_the_rate_is_constant_until_the_last_part_of_a_run():
    shares = [Progress(seconds=seconds).rate_share(100) for seconds in (0, 70, 85, 100)]
    assert shares == pytest.approx([1, 1, 0.5, 0])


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
