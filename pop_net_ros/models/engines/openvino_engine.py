"""Runs a model's int8 export on the CPU."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from pop_net_ros.core.errors import ModelError
from pop_net_ros.models.engines.no_telemetry import openvino as ov
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.second_stage.layout import OUTPUT_SHAPES
from pop_net_ros.sensors.canonical import CanonicalView

# One for the process. Each core gives its thread a stack for signals, and puts the last one back when it goes. If two
# go out of order, the thread is left with a freed stack, and the next signal, such as Ctrl-C, is a segmentation fault.
CORE = ov.Core()


def compile_options(threads: int) -> dict[str, object]:
    """How every network is compiled."""
    return {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "f32",  # for the layers that are not int8
        "ENABLE_CPU_PINNING": False,  # or every node on the robot takes the same core
    }


class OpenVinoEngine:
    """An `Engine` that runs one image, and one crop, at a time.

    Raises:
        ModelError: The model has no int8 export, or a damaged one.
    """

    batch = 1

    def __init__(self, model: Model, *, threads: int) -> None:
        self._family = model.manifest.network
        self._first_stage = _Network(model.first_stage.int8, threads)
        self._second_stage = _Network(model.second_stage.int8, threads) if model.manifest.second_stage else None
        noun = "thread" if threads == 1 else "threads"
        self.description = f"OpenVINO int8 on the CPU, {threads} {noun}"

    def __call__(self, images: Sequence[np.ndarray], view: CanonicalView) -> Iterator[Maps]:
        """The maps of each image, one at a time."""
        for image in images:
            canonical = view.warp_picture(image) if self._family.takes_color else image
            yield self._first_stage.infer(self._family.encode(canonical))

    def run_second_stage(self, crops: np.ndarray, drafts: np.ndarray) -> tuple[np.ndarray, ...]:
        """The second stage's outputs for the crops and their drafts."""
        assert self._second_stage
        self._second_stage.prepare(crops.shape[1:])  # with no crops too, so that a warm-up compiles it
        batches = tuple(np.empty((len(crops), *shape), np.float32) for shape in OUTPUT_SHAPES)
        for index, crop in enumerate(crops):
            for batch, output in zip(batches, self._second_stage.infer(crop, drafts[index]), strict=True):
                batch[index] = output
        return batches


class _Network:
    """One exported network. It is compiled for the size of input at hand, since a fixed shape is much the fastest."""

    def __init__(self, path: Path, threads: int) -> None:
        remedy = f"run `pop-net export {path.parent}`"
        if not path.exists():
            raise ModelError(f"{path.parent}: has no {path.name}; {remedy}")
        try:
            self._graph = CORE.read_model(path)
        except RuntimeError as error:
            raise ModelError(f"{path}: damaged, or its .bin is; {remedy}") from error
        self._config = compile_options(threads)
        self._compiled_shape: tuple[int, ...] = ()
        self._request: ov.InferRequest = None

    def prepare(self, shape: tuple[int, ...]) -> None:
        """Compile it for inputs (rows, columns, channels) of that shape, unless it already is."""
        if shape == self._compiled_shape:
            return
        # The old network goes first: two compiled ones at once would set the peak of memory.
        self._request = None
        self._compiled_shape = ()
        self._graph.reshape({0: [1, *shape]})
        self._request = CORE.compile_model(self._graph, "CPU", self._config).create_infer_request()
        self._compiled_shape = shape

    def infer(self, encoded: np.ndarray, *others: np.ndarray) -> Maps:
        """The outputs for one image and any further inputs, valid until the next call."""
        self.prepare(encoded.shape)
        outputs = self._request.infer(
            [each[None] for each in (encoded, *others)], share_inputs=True, share_outputs=True
        )
        return tuple(batch[0] for batch in outputs.to_tuple())
