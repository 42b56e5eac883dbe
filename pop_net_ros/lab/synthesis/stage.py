"""A camera above the origin of a y-up world, looking along -z."""

import numpy as np

from pop_net_ros.lab.synthesis.meshes import Mesh, sheet
from pop_net_ros.lab.synthesis.rendering import NOBODY, Canvas
from pop_net_ros.sensors.pinhole import Pinhole

FLOOR = sheet(np.array([[[x, 0.0, z] for x in (-30, 30)] for z in (-30, 30)]))


def yaw(angle: float) -> np.ndarray:
    """The rotation (3, 3) about the vertical that turns +z toward +x."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])


def heading_of(direction: np.ndarray) -> float:
    """The yaw that turns +z toward a direction (3,) of the world."""
    return float(np.arctan2(direction[0], direction[2]))


class Stage:
    """Draws world meshes on a canvas.

    Args:
        view: The camera's lens.
        height: Metres above the floor.
        pitch: Radians. A positive one looks down.
        roll: Radians about the optical axis.
    """

    def __init__(self, view: Pinhole, *, height: float, pitch: float, roll: float = 0.0) -> None:
        self.canvas = Canvas(view)
        self.height = height
        right = np.array([1.0, 0, 0])
        down = np.array([0, -np.cos(pitch), np.sin(pitch)])
        forward = np.array([0, -np.sin(pitch), -np.cos(pitch)])
        cos, sin = np.cos(roll), np.sin(roll)
        self._rotation = np.array([cos * right + sin * down, cos * down - sin * right, forward])
        self._shift = -height * self._rotation[:, 1]

    @classmethod
    def aimed(cls, view: Pinhole, *, height: float, dip: float, roll: float = 0.0) -> "Stage":
        """A stage whose image's middle row looks `dip` radians down, wherever the principal point lies."""
        off_centre = np.arctan2(view.height / 2 - view.cy, view.focal)
        return cls(view, height=height, pitch=dip - off_centre, roll=roll)

    def draw(self, mesh: Mesh, owner: int = NOBODY) -> None:
        """Add a mesh that is in world coordinates."""
        self.canvas.draw(mesh.moved(self._rotation, self._shift), owner)

    def to_camera(self, points: np.ndarray) -> np.ndarray:
        """World points (..., 3) in the optical frame."""
        return points @ self._rotation.T + self._shift

    def sees(self, points: np.ndarray) -> np.ndarray:
        """Which world points (..., 3) fall inside the image."""
        _, inside = self.canvas.view.locate(self.to_camera(points))
        return inside

    def ray(self, across: float, down: float) -> np.ndarray:
        """The direction (3,) in the world of the pixel at those shares of the image's width and height."""
        view = self.canvas.view
        return view.ray(across * view.width, down * view.height) @ self._rotation

    def floor_spot(self, across: float, distance: float) -> np.ndarray:
        """The point (3,) on the floor `distance` metres ahead, at a share of the image's width."""
        x, _, z = self.ray(across, 0.5)
        return np.array([x / max(-z, 0.3), 0, -1]) * distance

    def spot_under(self, across: float, down: float, level: float, farthest: float = 7.0) -> np.ndarray:
        """The point (3,) on the floor under where a pixel's ray has come down to `level` metres, or has run out."""
        ray = self.ray(across, down)
        descent = max(-ray[1], 1e-3)
        length = min(abs(self.height - level) / descent, farthest)
        return length * ray * (1, 0, 1)

    @staticmethod
    def heading_to_camera(spot: np.ndarray) -> float:
        """The yaw that makes something on that spot face the camera."""
        return heading_of(-spot)
