"""One model: from an image to the people in it."""

from collections.abc import Callable

import numpy as np

from pop_net_ros.decoding.color import decode_color, decode_orpm
from pop_net_ros.decoding.depth import decode_compact, decode_popnet
from pop_net_ros.decoding.poses import Poses
from pop_net_ros.decoding.settings import Settings
from pop_net_ros.maps import Maps
from pop_net_ros.runtime.engines import open_engine
from pop_net_ros.runtime.inputs import ENCODERS
from pop_net_ros.runtime.model import Model
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import CanonicalView, canonical_view, picture_view
from pop_net_ros.sensors.pinhole import Pinhole

DECODERS: dict[str, Callable[[Maps, np.ndarray, Pinhole, Settings], Poses]] = {
    "compact": decode_compact,
    "popnet": decode_popnet,
    "color": decode_color,
    "orpm": decode_orpm,
}


class Detector:
    """A network on its engine, with the view, the input and the decoder of its kind."""

    def __init__(self, model: Model, device: str, threads: int) -> None:
        self.model, self.engine = model, open_engine(model, device, threads)
        self.encode, self.decode = ENCODERS[model.manifest.network.kind], DECODERS[model.manifest.network.kind]

    def view(self, camera: Camera, rotation: int = 0) -> CanonicalView:
        """How this model looks through a camera."""
        manifest = self.model.manifest
        return (picture_view if manifest.network.takes_color else canonical_view)(camera, manifest.focal, rotation)

    def find(self, image: np.ndarray, depth: np.ndarray, view: CanonicalView, settings: Settings) -> Poses:
        """Poses in the camera's frame. `image` and `depth` are in the view, and are one for a depth model."""
        poses = self.decode(self.engine(self.encode(image)), depth, view.pinhole, settings)
        return poses._replace(positions=poses.positions @ view.to_camera)
