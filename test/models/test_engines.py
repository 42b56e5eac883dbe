import os
import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from helpers import KINECT, frame_of, mean_error, pictured
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from safetensors import safe_open

from pop_net_ros.api import Camera, PoseEstimator
from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.resources import shipped
from pop_net_ros.models.compact.encoding import encode_depth
from pop_net_ros.models.compact.preparation import EncodeDepth
from pop_net_ros.models.decoding.refinement import layer_shapes
from pop_net_ros.models.engines import devices as engines
from pop_net_ros.models.folder import Model
from pop_net_ros.models.layers.pictures import WarpPicture
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.canonical import picture_view
from pop_net_ros.sensors.pinhole import Pinhole

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_engines_agree_with_the_reference(device):
    frame = frame_of((0.3, 2.6))
    (ours,), (reference,) = (
        PoseEstimator(device=name).estimate(frame.depth, frame.camera) for name in (device, "reference")
    )
    assert mean_error(ours.positions, reference.positions) < 0.015


@pytest.mark.parametrize(
    ("file", "content", "device", "cause"),
    [
        ("model.yaml", "format: 99\nsomething: new", "cpu", "newer pop_net_ros"),
        ("model.yaml", "format: 1", "cpu", "focal"),
        ("int8.bin", "x", "cpu", "damaged"),
        ("int8.xml", None, "cpu", "pop-net export"),
        ("refiner.npz", "x", "cpu", "damaged"),
        ("weights.safetensors", "x", "reference", "cannot be read"),
    ],
)
def test_a_broken_model_names_the_cause(tmp_path, file, content, device, cause):
    folder = shutil.copytree(shipped("models", "depth"), tmp_path / "model")
    (folder / file).write_text(content) if content else (folder / file).unlink()
    with pytest.raises(ModelError, match=cause):
        PoseEstimator(folder, device=device)


def test_a_model_needs_no_refiner_but_refuses_another_kind_of_one(tmp_path):
    frame, folder = frame_of((0.3, 2.6)), shutil.copytree(shipped("models", "depth"), tmp_path / "model")
    (folder / "refiner.npz").unlink(missing_ok=True)
    (person,) = PoseEstimator(folder).estimate(frame.depth, frame.camera)
    assert mean_error(person.positions, frame.label.people[0].positions) < 0.08
    np.savez(
        folder / "refiner.npz", **{name: np.zeros(shape) for name, shape in layer_shapes(with_depth=False).items()}
    )
    with pytest.raises(ModelError, match="not a refiner for"):
        PoseEstimator(folder)


def test_a_colour_model_from_before_the_hourglass_opens(tmp_path):
    (tmp_path / "model.yaml").write_text("format: 1\nfocal: 240.0\nnetwork: {kind: color, width: 96}\n")
    names = Model.open(tmp_path).manifest.network.build().state_dict()
    with safe_open(shipped("models", "rgb", "weights.safetensors"), "pt") as file:
        assert set(names) == {name for name in file.keys() if not name.startswith("hourglass")}  # noqa: SIM118


@given(arrays(np.uint16, (2, 20, 24), elements=st.integers(0, 65535) | st.sampled_from([0, 2000, 2010])))
def test_torch_encodes_depth_as_the_cpu_does(depths):
    ours = EncodeDepth()(torch.from_numpy(depths)).numpy()
    assert np.abs(ours - [encode_depth(depth) for depth in depths]).max() <= 1


@pytest.mark.parametrize(("camera", "rotation"), [(KINECT, 0), (Camera(1920, 1080, 900, 910, 950, 545), 90)])
def test_torch_warps_a_picture_as_the_cpu_does(camera, rotation):
    coarse = np.random.default_rng(0).integers(256, size=(40, 60, 3), dtype=np.uint8)
    picture, view = cv2.resize(coarse, (camera.width, camera.height)), picture_view(camera, 240.0, rotation)
    (ours,) = WarpPicture(view)(torch.from_numpy(picture[None])).numpy()
    assert np.abs(ours - view.warp_picture(picture)).mean() < 0.6


@pytest.mark.parametrize("device", ["reference", pytest.param("cuda", marks=needs_gpu)])
def test_batches_give_what_single_frames_give(device):
    one, two = pictured((0.3, 2.6)), pictured((-0.6, 3), (0.7, 2.5))
    narrow, blind = frame_of((0, 3), view=Pinhole(192, 192, 200.0, 95.5, 95.5)), frame_of()
    blind.depth[:] = 0
    frames, estimator = [one, two, blind, narrow, replace(two, depth=None), one], PoseEstimator(device=device)
    runs = []
    for estimator.batch in (1, 5):
        runs.append(list(Pipeline(estimator, None).run(frames)))
    assert [len(result.people) for result in runs[1]] == [1, 2, 0, 1, 2, 1]
    for single, batched in zip(*runs, strict=True):
        assert single.fault == batched.fault
        assert all(
            mean_error(a.positions, b.positions) < 0.005 for a, b in zip(single.people, batched.people, strict=True)
        )


def test_a_failed_cuda_start_falls_back_unless_cuda_was_asked_for(monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("CUDA error: no kernel image is available")

    monkeypatch.setattr(engines, "_has_gpu", lambda: True)
    monkeypatch.setattr(engines, "_started_on_gpu", fail)
    assert "OpenVINO" in PoseEstimator().device
    assert "no kernel image" in caplog.text
    with pytest.raises(ModelError, match="no kernel image"):
        PoseEstimator(device="cuda")


def test_int8_is_right_without_dot_product_instructions():
    """AVX2 adds pairs of products in 16 bits, which full-range weights can overflow."""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-m", "pytest", "-q", __file__, "-k", "agree and cpu"], env=environment, check=True)


def test_the_cpu_path_has_no_telemetry_no_sockets_and_no_torch(tmp_path):
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit(event))
from pop_net_ros.api import PoseEstimator
PoseEstimator(device="cpu").warm_up()
assert "torch" not in sys.modules and not sys.modules["openvino_telemetry"]
import nncf
"""
    environment = {name: value for name, value in os.environ.items() if name != "CI"}  # OpenVINO is quiet under CI
    subprocess.run([sys.executable, "-c", script], env=environment | {"HOME": str(tmp_path)}, check=True)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_signal_is_survived_after_estimators_have_come_and_gone():
    program = """
import gc, signal
from pop_net_ros.api import PoseEstimator
first, second = PoseEstimator(device="cpu"), PoseEstimator(device="cpu")
first.warm_up()
second.warm_up()
del first
gc.collect()
del second
gc.collect()
signal.signal(signal.SIGUSR1, lambda *_: print("handled"))
signal.raise_signal(signal.SIGUSR1)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "handled\n"
