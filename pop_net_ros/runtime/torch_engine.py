"""Runs a model in torch: on CUDA, or on the CPU as the reference."""

from dataclasses import asdict

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from pop_net_ros.errors import ModelError
from pop_net_ros.maps import Maps
from pop_net_ros.networks.compact import CompactNet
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
    network = CompactNet(**asdict(model.manifest.network))
    load_weights(network, model)
    return network.eval().requires_grad_(False)


class TorchEngine:
    """Float32 inference on a torch device."""

    def __init__(self, model: Model, *, device: str, threads: int) -> None:
        if device == "cuda" and not torch.cuda.is_available():
            raise ModelError(f"CUDA was asked for, but torch {torch.__version__} finds no GPU")
        if device == "cpu":
            torch.set_num_threads(threads)
        self._device = torch.device(device)
        self._network = load_network(model).to(self._device)
        self.description = f"torch float32 on {torch.cuda.get_device_name() if device == 'cuda' else 'the CPU'}"

    @torch.inference_mode()
    def __call__(self, image: np.ndarray) -> Maps:
        """The maps of one encoded image."""
        outputs = self._network(torch.from_numpy(image).to(self._device)[None].float())
        return Maps(*(output[0].contiguous().cpu().numpy() for output in outputs))
