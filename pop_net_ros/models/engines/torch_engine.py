"""Runs a model in torch: on CUDA, or on the CPU as the reference."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from pop_net_ros.core.errors import ModelError
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.sensors.canonical import CanonicalView

_GPU_BATCH = 8
_PLANS = 4


class _Plan(NamedTuple):
    """All that one size of batch needs, in one view."""

    inputs: np.ndarray
    run: Callable[[], None]
    outputs: Maps
    prepare: nn.Module  # a CUDA graph reads its buffers, but does not keep them alive


def load_weights(network: nn.Module, model: Model) -> None:
    """Fill a network with a model's weights."""
    try:
        network.load_state_dict(load_file(model.weights))
    except (OSError, SafetensorError) as error:
        raise ModelError(f"{model.weights}: cannot be read ({error})") from error
    except RuntimeError as error:
        raise ModelError(f"{model.weights}: does not fit the network that model.yaml describes") from error


def load_network(model: Model) -> nn.Module:
    """A model's network on the CPU, ready for inference."""
    network = model.manifest.network.build()
    load_weights(network, model)
    return network.eval().requires_grad_(False)


class TorchEngine:
    """One copy in, the input's preparation, one pass and one copy out, between fixed buffers.

    On CUDA the buffers are pinned, the pass is in half precision, and all of it replays as one CUDA graph.
    """

    def __init__(self, model: Model, *, device: str, threads: int) -> None:
        self._on_gpu = device == "cuda"
        if self._on_gpu and not torch.cuda.is_available():
            raise ModelError(f"CUDA was asked for, but torch {torch.__version__} finds no GPU")
        if not self._on_gpu:
            torch.set_num_threads(threads)
        self._device, self._precision = device, torch.float16 if self._on_gpu else torch.float32
        self._network = load_network(model).to(device, self._precision, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._preparation = model.manifest.network.preparation
        self._plan = lru_cache(_PLANS)(self._planned)
        self.batch = _GPU_BATCH if self._on_gpu else 1
        self.description = (
            f"torch float16 on {torch.cuda.get_device_name()}" if self._on_gpu else "torch float32 on the CPU"
        )

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, from one pass over them all."""
        plan = self._plan(view, (len(images), *images[0].shape), images[0].dtype)
        np.stack(images, out=plan.inputs)
        self.infer(plan)
        return zip(*plan.outputs, strict=True)

    @staticmethod
    def infer(plan: _Plan) -> None:
        """The part that a benchmark counts as the network."""
        plan.run()

    def _planned(self, view: CanonicalView, shape: tuple[int, ...], dtype: np.dtype) -> _Plan:
        inputs, prepare = torch.from_numpy(np.zeros(shape, dtype)), self._preparation(view).to(self._device)
        inputs = inputs.pin_memory() if self._on_gpu else inputs

        def forward() -> tuple[Tensor, ...]:
            return self._network(prepare(inputs.to(self._device, non_blocking=True)).to(self._precision))

        shapes = [output.shape for output in forward()]
        sizes = [shape.numel() for shape in shapes]
        flat = torch.empty(sum(sizes), pin_memory=self._on_gpu)
        outputs = tuple(part.view(shape).numpy() for part, shape in zip(flat.split(sizes), shapes, strict=True))

        def run() -> None:
            flat.copy_(torch.cat([output.flatten() for output in forward()]).float(), non_blocking=True)

        return _Plan(inputs.numpy(), _captured(run) if self._on_gpu else run, outputs, prepare)


def _captured(run: Callable[[], None]) -> Callable[[], None]:
    graph, side = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):  # cuDNN chooses its kernels in passes that must not be captured
        for _ in range(3):
            run()
    with torch.cuda.graph(graph):
        run()

    def replay() -> None:
        graph.replay()
        torch.cuda.current_stream().synchronize()

    return replay
