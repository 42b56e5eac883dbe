"""What a camera can see at one moment."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from pop_net_ros.core.floor import Floor
from pop_net_ros.core.transform import Transform
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import UP_IN_IMAGE
from pop_net_ros.sensors.frames import Color


@dataclass(frozen=True, eq=False)
class Sight:
    """A camera, its place and its images. The tracker and the analysers are handed one with each frame.

    Attributes:
        camera: The camera that pixels refer to.
        from_camera: Takes points from its optical frame to the frame that the people are in.
        depth: (rows, columns) uint16 millimetres, 0 for no reading. None with colour alone.
        color: The picture, which tells people apart by their clothes. None with depth alone.
        floor: In the people's frame. None if it is not known.
        tf_up: (3,) the upward unit vector in the people's frame, if tf gives it.
        rotation: The clockwise degrees that bring the images upright.
    """

    camera: Camera
    from_camera: Transform = field(default_factory=Transform)
    depth: np.ndarray | None = None
    color: Color | None = None
    floor: Floor | None = None
    tf_up: np.ndarray | None = None
    rotation: int = 0

    @property
    def knows_up(self) -> bool:
        """Whether `up` is measured."""
        return self.floor is not None or self.tf_up is not None

    @cached_property
    def up(self) -> np.ndarray:
        """(3,) the upward unit vector in the people's frame: the floor's, else tf's, else that of a level camera."""
        if self.floor:
            return self.floor.normal
        if self.tf_up is not None:
            return self.tf_up
        return self.from_camera.rotation @ np.array([*UP_IN_IMAGE[self.rotation], 0.0])

    @cached_property
    def to_camera(self) -> Transform:
        """Takes points from the people's frame to the optical frame."""
        return self.from_camera.inverse()

    def pixels_of(self, points: np.ndarray) -> np.ndarray:
        """The pixels (..., 2) that show points (..., 3), which are in metres in the people's frame."""
        return self.camera.project(self.to_camera.apply(points))

    def in_view(self, points: np.ndarray) -> np.ndarray:
        """Which of such points (...) fall inside the image."""
        pixels = self.pixels_of(points)
        return ((pixels >= 0) & (pixels < (self.camera.width, self.camera.height))).all(axis=-1)
