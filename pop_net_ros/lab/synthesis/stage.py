"""A camera above the origin of a y-up world, looking along -z."""

import numpy as np

from pop_net_ros.lab.synthesis.meshes import Mesh, sheet
from pop_net_ros.lab.synthesis.rendering import NOBODY, Canvas
from pop_net_ros.sensors.pinhole import Pinhole

FLOOR = sheet(np.array([[[x, 0.0, z] for x in (-30, 30)] for z in (-30, 30)]))


def yaw(angle: float) -> np.ndarray:
    """The rotation about the vertical that turns +z toward +x."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])


class Stage:
    """Draws world meshes on a canvas. Angles are in radians; a positive pitch looks down."""

    def __init__(self, view: Pinhole, *, height: float, pitch: float, roll: float = 0.0) -> None:
        self.canvas, self.height = Canvas(view), height
        down, forward = np.array([0, -np.cos(pitch), np.sin(pitch)]), np.array([0, -np.sin(pitch), -np.cos(pitch)])
        right = np.array([1.0, 0, 0])
        cos, sin = np.cos(roll), np.sin(roll)
        self._rotation = np.array([cos * right + sin * down, cos * down - sin * right, forward])
        self._shift = -height * self._rotation[:, 1]

    def draw(self, mesh: Mesh, owner: int = NOBODY) -> None:
        """Add a mesh that is in world coordinates."""
        self.canvas.draw(mesh.moved(self._rotation, self._shift), owner)

    def to_camera(self, points: np.ndarray) -> np.ndarray:
        """World points in the optical frame."""
        return points @ self._rotation.T + self._shift

    def sees(self, points: np.ndarray) -> np.ndarray:
        """Which world points fall inside the image."""
        return self.canvas.view.locate(self.to_camera(points))[1]

    def floor_spot(self, across: float, distance: float) -> np.ndarray:
        """The point on the floor `distance` ahead, at a share of the image's width."""
        view = self.canvas.view
        x, _, z = view.ray(across * view.width, view.height / 2) @ self._rotation
        return np.array([x / max(-z, 0.3), 0, -1]) * distance

    @staticmethod
    def heading_to_camera(spot: np.ndarray) -> float:
        """The yaw that makes something on that spot face the camera."""
        return float(np.arctan2(-spot[0], -spot[2]))
