"""Turns a model's weights into ONNX and int8, and checks that they give what torch gives."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.files import replacing
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.synthesis.studio import Studio
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.engines.openvino_engine import compile_options
from pop_net_ros.models.engines.torch_engine import load_network, load_second_stage
from pop_net_ros.models.folder import Model, NetworkFiles
from pop_net_ros.models.second_stage.crops import aim_at, cut_crops, pose_centres
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.pinhole import Pinhole

_SCENES = 166  # a few to check the exports on, and the rest to find int8's ranges
_CHECKED = 6
_MAP_NAMES = ("parts", "grouping", "bones")
_SECOND_STAGE_NAMES = ("joints", "verdict", "mask")
_TOLERANCES = {"ONNX": 0.001, "int8": 0.2}  # of the mean difference from torch, over the outputs' mean size
# Eight bits would round a joint's heat, and so its place, by centimetres. These steps are a sliver of the work.
_KEPT_IN_FLOAT = [r"/MatMul(_\d+)?$", r"/body/(Add|Mul|MatMul)", r"/body/(locate|body_head|verdict_head)", r"^/Mul"]


def export(model: Model) -> dict[str, float]:
    """Write the exports into the model's folder.

    Returns:
        How far each is from torch on synthetic scenes, as a share of the outputs' size.

    Raises:
        ModelError: The weights cannot be read, or an export is too far off. That one is not written.
    """
    examples = _examples(model)
    images = [model.manifest.network.encode(example.image)[None] for example in examples]
    differences = _export_network(load_network(model), images, model.first_stage)
    if model.manifest.second_stage:
        crops = [crop[None] for example in examples for crop in _crops(example)]
        second = _export_network(load_second_stage(model), crops, model.second_stage, second_stage=True)
        differences |= {f"second stage {name}": share for name, share in second.items()}
    return differences


def write_onnx(
    network: nn.Module, image: np.ndarray, path: Path, *, any_size: bool = True, names: Sequence[str] = _MAP_NAMES
) -> None:
    """Trace a network on one batch. With `any_size`, the rows and columns of its input and outputs stay open."""
    example = torch.from_numpy(image).float()
    outputs = list(names[: len(network(example))])
    axes = {name: {1: f"{name}_rows", 2: f"{name}_columns"} for name in ("image", *outputs)}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but five times as quick
        torch.onnx.export(
            network,
            (example,),
            path,
            input_names=["image"],
            output_names=outputs,
            dynamic_axes=axes if any_size else None,
            dynamo=False,
        )


def quantised(graph: ov.Model, images: list[np.ndarray], kept_in_float: Sequence[str] = ()) -> ov.Model:
    """A graph in int8, with its ranges taken from the images, and taking their type.

    `kept_in_float` are patterns for the names of the nodes to leave as they are.
    """
    import nncf  # only after `no_telemetry`

    nncf.set_log_level(logging.ERROR)
    calibration = nncf.Dataset(images, lambda image: image.astype(np.float32))
    ignored = nncf.Scope(patterns=list(kept_in_float), validate=False)
    int8 = nncf.quantize(graph, calibration, subset_size=len(images), ignored_scope=ignored)
    steps = ov.preprocess.PrePostProcessor(int8)
    steps.input().tensor().set_element_type(ov.Type(images[0].dtype))
    return steps.build()


def _export_network(
    network: nn.Module, inputs: list[np.ndarray], files: NetworkFiles, *, second_stage: bool = False
) -> dict[str, float]:
    checked, calibration = inputs[:_CHECKED], inputs[_CHECKED:]
    names = _SECOND_STAGE_NAMES if second_stage else _MAP_NAMES
    with replacing(files.onnx) as scratch:
        write_onnx(network, inputs[0], scratch, any_size=not second_stage, names=names)
        graph = ov.Core().read_model(scratch)
        differences = {"ONNX": _difference("ONNX", network, graph, checked)}
    int8 = quantised(graph, calibration, _KEPT_IN_FLOAT if second_stage else ())
    differences["int8"] = _difference("int8", network, int8, checked)
    with tempfile.TemporaryDirectory(dir=files.int8.parent) as folder:
        ov.save_model(int8, Path(folder, files.int8.name), compress_to_fp16=False)
        for file in sorted(Path(folder).iterdir()):  # the .xml, which marks the export as there, goes last
            file.replace(files.int8.with_name(file.name))
    return differences


def _examples(model: Model) -> list[Example]:
    rng = np.random.default_rng(0)
    studio = Studio(rng, color=model.manifest.network.takes_color, variety=60)
    view = Pinhole(256, 256, model.manifest.focal, 127.5, 127.5)
    return [to_example(*studio.shoot(rng, view)) for _ in range(_SCENES)]


def _crops(example: Example) -> np.ndarray:
    """The second stage's input for everybody in a scene. Those who are hidden stand in for what is not a person."""
    centres = pose_centres(example.joints, example.shown.astype(float))
    return cut_crops(example.image, example.view, aim_at(centres))


def _difference(name: str, network: nn.Module, graph: ov.Model, images: list[np.ndarray]) -> float:
    """Of the output that is furthest off, compiled as a robot compiles it."""
    compiled = ov.Core().compile_model(graph, "CPU", compile_options(threads=1))
    errors = np.zeros(len(graph.outputs))
    sizes = np.zeros(len(graph.outputs))
    for image in images:
        by_torch = [output.numpy() for output in network(torch.from_numpy(image).float())]
        errors += [
            np.abs(expected - found).sum() for expected, found in zip(by_torch, compiled(image).to_tuple(), strict=True)
        ]
        sizes += [np.abs(expected).sum() for expected in by_torch]
    worst = float((errors / sizes).max())
    if not worst <= _TOLERANCES[name]:
        raise ModelError(f"the {name} export differs from torch by {worst:.1%}, and was not written")
    return worst
