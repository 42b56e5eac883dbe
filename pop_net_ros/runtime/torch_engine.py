"""Runs a model in torch: on CUDA, or on the CPU as the reference."""

from collections.abc import Callable

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from pop_net_ros.errors import ModelError
from pop_net_ros.maps import Maps
from pop_net_ros.networks.catalogue import build_network
from pop_net_ros.runtime.model import Model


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
    network = build_network(model.manifest.network)
    load_weights(network, model)
    return network.eval().requires_grad_(False)


class TorchEngine:
    """One copy in, one pass and one copy out, between fixed buffers.

    On CUDA the buffers are pinned, the pass is in half precision, and all three replay as one CUDA graph.
    """

    def __init__(self, model: Model, *, device: str, threads: int) -> None:
        self._on_gpu = device == "cuda"
        if self._on_gpu and not torch.cuda.is_available():
            raise ModelError(f"CUDA was asked for, but torch {torch.__version__} finds no GPU")
        if not self._on_gpu:
            torch.set_num_threads(threads)
        self._device, self._precision = device, torch.float16 if self._on_gpu else torch.float32
        self._network = load_network(model).to(device, self._precision, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._input = torch.empty(0)
        self.description = (
            f"torch float16 on {torch.cuda.get_device_name()}" if self._on_gpu else "torch float32 on the CPU"
        )

    def __call__(self, image: np.ndarray) -> Maps:
        """The maps of one encoded image, valid until the next call."""
        if self._input.shape != image.shape:
            self._prepare(image)
        self._input.numpy()[:] = image
        self._run()
        return self._maps

    def _prepare(self, image: np.ndarray) -> None:
        host = torch.from_numpy(image.copy())
        self._input = host.pin_memory() if self._on_gpu else host
        shapes = [output.shape[1:] for output in self._forward()]
        sizes = [shape.numel() for shape in shapes]
        flat = torch.empty(sum(sizes), pin_memory=self._on_gpu)
        self._maps = tuple(part.view(shape).numpy() for part, shape in zip(flat.split(sizes), shapes, strict=True))

        def run() -> None:
            flat.copy_(torch.cat([output.flatten() for output in self._forward()]).float(), non_blocking=True)

        self._run = _captured(run) if self._on_gpu else run

    def _forward(self) -> tuple[Tensor, ...]:
        return self._network(self._input.to(self._device, non_blocking=True)[None].to(self._precision))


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
