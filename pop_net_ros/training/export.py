"""Turns a model's weights into ONNX and int8."""

import logging
import tempfile
import warnings
from pathlib import Path

import numpy as np
import torch

from pop_net_ros.files import replacing
from pop_net_ros.runtime.model import Model
from pop_net_ros.runtime.no_telemetry import openvino as ov
from pop_net_ros.runtime.torch_engine import load_network
from pop_net_ros.sensors.encoding import INPUT_CHANNELS, encode_depth
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.synthesis.scenes import SceneSampler

_CALIBRATION_SCENES = 200


def export(model: Model) -> None:
    """Write the exports into the model's folder. The int8 ranges come from synthetic scenes."""
    _write_onnx(model)
    _write_int8(model)


def _write_onnx(model: Model) -> None:
    with replacing(model.onnx) as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but five times as quick
        torch.onnx.export(
            load_network(model),
            (torch.zeros(1, 64, 64, INPUT_CHANNELS),),
            scratch,
            input_names=["image"],
            output_names=["parts", "poses"],
            dynamic_axes={name: {1: f"{name}_rows", 2: f"{name}_columns"} for name in ("image", "parts", "poses")},
            dynamo=False,
        )


def _write_int8(model: Model) -> None:
    import nncf  # only after `no_telemetry`

    nncf.set_log_level(logging.ERROR)
    rng = np.random.default_rng(0)
    sampler, view = SceneSampler(rng, variety=60), Pinhole(256, 256, model.manifest.focal, 127.5, 127.5)
    images = [
        encode_depth(sampler.sample(rng, view).depth)[None].astype(np.float32) for _ in range(_CALIBRATION_SCENES)
    ]
    quantised = nncf.quantize(ov.Core().read_model(model.onnx), nncf.Dataset(images), subset_size=len(images))
    steps = ov.preprocess.PrePostProcessor(quantised)
    steps.input().tensor().set_element_type(ov.Type.u8)
    with tempfile.TemporaryDirectory(dir=model.folder) as scratch:
        ov.save_model(steps.build(), Path(scratch, model.int8.name), compress_to_fp16=False)
        for file in sorted(Path(scratch).iterdir()):  # the .xml, which marks the export as there, goes last
            file.replace(model.folder / file.name)
