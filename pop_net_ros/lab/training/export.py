"""Turns a model's weights into ONNX and int8, and checks that they give what torch gives."""

import logging
import tempfile
import warnings
from pathlib import Path

import numpy as np
import torch

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.files import replacing
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.engines.torch_engine import load_network
from pop_net_ros.models.folder import Model
from pop_net_ros.sensors.pinhole import Pinhole

_CALIBRATION_SCENES, _CHECKED_SCENES = 160, 6
_OUTPUTS = ("parts", "grouping", "bones")
_TOLERANCES = {"ONNX": 0.001, "int8": 0.2}  # of the mean difference from torch, over the outputs' mean size


def export(model: Model) -> dict[str, float]:
    """Write the exports into the model's folder, and return how far each is from torch on synthetic scenes."""
    network, images = load_network(model), _images(model)

    def checked(name: str, graph: ov.Model) -> float:
        return _difference(name, network, graph, images[:_CHECKED_SCENES])

    with replacing(model.onnx) as scratch:
        write_onnx(network, images[0], scratch)
        graph = ov.Core().read_model(scratch)
        differences = {"ONNX": checked("ONNX", graph)}
    int8 = quantised(graph, images[_CHECKED_SCENES:])
    differences["int8"] = checked("int8", int8)
    with tempfile.TemporaryDirectory(dir=model.folder) as folder:
        ov.save_model(int8, Path(folder, model.int8.name), compress_to_fp16=False)
        for file in sorted(Path(folder).iterdir()):  # the .xml, which marks the export as there, goes last
            file.replace(model.folder / file.name)
    return differences


def _images(model: Model) -> list[np.ndarray]:
    rng, shape = np.random.default_rng(0), model.manifest.network
    studio, view = (
        Studio(rng, color=shape.takes_color, variety=60),
        Pinhole(256, 256, model.manifest.focal, 127.5, 127.5),
    )
    return [shape.encode(studio.shoot(rng, view)[1])[None] for _ in range(_CHECKED_SCENES + _CALIBRATION_SCENES)]


def write_onnx(network: torch.nn.Module, image: np.ndarray, path: Path, *, any_size: bool = True) -> None:
    """Trace a network on one batch."""
    example = torch.from_numpy(image).float()
    outputs = list(_OUTPUTS[: len(network(example))])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but five times as quick
        axes = {name: {1: f"{name}_rows", 2: f"{name}_columns"} for name in ("image", *outputs)}
        torch.onnx.export(
            network,
            (example,),
            path,
            input_names=["image"],
            output_names=outputs,
            dynamic_axes=axes if any_size else None,
            dynamo=False,
        )


def quantised(graph: ov.Model, images: list[np.ndarray]) -> ov.Model:
    """In int8, with its ranges taken from the images, and taking their type."""
    import nncf  # only after `no_telemetry`

    nncf.set_log_level(logging.ERROR)
    calibration = nncf.Dataset(images, lambda image: image.astype(np.float32))
    steps = ov.preprocess.PrePostProcessor(nncf.quantize(graph, calibration, subset_size=len(images)))
    steps.input().tensor().set_element_type(ov.Type(images[0].dtype))
    return steps.build()


def _difference(name: str, network: torch.nn.Module, graph: ov.Model, images: list[np.ndarray]) -> float:
    compiled, error, size = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}), 0.0, 0.0
    for image in images:
        for expected, found in zip(network(torch.from_numpy(image).float()), compiled(image).to_tuple(), strict=True):
            error, size = error + np.abs(expected.numpy() - found).sum(), size + np.abs(expected.numpy()).sum()
    if not error / size <= _TOLERANCES[name]:
        raise ModelError(f"the {name} export differs from torch by {error / size:.1%}, and was not written")
    return float(error / size)
