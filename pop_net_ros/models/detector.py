"""One model: from an image to the people in it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from pop_net_ros.core.errors import ModelError
from pop_net_ros.models.decoding.color import decode_color, decode_orpm
from pop_net_ros.models.decoding.depth import decode_compact, decode_popnet
from pop_net_ros.models.decoding.poses import Poses
from pop_net_ros.models.decoding.refinement import Refine, Refiner, layer_shapes, unrefined
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.engines.devices import open_engine
from pop_net_ros.models.folder import Model
from pop_net_ros.models.maps import Maps
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView, canonical_view, picture_view
from pop_net_ros.sensors.pinhole import Pinhole

DECODERS: dict[str, Callable[[Maps, np.ndarray, Pinhole, Settings, Refine], Poses]] = {
    "compact": decode_compact,
    "popnet": decode_popnet,
    "color": decode_color,
    "orpm": decode_orpm,
}


class Input(NamedTuple):
    """An image for the engine, and the depth in its view, which may be empty. To a depth model they are one."""

    image: np.ndarray
    depth: np.ndarray
    view: CanonicalView


class Detector:
    """A network on its engine, with the view and the decoder of its kind."""

    def __init__(self, model: Model, device: str, threads: int) -> None:
        self.model, self.engine = model, open_engine(model, device, threads)
        self.decode = DECODERS[model.manifest.network.kind]
        weights = read_refiner(model)
        self.refine: Refine = Refiner(weights) if weights else unrefined

    def view(self, camera: Camera, rotation: int = 0) -> CanonicalView:
        """How this model looks through a camera."""
        manifest = self.model.manifest
        return (picture_view if manifest.network.takes_color else canonical_view)(camera, manifest.focal, rotation)

    def find(self, inputs: Iterable[Input], settings: Settings) -> Iterator[Poses]:
        """The poses in each, in the camera's frame."""
        for view, group in groupby(inputs, attrgetter("view")):
            images, depths, _ = zip(*group, strict=True)
            for maps, depth in zip(self.engine(images, view), depths, strict=True):
                poses = self.decode(maps, depth, view.pinhole, settings, self.refine)
                yield poses._replace(positions=poses.positions @ view.to_camera)


def read_refiner(model: Model) -> dict[str, np.ndarray] | None:
    """The layers of a model's refiner, if it has one."""
    if not model.refiner.exists():
        return None
    shapes = layer_shapes(with_depth=not model.manifest.network.takes_color)
    try:
        with np.load(model.refiner) as file:
            layers = dict(file)
    except (ValueError, EOFError, TypeError, BadZipFile) as error:
        raise ModelError(f"{model.refiner}: is damaged") from error
    if {name: layer.shape for name, layer in layers.items() if np.isfinite(layer).all()} != shapes:
        raise ModelError(f"{model.refiner}: is not a refiner for the network that model.yaml describes")
    return layers
