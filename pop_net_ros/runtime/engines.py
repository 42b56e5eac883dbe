"""Chooses how to run a model."""

import ctypes
from enum import Enum
from importlib.util import find_spec
from typing import Protocol

import numpy as np

from pop_net_ros.errors import ModelError
from pop_net_ros.maps import Maps
from pop_net_ros.runtime.model import Model


class Device(str, Enum):
    """Where the network runs."""

    AUTO = "auto"  # CUDA if there is a GPU, else CPU
    CPU = "cpu"  # OpenVINO, int8
    CUDA = "cuda"
    REFERENCE = "reference"  # plain torch on the CPU, float32


class Engine(Protocol):
    """A model, ready to run."""

    description: str

    def __call__(self, image: np.ndarray) -> Maps:
        """The maps of one encoded image."""


def open_engine(model: Model, device: str, threads: int) -> Engine:
    """The engine for a `Device`. Imports are late because torch alone costs a second and 200 MB."""
    if device not in tuple(Device):
        raise ModelError(f"no device '{device}': choose from {', '.join(Device)}")
    if threads < 1:
        raise ModelError(f"threads must be at least 1, not {threads}")
    if device == Device.AUTO:
        device = Device.CUDA if _has_gpu() else Device.CPU if find_spec("openvino") else Device.REFERENCE
    if device == Device.CPU:
        from pop_net_ros.runtime.openvino_engine import OpenVinoEngine

        return OpenVinoEngine(model, threads=threads)
    from pop_net_ros.runtime.torch_engine import TorchEngine

    return TorchEngine(model, device="cuda" if device == Device.CUDA else "cpu", threads=threads)


def _has_gpu() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
        from pop_net_ros.runtime.torch_engine import torch
    except (OSError, ImportError):
        return False
    return torch.cuda.is_available()
