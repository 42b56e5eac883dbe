import os
import shutil
import subprocess
import sys

import pytest
import torch
from helpers import frame_of, mean_error

from pop_net_ros.api import PoseEstimator
from pop_net_ros.errors import ModelError
from pop_net_ros.resources import shipped
from pop_net_ros.runtime import engines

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
        ("weights.safetensors", "x", "reference", "cannot be read"),
    ],
)
def test_a_broken_model_names_the_cause(tmp_path, file, content, device, cause):
    folder = shutil.copytree(shipped("models", "depth"), tmp_path / "model")
    (folder / file).write_text(content) if content else (folder / file).unlink()
    with pytest.raises(ModelError, match=cause):
        PoseEstimator(folder, device=device)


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
