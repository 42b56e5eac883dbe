"""The canonical view: every camera, seen as one ideal camera of one focal length."""

from functools import lru_cache

import cv2
import numpy as np

from pop_net_ros.errors import SensorError
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.pinhole import Pinhole

ROTATIONS = (0, 90, 180, 270)
_MULTIPLE = 32  # the network's coarsest stride
_WIDEST = 1.76  # tangent of 60 degrees and a little: a flat image of a wider view is mostly stretch


class CanonicalView:
    """One remap that removes a camera's distortion, turns it clockwise by `rotation` and scales it to `focal`."""

    def __init__(self, camera: Camera, focal: float, rotation: int = 0) -> None:
        if rotation not in ROTATIONS:
            raise SensorError(f"rotation must be 0, 90, 180 or 270 degrees, not {rotation}")
        self.camera = camera
        # Points in this view's frame, as rows, times this are in the camera's.
        self.to_camera = np.linalg.matrix_power([[0, -1, 0], [1, 0, 0], [0, 0, 1]], rotation // 90).astype(float)
        low, high = np.sort(np.array(_field_of_view(camera)) @ self.to_camera[:2, :2].T, axis=0)
        # Rounding to the stride may trim a sliver from each side rather than add a blank band.
        width, height = (
            (_MULTIPLE * np.maximum(np.ceil((high - low) * focal / _MULTIPLE - 0.1), 1)).astype(int).tolist()
        )
        cx, cy = ((np.array([width, height]) - 1 - (high + low) * focal) / 2).tolist()
        self.pinhole = Pinhole(width, height, focal, cx, cy)
        v, u = np.indices((height, width))
        rays = np.stack([(u - cx) / focal, (v - cy) / focal, np.ones(u.shape)], axis=-1)
        source = np.rint(camera.project(rays @ self.to_camera)).clip(-1, 32767).astype(np.int16)
        source[np.hypot(rays[..., 0], rays[..., 1]) > camera.reach] = -1
        self._source = source

    def warp(self, depth: np.ndarray) -> np.ndarray:
        """The depth image in this view. Nearest neighbour: a blend of two surfaces lies on neither."""
        self.camera.check_fits(depth)
        return cv2.remap(depth, self._source, None, cv2.INTER_NEAREST)


canonical_view = lru_cache(maxsize=8)(CanonicalView)


def _field_of_view(camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """The least and greatest (x, y) tangents that the image holds, along its central row and column."""
    tangents = np.linspace(-1, 1, 4001) * min(_WIDEST, camera.reach)
    limits = []
    for axis, size in enumerate((camera.width, camera.height)):
        pixels = camera.project(np.outer(tangents, np.eye(3)[axis]) + np.array([0, 0, 1]))[:, axis]
        limits.append(np.interp([-0.5, size - 0.5], pixels, tangents))
    low, high = np.transpose(limits)
    return low, high
