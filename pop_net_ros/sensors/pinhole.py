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

    def ray(self, u: float, v: float) -> np.ndarray:
        """The point one metre deep behind a pixel."""
        return np.array([(u - self.cx) / self.focal, (v - self.cy) / self.focal, 1.0])
