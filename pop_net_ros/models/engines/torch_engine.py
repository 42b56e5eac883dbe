"""Runs a model in torch: on CUDA, or on the CPU as the reference."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.second_stage.layout import CROP_CHANNELS, CROP_SIDE, DRAFT_FIELDS
from pop_net_ros.models.second_stage.network import SecondStageNet
from pop_net_ros.sensors.canonical import CanonicalView

_GPU_BATCH = 8  # images in one pass over a recording
_GPU_CROPS = 16  # a batch of crops is padded to a multiple of this, so that few graphs serve every count
_KEPT_PLANS = 4  # enough for the warm-up, a full batch, a last short one and a single image
_PASSES_BEFORE_CAPTURE = 3  # as torch's notes on CUDA graphs advise


class _Plan(NamedTuple):
    """All that one size of batch needs, in one view."""

    inputs: list[np.ndarray]  # the batch of images, and any further inputs, to be filled before `run`
    run: Callable[[], None]
    outputs: Maps  # a batch of each map, filled by `run`
    preparation: nn.Module  # a CUDA graph reads its buffers, but does not keep them alive


def load_weights(network: nn.Module, weights: Path) -> None:
    """Fill a network from a safetensors file.

    Raises:
        ModelError: The file is missing, damaged, or another network's.
    """
    try:
        network.load_state_dict(load_file(weights))
    except (OSError, SafetensorError) as error:
        raise ModelError(f"{weights}: cannot be read ({error})") from error
    except RuntimeError as error:
        raise ModelError(f"{weights}: does not fit the network that model.yaml describes") from error


def load_network(model: Model) -> nn.Module:
    """A model's first stage on the CPU, ready for inference. It raises as `load_weights` does."""
    network = model.manifest.network.build()
    load_weights(network, model.first_stage.weights)
    return network.eval().requires_grad_(False)


def load_second_stage(model: Model) -> nn.Module:
    """The same for its second stage, which it must have."""
    assert model.manifest.second_stage
    network = SecondStageNet(model.manifest.second_stage)
    load_weights(network, model.second_stage.weights)
    return network.eval().requires_grad_(False)


class TorchEngine:
    """An `Engine` that makes one copy in, prepares the input, makes one pass and one copy out, between fixed buffers.

    On CUDA the buffers are pinned, the pass is in half precision, and all of it replays as one CUDA graph.

    Args:
        model: The model folder.
        device: "cuda" or "cpu".
        threads: For the CPU.

    Raises:
        ModelError: torch finds no GPU, or the weights cannot be loaded.
    """

    def __init__(self, model: Model, *, device: str, threads: int) -> None:
        self._family = model.manifest.network
        self._device = device
        self._on_gpu = device == "cuda"
        if self._on_gpu:
            if not torch.cuda.is_available():
                raise ModelError(f"CUDA was asked for, but torch {torch.__version__} finds no GPU")
            self._precision = torch.float16
            self.batch = _GPU_BATCH
            self.description = f"torch float16 on {torch.cuda.get_device_name()}"
        else:
            torch.set_num_threads(threads)
            self._precision = torch.float32
            self.batch = 1
            self.description = "torch float32 on the CPU"
        self._network = self._on_device(load_network(model))
        self._second_stage = self._on_device(load_second_stage(model)) if model.manifest.second_stage else None
        self._plan_for = lru_cache(_KEPT_PLANS)(self._plan_images)
        self._crop_plan_for = cache(self._plan_crops)

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, from one pass over them all."""
        batch_shape = (len(images), *images[0].shape)
        plan = self._plan_for(view, batch_shape, images[0].dtype)
        np.stack(images, out=plan.inputs[0])
        plan.run()
        return zip(*plan.outputs, strict=True)

    def run_second_stage(self, crops: np.ndarray, drafts: np.ndarray) -> tuple[np.ndarray, ...]:
        """The second stage's outputs for the crops, from one pass over them all."""
        count = len(crops)
        step = _GPU_CROPS if self._on_gpu else 1
        padded_count = step * max(1, math.ceil(count / step))
        plan = self._crop_plan_for(padded_count)
        for buffer, given in zip(plan.inputs, (crops, drafts), strict=True):
            buffer[:count] = given
        plan.run()
        return tuple(output[:count].copy() for output in plan.outputs)

    def _on_device(self, network: nn.Module) -> nn.Module:
        return network.to(self._device, self._precision, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def _plan_images(self, view: CanonicalView, batch_shape: tuple[int, ...], dtype: np.dtype) -> _Plan:
        preparation = self._family.preparation(view).to(self._device)
        return self._make_plan(self._network, preparation, [np.zeros(batch_shape, dtype)])

    def _plan_crops(self, count: int) -> _Plan:
        assert self._second_stage
        crops = np.zeros((count, CROP_SIDE, CROP_SIDE, CROP_CHANNELS), np.uint8)
        drafts = np.ones((count, JOINT_COUNT, DRAFT_FIELDS), np.float32)
        return self._make_plan(self._second_stage, nn.Identity(), [crops, drafts])

    def _make_plan(self, network: nn.Module, preparation: nn.Module, blanks: list[np.ndarray]) -> _Plan:
        inputs = [torch.from_numpy(blank) for blank in blanks]
        if self._on_gpu:
            inputs = [tensor.pin_memory() for tensor in inputs]

        def forward() -> tuple[Tensor, ...]:
            images, *others = (tensor.to(self._device, non_blocking=True) for tensor in inputs)
            return network(preparation(images).to(self._precision), *others)

        # The maps share one buffer, so that one copy brings them all back.
        shapes = [output.shape for output in forward()]
        sizes = [shape.numel() for shape in shapes]
        buffer = torch.empty(sum(sizes), pin_memory=self._on_gpu)
        outputs = tuple(part.view(shape).numpy() for part, shape in zip(buffer.split(sizes), shapes, strict=True))

        def run() -> None:
            flat_outputs = torch.cat([output.flatten().float() for output in forward()])
            buffer.copy_(flat_outputs, non_blocking=True)

        return _Plan(
            [tensor.numpy() for tensor in inputs], _as_cuda_graph(run) if self._on_gpu else run, outputs, preparation
        )


def _as_cuda_graph(run: Callable[[], None]) -> Callable[[], None]:
    """A call that replays the GPU work of `run` in one launch, and waits for it."""
    side_stream = torch.cuda.Stream()
    side_stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side_stream):  # cuDNN chooses its kernels in passes that must not be captured
        for _ in range(_PASSES_BEFORE_CAPTURE):
            run()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        run()

    def replay() -> None:
        graph.replay()
        torch.cuda.current_stream().synchronize()

    return replay
