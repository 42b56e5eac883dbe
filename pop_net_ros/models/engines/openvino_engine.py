"""Runs a model's int8 export on the CPU."""

from collections.abc import Iterator, Sequence

import numpy as np

from pop_net_ros.core.errors import ModelError
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.sensors.canonical import CanonicalView


class OpenVinoEngine:
    """An `Engine` that compiles the network for the size of image at hand: a fixed shape is much the fastest.

    Raises:
        ModelError: The model has no int8 export, or a damaged one.
    """

    batch = 1

    def __init__(self, model: Model, *, threads: int) -> None:
        if not model.int8.exists():
            raise ModelError(f"{model.folder}: has no {model.int8.name}; run `pop-net export {model.folder}`")
        self._family = model.manifest.network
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
        self._compiled_shape: tuple[int, ...] = ()
        self._request: ov.InferRequest = None
        noun = "thread" if threads == 1 else "threads"
        self.description = f"OpenVINO int8 on the CPU, {threads} {noun}"

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, one at a time."""
        for image in images:
            canonical = view.warp_picture(image) if self._family.takes_color else image
            yield self.infer(self._family.encode(canonical))

    def infer(self, encoded: np.ndarray) -> Maps:
        """The maps of one input (rows, columns, channels) from `Family.encode`, valid until the next call."""
        if encoded.shape != self._compiled_shape:
            self._compile(encoded.shape)
        outputs = self._request.infer(encoded[None], share_inputs=True, share_outputs=True)
        return tuple(batch[0] for batch in outputs.to_tuple())

    def _compile(self, shape: tuple[int, ...]) -> None:
        # The old network goes first: two compiled ones at once would set the peak of memory.
        self._request = None
        self._compiled_shape = ()
        self._network.reshape([1, *shape])
        self._request = self._core.compile_model(self._network, "CPU", self._config).create_infer_request()
        self._compiled_shape = shape
