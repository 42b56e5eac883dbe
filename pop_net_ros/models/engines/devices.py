"""Chooses how to run a model. The engines are imported late, because torch alone costs a second and 200 MB."""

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

    description: str  # for people: the library, the precision and the hardware
    batch: int  # how many images it pays to pass at once

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, as `Detector.infer` describes them."""

    def run_second_stage(self, crops: np.ndarray, drafts: np.ndarray) -> tuple[np.ndarray, ...]:
        """The outputs of the model's second stage, which it must have, each with a row for each crop."""


def open_engine(model: Model, device: str, threads: int) -> Engine:
    """The engine that runs a model on a `Device`, with that many CPU threads.

    Raises:
        ModelError: There is no such device, CUDA was asked for and does not start, or the model lacks a file.
    """
    if device not in tuple(Device):
        raise ModelError(f"no device '{device}': choose from {', '.join(Device)}")
    if threads < 1:
        raise ModelError(f"threads must be at least 1, not {threads}")
    if device == Device.AUTO:
        return _fastest_engine(model, threads)
    if device == Device.CPU:
        return _openvino_engine(model, threads)
    if device == Device.REFERENCE:
        return _torch_engine(model, "cpu", threads)
    try:
        return _started_on_gpu(model, threads)
    except RuntimeError as error:
        raise ModelError(f"CUDA was asked for, but did not start: {error}") from error


def _fastest_engine(model: Model, threads: int) -> Engine:
    if _has_gpu():
        try:
            return _started_on_gpu(model, threads)
        except RuntimeError as error:
            first_line, _, _ = str(error).partition("\n")
            _log.warning("CUDA did not start, so the CPU is used: %s", first_line)
    if find_spec("openvino"):
        return _openvino_engine(model, threads)
    return _torch_engine(model, "cpu", threads)


def _openvino_engine(model: Model, threads: int) -> Engine:
    from pop_net_ros.models.engines.openvino_engine import OpenVinoEngine

    return OpenVinoEngine(model, threads=threads)


def _torch_engine(model: Model, device: str, threads: int) -> Engine:
    from pop_net_ros.models.engines.torch_engine import TorchEngine

    return TorchEngine(model, device=device, threads=threads)


def _started_on_gpu(model: Model, threads: int) -> Engine:
    """A CUDA engine that has run once, since most faults of a driver or a card show only then."""
    engine = _torch_engine(model, "cuda", threads)
    camera = Camera(width=64, height=64, fx=200, fy=200, cx=31.5, cy=31.5)
    size = (camera.height, camera.width)
    blank = np.zeros((*size, 3), np.uint8) if model.manifest.network.takes_color else np.zeros(size, np.uint16)
    maps = next(engine([blank], CanonicalView(camera, camera.fx)))
    if not all(np.isfinite(output).all() for output in maps):
        raise RuntimeError("the network's outputs are not finite")
    return engine


def _has_gpu() -> bool:
    """Looks for NVIDIA's driver first, so that a machine without one never imports torch."""
    try:
        ctypes.CDLL("libcuda.so.1")
        from pop_net_ros.models.engines.torch_engine import torch
    except (OSError, ImportError):
        return False
    return torch.cuda.is_available()
