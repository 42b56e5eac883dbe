"""The canonical view: every camera, seen as one ideal camera of one focal length."""

from functools import cached_property, lru_cache

import cv2
import numpy as np

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.pinhole import Pinhole

ROTATIONS = (0, 90, 180, 270)
_MULTIPLE = 32  # the network's coarsest stride
_OUTSIDE = -64
_PICTURE_SIDE = 1.2  # a picture's shorter side, in focal lengths of the model
_WIDEST_PICTURE = 2.4  # the longer side over that, at most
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
        self.source_pixels = camera.project(rays @ self.to_camera).clip(_OUTSIDE, 32767)
        self.source_pixels[np.hypot(rays[..., 0], rays[..., 1]) > camera.reach] = _OUTSIDE
        self._source = np.rint(self.source_pixels).astype(np.int16)
        self.halvings = max(0, int(np.log2(1.3 * min(camera.fx, camera.fy) / focal)))

    def warp(self, depth: np.ndarray) -> np.ndarray:
        """The depth image in this view. Nearest neighbour: a blend of two surfaces lies on neither."""
        self.camera.check_fits(depth)
        return cv2.remap(depth, self._source, None, cv2.INTER_NEAREST)

    def warp_picture(self, picture: np.ndarray) -> np.ndarray:
        """The colour image in this view. It is halved until it is near that size, or fine detail would alias."""
        for _ in range(self.halvings):
            picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return cv2.remap(picture, *self._picture_source, cv2.INTER_LINEAR)

    @cached_property
    def _picture_source(self) -> tuple[np.ndarray, np.ndarray]:
        return cv2.convertMaps(
            ((self.source_pixels + 0.5) / 2**self.halvings - 0.5).astype(np.float32), None, cv2.CV_16SC2
        )


canonical_view = lru_cache(maxsize=8)(CanonicalView)


@lru_cache(maxsize=8)
def picture_view(camera: Camera, focal: float, rotation: int = 0) -> CanonicalView:
    """The view for a colour model. A picture has no metres to keep, so every lens gets about as many pixels."""
    short, long = np.sort(np.ptp(_field_of_view(camera), axis=0))
    return CanonicalView(camera, float(_PICTURE_SIDE * focal / max(short, long / _WIDEST_PICTURE)), rotation)


def _field_of_view(camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """The least and greatest (x, y) tangents that the image holds, along its central row and column."""
    tangents = np.linspace(-1, 1, 4001) * min(_WIDEST, camera.reach)
    limits = []
    for axis, size in enumerate((camera.width, camera.height)):
        pixels = camera.project(np.outer(tangents, np.eye(3)[axis]) + np.array([0, 0, 1]))[:, axis]
        limits.append(np.interp([-0.5, size - 0.5], pixels, tangents))
    low, high = np.transpose(limits)
    return low, high
