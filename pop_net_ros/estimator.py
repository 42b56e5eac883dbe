"""From one depth image to the people in it."""

import logging
from os import PathLike

import numpy as np

from pop_net_ros.decoding.decoder import decode
from pop_net_ros.decoding.settings import Settings
from pop_net_ros.errors import PopNetError
from pop_net_ros.people import Person
from pop_net_ros.runtime.engines import open_engine
from pop_net_ros.runtime.model import Model
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import canonical_view
from pop_net_ros.sensors.encoding import encode_depth
from pop_net_ros.sensors.images import to_millimetres

DEFAULT_CONFIDENCE = Settings().min_confidence
_log = logging.getLogger("pop_net_ros")


class PoseEstimator:
    """Finds every person's 3D skeleton. Use one estimator in one thread at a time.

    Args:
        model: A shipped model's name, or a model folder.
        device: "auto", "cpu", "cuda" or "reference".
        threads: CPU threads for the network.
        min_confidence: Lower finds more people, and more things that are not people.
    """

    def __init__(
        self,
        model: str | PathLike[str] = "depth",
        *,
        device: str = "auto",
        threads: int = 1,
        min_confidence: float = DEFAULT_CONFIDENCE,
    ) -> None:
        if not 0 < min_confidence < 1:
            raise PopNetError(f"min_confidence must lie between 0 and 1, not {min_confidence}")
        self.model = Model.open(model)
        self.engine = open_engine(self.model, device, threads)
        self.settings = Settings(min_confidence=float(min_confidence))
        self.description = f"Model '{model}': {self.engine.description}"
        _log.info(self.description)

    def estimate(self, depth: np.ndarray, camera: Camera, *, rotation: int = 0) -> list[Person]:
        """The people in an image of uint16 millimetres or float metres, most confident first.

        `rotation` is the clockwise turn, in degrees, that would bring the image upright.
        """
        view = canonical_view(camera, self.model.manifest.focal, rotation)
        canonical = view.warp(to_millimetres(depth))
        poses = decode(self.engine(encode_depth(canonical)), canonical, view.pinhole, self.settings)
        positions = poses.positions @ view.to_camera
        rows = zip(positions, camera.project(positions), poses.confidence.tolist(), *poses[2:], strict=True)
        return [Person(*row) for row in rows]

    def warm_up(self) -> None:
        """Load the compiled decoder now, so that the first real frame does not wait for it."""
        self.estimate(np.zeros((64, 64), np.uint16), Camera(64, 64, 200, 200, 32, 32))
