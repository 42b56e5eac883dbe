"""An ideal camera."""

from typing import NamedTuple

import numpy as np


class Pinhole(NamedTuple):
    """Square pixels and no distortion. Pixel centres are at whole coordinates."""

    width: int
    height: int
    focal: float
    cx: float
    cy: float

    def project(self, points: np.ndarray) -> np.ndarray:
        """Points (..., 3) in the optical frame to pixels (..., 2)."""
        return points[..., :2] * (self.focal / np.maximum(points[..., 2:], 1e-3)) + (self.cx, self.cy)

    @property
    def matrix(self) -> np.ndarray:
        """The 3 x 3 intrinsic matrix."""
        return np.array([[self.focal, 0, self.cx], [0, self.focal, self.cy], [0, 0, 1]])

    def locate(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The columns and the rows (2, ...) of the nearest pixels in the image, and which points are in view."""
        pixels, size = np.rint(np.nan_to_num(self.project(points), nan=-1)), np.array(self[:2])
        return np.moveaxis(pixels.clip(0, size - 1).astype(int), -1, 0), ((pixels >= 0) & (pixels < size)).all(axis=-1)

    def back_project(self, pixels: np.ndarray, depths: np.ndarray) -> np.ndarray:
        """The points (..., 3) that lie at those depths behind pixels (..., 2)."""
        return np.concatenate([(pixels - (self.cx, self.cy)) / self.focal * depths[..., None], depths[..., None]], -1)

    def ray(self, u: float, v: float) -> np.ndarray:
        """The point one metre deep behind a pixel."""
        return np.array([(u - self.cx) / self.focal, (v - self.cy) / self.focal, 1.0])
