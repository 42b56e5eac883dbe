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
from pop_net_ros.lab.training.proposals import ProposalMemory
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.engines.openvino_engine import CORE, compile_options
from pop_net_ros.models.engines.torch_engine import load_network, load_second_stage
from pop_net_ros.models.folder import Model, NetworkFiles
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.pinhole import Pinhole

_SCENES = 166  # a few to check the exports on, and the rest to find int8's ranges
_CHECKED = 6
_INPUT_NAMES = ("image", "drafts")
_MAP_NAMES = ("parts", "grouping", "bones")
_SECOND_STAGE_NAMES = ("joints", "verdict", "mask")
_TOLERANCES = {"ONNX": 0.001, "int8": 0.2}  # of the mean difference from torch, over the output's mean size
# Nodes of the second stage that carry places or metres, which eight bits would round by centimetres.
_KEPT_IN_FLOAT = (
    r"^/(MatMul|Mul|Add_)",
    r"^/body/(Add|Mul|MatMul|locate|body_head|verdict_head)",
    r"^(/fusion/|joints$|verdict$)",
)

Inputs = tuple[np.ndarray, ...]  # a network's arguments, as batches of one


def export(model: Model) -> dict[str, float]:
    """Write the exports into the model's folder.

    Returns:
        How far each is from torch on synthetic scenes, as a share of the outputs' size.

    Raises:
        ModelError: The weights cannot be read, or an export is too far off. That one is not written.
    """
    family = model.manifest.network
    network = load_network(model)
    examples = _examples(model)
    images: list[Inputs] = [(family.encode(example.image)[None],) for example in examples]
    differences = _export_network(network, images, model.first_stage)
    if model.manifest.second_stage:
        crops = [inputs for example in examples for inputs in _crops(network, model, example)]
        second = _export_network(load_second_stage(model), crops, model.second_stage, second_stage=True)
        differences |= {f"second stage {name}": share for name, share in second.items()}
    return differences


def write_onnx(
    network: nn.Module, inputs: Inputs, path: Path, *, any_size: bool = True, names: Sequence[str] = _MAP_NAMES
) -> None:
    """Trace a network. With `any_size`, the rows and columns of its image and its outputs stay open."""
    arguments = _as_tensors(inputs)
    outputs = list(names[: len(network(*arguments))])
    axes = {name: {1: f"{name}_rows", 2: f"{name}_columns"} for name in ("image", *outputs)}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but five times as quick
        torch.onnx.export(
            network,
            arguments,
            path,
            input_names=list(_INPUT_NAMES[: len(arguments)]),
            output_names=outputs,
            dynamic_axes=axes if any_size else None,
            dynamo=False,
        )


def quantised(graph: ov.Model, samples: list[Inputs], kept_in_float: Sequence[str] = ()) -> ov.Model:
    """A graph in int8, with its ranges taken from the samples. It takes its image in their type.

    `kept_in_float` are patterns for the names of the nodes to leave as they are.
    """
    import nncf  # only after `no_telemetry`

    nncf.set_log_level(logging.ERROR)
    calibration = nncf.Dataset(samples, lambda inputs: [each.astype(np.float32) for each in inputs])
    ignored = nncf.Scope(patterns=list(kept_in_float), validate=False)
    int8 = nncf.quantize(graph, calibration, subset_size=len(samples), ignored_scope=ignored)
    steps = ov.preprocess.PrePostProcessor(int8)
    image, *_ = samples[0]
    steps.input(0).tensor().set_element_type(ov.Type(image.dtype))
    return steps.build()


def _export_network(
    network: nn.Module, samples: list[Inputs], files: NetworkFiles, *, second_stage: bool = False
) -> dict[str, float]:
    checked, calibration = samples[:_CHECKED], samples[_CHECKED:]
    names = _SECOND_STAGE_NAMES if second_stage else _MAP_NAMES
    with replacing(files.onnx) as scratch:
        write_onnx(network, samples[0], scratch, any_size=not second_stage, names=names)
        graph = CORE.read_model(scratch)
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


def _crops(first_stage: nn.Module, model: Model, example: Example) -> list[Inputs]:
    """Two of the second stage's inputs from a scene, drawn as in training."""
    family = model.manifest.network
    memory = ProposalMemory(family, np.random.default_rng(0))
    memory.add([example], first_stage(*_as_tensors((family.encode(example.image)[None],))))
    (crops, drafts), _ = memory.draw(2)
    return [(crop[None].numpy(), draft[None].numpy()) for crop, draft in zip(crops, drafts, strict=True)]


def _as_tensors(inputs: Inputs) -> tuple[torch.Tensor, ...]:
    return tuple(torch.from_numpy(each).float() for each in inputs)


def _difference(name: str, network: nn.Module, graph: ov.Model, samples: list[Inputs]) -> float:
    """Of the output that is furthest off, compiled as a robot compiles it."""
    compiled = CORE.compile_model(graph, "CPU", compile_options(threads=1))
    errors = np.zeros(len(graph.outputs))
    sizes = np.zeros(len(graph.outputs))
    for inputs in samples:
        by_torch = network(*_as_tensors(inputs))
        for index, found in enumerate(compiled(list(inputs)).to_tuple()):
            errors[index] += np.abs(by_torch[index].numpy() - found).sum()
            sizes[index] += np.abs(by_torch[index].numpy()).sum()
    worst = float((errors / sizes).max())
    if not worst <= _TOLERANCES[name]:
        raise ModelError(f"the {name} export differs from torch by {worst:.1%}, and was not written")
    return worst
