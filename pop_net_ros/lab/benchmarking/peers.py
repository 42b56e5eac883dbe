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


def popnet_paper(_frames: list[Frame]) -> Call:
    """The network alone, in torch float32 at the published 224 x 224. Its weights are random."""
    torch.set_num_threads(1)
    network = Recipe.load("popnet-paper").network.build().eval().requires_grad_(False)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    return partial(network, torch.full((1, 224, 224, 1), 3.0))


def yolo(frames: list[Frame]) -> Call:
    """YOLO26n-pose's network alone, at 640 x 480 in OpenVINO int8. Its weights are random."""
    from pop_net_ros.lab.training.export import quantised, write_onnx
    from pop_net_ros.models.engines.no_telemetry import openvino as ov

    images = [picture.transpose(2, 0, 1)[None] / np.float32(255) for picture in _pictures(frames[:4])]
    with TemporaryDirectory() as folder:
        os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=folder, YOLO_VERBOSE="false")  # it calls nobody
        from ultralytics.nn.tasks import PoseModel

        network = PoseModel("yolo26n-pose.yaml", verbose=False).fuse(verbose=False).eval().requires_grad_(False)
        network.model[-1].export, network.model[-1].format = True, "onnx"
        write_onnx(network, images[0], Path(folder, "yolo.onnx"), any_size=False)
        graph = quantised(ov.Core().read_model(Path(folder, "yolo.onnx")), images)
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    request, image = ov.Core().compile_model(graph, "CPU", settings).create_infer_request(), images[0].copy()
    return lambda: request.infer(image, share_inputs=True, share_outputs=True)


def mediapipe(frames: list[Frame]) -> Call:
    """MediaPipe Pose following one person at 640 x 480. It chooses its own threads: confine it with `taskset`."""
    from mediapipe.python.solutions.pose import Pose

    pictures = _pictures(frames)
    pose, upcoming = Pose(), cycle(pictures + pictures[::-1])
    return lambda: pose.process(next(upcoming))


def _pictures(frames: list[Frame]) -> list[np.ndarray]:
    return [cv2.resize(frame.color.load()[:, 160:-160], (640, 480)) for frame in frames if frame.color]


PEERS = {"popnet-paper": popnet_paper, "YOLO26n-pose": yolo, "MediaPipe Pose": mediapipe}
