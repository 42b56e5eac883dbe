"""An ideal camera."""

from typing import NamedTuple

import numpy as np

_NEAREST = 1e-3  # metres; a point behind the camera counts as this far in front of it


class Pinhole(NamedTuple):
    """Square pixels and no distortion. All fields are in pixels, whose centres are at whole coordinates."""

    width: int
    height: int
    focal: float
    cx: float
    cy: float

    @property
    def matrix(self) -> np.ndarray:
        """The 3 x 3 intrinsic matrix."""
        return np.array([[self.focal, 0, self.cx], [0, self.focal, self.cy], [0, 0, 1]])

    def project(self, points: np.ndarray) -> np.ndarray:
        """Points (..., 3) in the optical frame to pixels (..., 2)."""
        pixels_per_metre = self.focal / np.maximum(points[..., 2:], _NEAREST)
        return points[..., :2] * pixels_per_metre + (self.cx, self.cy)

    def locate(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where to read an image for points (..., 3) in the optical frame.

        Returns:
            The columns and the rows (2, ...) of the nearest pixels in the image, and which points are in view (...).
        """
        pixels = np.rint(np.nan_to_num(self.project(points), nan=-1))
        size = np.array([self.width, self.height])
        in_view = ((pixels >= 0) & (pixels < size)).all(axis=-1)
        nearest = pixels.clip(0, size - 1).astype(int)
        return np.moveaxis(nearest, -1, 0), in_view

    def back_project(self, pixels: np.ndarray, depths: np.ndarray) -> np.ndarray:
        """The points (..., 3) in the optical frame that lie at depths (...) behind pixels (..., 2)."""
        z = depths[..., None]
        xy = (pixels - (self.cx, self.cy)) / self.focal * z
        return np.concatenate([xy, z], axis=-1)

    def ray(self, u: float, v: float) -> np.ndarray:
        """The point (3,) one metre deep behind a pixel."""
        return np.array([(u - self.cx) / self.focal, (v - self.cy) / self.focal, 1.0])
