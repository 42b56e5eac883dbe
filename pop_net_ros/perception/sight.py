"""What a camera can see at one moment."""

from dataclasses import dataclass, field

import numpy as np

from pop_net_ros.core.transform import Transform
from pop_net_ros.sensors.camera import Camera


@dataclass(frozen=True, eq=False)
class Sight:
    """A camera, its place and its depth image. The tracker and the analysers are handed one with each frame.

    Attributes:
        camera: The camera that pixels refer to.
        from_camera: Takes points from its optical frame to the frame that the people are in.
        depth: (rows, columns) uint16 millimetres, 0 for no reading. None with colour alone.
    """

    camera: Camera
    from_camera: Transform = field(default_factory=Transform)
    depth: np.ndarray | None = None

    def pixels_of(self, points: np.ndarray) -> np.ndarray:
        """The pixels (..., 2) that show points (..., 3), which are in metres in the people's frame."""
        return self.camera.project(self.from_camera.inverse().apply(points))
