"""Chooses how to run a model."""

import ctypes
import logging
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import Protocol

import numpy as np

from pop_net_ros.core.errors import ModelError
from pop_net_ros.core.options import Device
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView

_log = logging.getLogger("pop_net_ros")


class Engine(Protocol):
    """A model, ready to run."""

    description: str
    batch: int  # how many images it pays to pass at once

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each, valid until the next are asked for. Depth is in the view; a picture is the camera's own."""


def open_engine(model: Model, device: str, threads: int) -> Engine:
    """The engine for a `Device`. Imports are late because torch alone costs a second and 200 MB."""
    if device not in tuple(Device):
        raise ModelError(f"no device '{device}': choose from {', '.join(Device)}")
    if threads < 1:
        raise ModelError(f"threads must be at least 1, not {threads}")
    if device == Device.AUTO:
        if _has_gpu():
            try:
                return _started_on_gpu(model, threads)
            except RuntimeError as error:
                _log.warning("CUDA did not start, so the CPU is used: %s", str(error).partition("\n")[0])
        device = Device.CPU if find_spec("openvino") else Device.REFERENCE
    if device == Device.CUDA:
        try:
            return _started_on_gpu(model, threads)
        except RuntimeError as error:
            raise ModelError(f"CUDA was asked for, but did not start: {error}") from error
    if device == Device.CPU:
        from pop_net_ros.models.engines.openvino_engine import OpenVinoEngine

        return OpenVinoEngine(model, threads=threads)
    from pop_net_ros.models.engines.torch_engine import TorchEngine

    return TorchEngine(model, device="cpu", threads=threads)


def _started_on_gpu(model: Model, threads: int) -> Engine:
    """Most faults of a driver or a card show only once something runs."""
    from pop_net_ros.models.engines.torch_engine import TorchEngine

    engine, shape = TorchEngine(model, device="cuda", threads=threads), model.manifest.network
    blank = np.zeros((64, 64, 3), np.uint8) if shape.takes_color else np.zeros((64, 64), np.uint16)
    outputs = next(engine([blank], CanonicalView(Camera(64, 64, 200, 200, 31.5, 31.5), 200)))
    if not all(np.isfinite(output).all() for output in outputs):
        raise RuntimeError("the network's outputs are not finite")
    return engine


def _has_gpu() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
        from pop_net_ros.models.engines.torch_engine import torch
    except (OSError, ImportError):
        return False
    return torch.cuda.is_available()
