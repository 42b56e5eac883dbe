"""From a camera's pixels back to directions."""

from functools import lru_cache

import cv2
import numpy as np

from pop_net_ros.sensors.camera import Camera

_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 0.01)  # steps, and pixels
_undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)  # OpenCV 5 merged the two


@lru_cache(maxsize=4)
def pixel_rays(camera: Camera) -> np.ndarray:
    """(rows, columns, 2) float32: the x and y of the point that each pixel shows at a depth of one metre."""
    v, u = np.indices((camera.height, camera.width), np.float32)
    pixels = np.stack([u, v], axis=-1).reshape(-1, 1, 2)
    coefficients = np.array(camera.coefficients)
    if camera.fisheye:
        rays = cv2.fisheye.undistortPoints(pixels, camera.matrix, coefficients)
    else:
        rays = _undistort(pixels, camera.matrix, coefficients, R=np.eye(3), P=np.eye(3), criteria=_UNTIL)
    return rays.reshape(camera.height, camera.width, 2)
