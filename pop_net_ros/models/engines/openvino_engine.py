"""Runs a model's int8 export on the CPU."""

from collections.abc import Iterator, Sequence

import numpy as np

from pop_net_ros.core.errors import ModelError
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.sensors.canonical import CanonicalView


class OpenVinoEngine:
    """Compiles the network for the size of image at hand: a fixed shape is much the fastest."""

    batch = 1

    def __init__(self, model: Model, *, threads: int) -> None:
        if not model.int8.exists():
            raise ModelError(f"{model.folder}: has no {model.int8.name}; run `pop-net export {model.folder}`")
        self._core = ov.Core()
        try:
            self._network = self._core.read_model(model.int8)
        except RuntimeError as error:
            raise ModelError(f"{model.int8}: damaged, or its .bin is; run `pop-net export {model.folder}`") from error
        self._config = {
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": "f32",  # for the layers that are not int8
            "ENABLE_CPU_PINNING": False,  # or every node on the robot takes the same core
        }
        self._shape: tuple[int, ...] = ()
        self._request: ov.InferRequest = None
        self._encode = model.manifest.network.encode
        self.description = f"OpenVINO int8 on the CPU, {threads} thread{'s' * (threads > 1)}"

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, one at a time."""
        return (self.infer(self._encode(view.warp_picture(image) if image.ndim == 3 else image)) for image in images)

    def infer(self, image: np.ndarray) -> Maps:
        """The maps of one encoded image, valid until the next call."""
        if image.shape != self._shape:
            self._shape, self._request = (), None  # two compiled networks at once would set the peak of memory
            self._network.reshape([1, *image.shape])
            self._request = self._core.compile_model(self._network, "CPU", self._config).create_infer_request()
            self._shape = image.shape
        outputs = self._request.infer(image[None], share_inputs=True, share_outputs=True)
        return tuple(output[0] for output in outputs.to_tuple())
