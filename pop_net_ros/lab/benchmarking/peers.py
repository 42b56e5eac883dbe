"""Other people's pose estimators, timed on one thread. They come with the `peers` extra."""

import os
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch

from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.sensors.frames import Frame

Call = Callable[[], object]

_WIDTH = 640  # of the pictures that the colour peers get
_HEIGHT = 480
_CALIBRATION_FRAMES = 4  # for int8; the weights are random, so more would gain nothing


def popnet_paper(_frames: list[Frame]) -> Call:
    """The network alone, in torch float32 at the published 224 x 224. Its weights are random."""
    torch.set_num_threads(1)
    network = Recipe.load("popnet-paper").network.build()
    network.eval().requires_grad_(False)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    wall = torch.full((1, 224, 224, 1), 3.0)  # metres
    return partial(network, wall)


def yolo(frames: list[Frame]) -> Call:
    """YOLO26n-pose's network alone, at 640 x 480 in OpenVINO int8. Its weights are random."""
    from pop_net_ros.lab.training.export import Inputs, quantised, write_onnx
    from pop_net_ros.models.engines.openvino_engine import CORE

    pictures = _pictures(frames[:_CALIBRATION_FRAMES])
    inputs = [picture.transpose(2, 0, 1)[None] / np.float32(255) for picture in pictures]  # each (1, 3, rows, columns)
    samples: list[Inputs] = [(image,) for image in inputs]
    with TemporaryDirectory() as folder:
        onnx_file = Path(folder, "yolo.onnx")
        write_onnx(_yolo_network(folder), samples[0], onnx_file, any_size=False)
        graph = quantised(CORE.read_model(onnx_file), samples)
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    request = CORE.compile_model(graph, "CPU", settings).create_infer_request()
    contiguous = inputs[0].copy()
    return partial(request.infer, contiguous, share_inputs=True, share_outputs=True)


def mediapipe(frames: list[Frame]) -> Call:
    """MediaPipe Pose following one person at 640 x 480. It chooses its own threads: confine it with `taskset`.

    The `peers` extra brings it on Python 3.12 and older only: pyproject.toml says why.
    """
    from mediapipe.python.solutions.pose import Pose

    pictures = _pictures(frames)
    there_and_back = cycle(pictures + pictures[::-1])  # a jump would make it search for the person again
    pose = Pose()
    return lambda: pose.process(next(there_and_back))


def _yolo_network(settings_folder: str) -> torch.nn.Module:
    os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=settings_folder, YOLO_VERBOSE="false")  # it calls nobody
    from ultralytics.nn.tasks import PoseModel

    network = PoseModel("yolo26n-pose.yaml", verbose=False).fuse(verbose=False)
    head = network.model[-1]
    head.export = True
    head.format = "onnx"
    return network.eval().requires_grad_(False)


def _pictures(frames: list[Frame]) -> list[np.ndarray]:
    """The middle of each colour image, as (480, 640, 3) uint8."""
    pictures = []
    for frame in frames:
        if frame.color:
            picture = frame.color.load()
            rows, columns = picture.shape[:2]
            margin = (columns - rows * _WIDTH // _HEIGHT) // 2
            pictures.append(cv2.resize(picture[:, margin : columns - margin], (_WIDTH, _HEIGHT)))
    return pictures


PEERS = {"popnet-paper": popnet_paper, "YOLO26n-pose": yolo, "MediaPipe Pose": mediapipe}
