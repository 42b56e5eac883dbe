"""The floor, as a camera has found it."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.core.transform import Transform

FLOOR_FRAME = "detected_floor"  # robots often have a frame named `floor` of their own
_STRAIGHT_DOWN = 0.95  # the sine of a camera's pitch, beyond which its axis gives no heading


class Floor(NamedTuple):
    """A plane, in the camera's optical frame unless it is said otherwise.

    Attributes:
        normal: (3,) the upward unit vector.
        height: Metres by which the frame's origin, which is the camera, lies above it.
    """

    normal: np.ndarray
    height: float

    def heights(self, points: np.ndarray) -> np.ndarray:
        """How many metres points (..., 3) lie above the floor."""
        return np.asarray(points @ self.normal + self.height)

    def moved(self, transform: Transform) -> "Floor":
        """The same floor, in the frame that a transform leads to."""
        normal = transform.rotation @ self.normal
        return Floor(normal, float(self.height - normal @ transform.translation))

    def from_camera(self) -> Transform:
        """Takes points to the floor's frame: on the floor under the camera, with z up and x the way that it looks."""
        looks_down = abs(self.normal[2]) > _STRAIGHT_DOWN
        ahead = np.array([0.0, -1.0, 0.0] if looks_down else [0.0, 0.0, 1.0])
        forward = ahead - (ahead @ self.normal) * self.normal
        forward /= np.linalg.norm(forward)
        axes = np.array([forward, np.cross(self.normal, forward), self.normal])
        return Transform(axes, np.array([0.0, 0.0, self.height]))


def is_floor_frame(name: str) -> bool:
    """Whether a frame's name is that of the detected floor, with or without a prefix."""
    return name.endswith(FLOOR_FRAME)
