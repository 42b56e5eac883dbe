"""A real camera's calibration."""

from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numba import njit

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import read_document

MAX_SIDE = 4096
_LENS_MODELS = ("plumb_bob", "rational_polynomial", "")


@dataclass(frozen=True)
class _Matrix:
    data: list[float]


@dataclass(frozen=True)
class _CalibrationFile:
    image_width: int
    image_height: int
    camera_matrix: _Matrix
    distortion_coefficients: _Matrix
    distortion_model: str = ""


@dataclass(frozen=True)
class Camera:
    """Intrinsics in pixels, and OpenCV's distortion coefficients: k1 k2 p1 p2 k3 k4 k5 k6, or fewer."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        """Refuse a calibration that no camera could have, and pad the coefficients to eight."""
        if not np.isfinite([self.fx, self.fy, self.cx, self.cy, *self.distortion]).all():
            raise SensorError("camera_info holds a number that is not finite")
        if min(self.fx, self.fy) <= 0:
            raise SensorError(
                f"camera_info has a focal length of {min(self.fx, self.fy):g}: the camera is not calibrated"
            )
        check_size(self.width, self.height, "camera_info")
        if self.cx == self.cy == 0:
            raise SensorError("camera_info has no principal point: the camera is not calibrated")
        if any(self.distortion[8:]):
            raise SensorError(
                f"camera_info has {len(self.distortion)} distortion coefficients; at most 8 are supported"
            )
        object.__setattr__(self, "distortion", tuple(map(float, (*self.distortion, *[0] * 8)[:8])))

    @classmethod
    def from_yaml(cls, path: str | PathLike[str]) -> "Camera":
        """Read the file that ROS's calibration tools write."""
        file = read_document(Path(path), _CalibrationFile, SensorError)
        matrices = file.camera_matrix.data, file.distortion_coefficients.data
        try:
            return cls._from_matrices(file.image_width, file.image_height, *matrices, file.distortion_model)
        except SensorError as error:
            raise SensorError(f"{path}: {error}") from error

    @classmethod
    def from_message(cls, info: Any, *, rectified: bool = False) -> "Camera":
        """Read a sensor_msgs/CameraInfo, binned or cropped too. `rectified` is for `image_rect` topics."""
        k, d, p = (info.K, info.D, info.P) if hasattr(info, "K") else (info.k, info.d, info.p)  # ROS 1 has capitals
        if rectified and p[0] > 0:
            k, d = np.reshape(p, (3, 4))[:, :3].ravel(), ()
        full = cls._from_matrices(info.width, info.height, k, d, info.distortion_model if len(d) else "")
        roi, across, down = info.roi, max(info.binning_x, 1), max(info.binning_y, 1)
        return cls(
            (roi.width or full.width) // across,
            (roi.height or full.height) // down,
            full.fx / across,
            full.fy / down,
            (full.cx - roi.x_offset) / across,
            (full.cy - roi.y_offset) / down,
            full.distortion,
        )

    @classmethod
    def _from_matrices(cls, width: int, height: int, matrix: Any, distortion: Any, model: str) -> "Camera":
        if len(matrix) != 9:
            raise SensorError(f"the camera matrix has {len(matrix)} numbers, not 9")
        fx, _, cx, _, fy, cy, *last_row = map(float, matrix)
        if last_row[0] or last_row[1]:
            raise SensorError("the camera matrix must end in 0, 0, 1: is it written column by column?")
        # Drivers mislabel these two models as each other, so the coefficients' count decides.
        if model not in _LENS_MODELS and (model == "equidistant" or any(map(float, distortion))):
            raise SensorError(f"the lens model '{model}' is not supported; use plumb_bob or rational_polynomial")
        return cls(width, height, fx, fy, cx, cy, tuple(map(float, distortion)))

    @property
    def matrix(self) -> np.ndarray:
        """The 3 x 3 intrinsic matrix."""
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])

    def to_yaml(self) -> str:
        """The text that `from_yaml` reads."""

        def block(matrix: np.ndarray) -> dict[str, Any]:
            return {"rows": len(matrix), "cols": matrix.shape[1], "data": matrix.ravel().tolist()}

        document = {
            "image_width": self.width,
            "image_height": self.height,
            "camera_name": "camera",
            "camera_matrix": block(self.matrix),
            "distortion_model": "rational_polynomial",
            "distortion_coefficients": block(np.array([self.distortion])),
            "rectification_matrix": block(np.eye(3)),
            "projection_matrix": block(self.matrix @ np.eye(3, 4)),
        }
        return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=200)

    def check_fits(self, image: np.ndarray) -> None:
        """Refuse an image of another size: its pixels would be given the wrong rays."""
        rows, columns = image.shape[:2]
        if (columns, rows) != (self.width, self.height):
            raise SensorError(f"the image is {columns}x{rows}, but camera_info describes {self.width}x{self.height}")

    def project(self, points: np.ndarray) -> np.ndarray:
        """Points (..., 3) in the optical frame to pixels (..., 2), finite even far outside the view."""
        flat = np.ascontiguousarray(points, np.float64).reshape(-1, 3)
        pixels = _distort(flat, self.distortion, self.reach) * (self.fx, self.fy) + (self.cx, self.cy)
        return pixels.reshape(*points.shape[:-1], 2)

    @property
    def reach(self) -> float:
        """The tangent of the widest angle that the lens model describes: past it, the polynomial folds back."""
        return _reach(self.distortion)


@lru_cache(maxsize=8)
def _reach(distortion: tuple[float, ...]) -> float:
    tangents = np.linspace(0, 6, 1201)
    rays = np.stack([tangents, 0 * tangents, 1 + 0 * tangents], axis=1)
    folds = np.flatnonzero(~(np.diff(_distort(rays, distortion, np.inf)[:, 0]) > 0))
    return float(tangents[folds[0] if len(folds) else -1])


def check_size(width: int, height: int, what: str) -> None:
    """Refuse an empty or oversized image before any memory is spent on it."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise SensorError(f"{what} is {width}x{height}; each side must be 1 to {MAX_SIDE} pixels")


@njit(cache=True, error_model="numpy")
def _distort(points: np.ndarray, coefficients: tuple[float, ...], reach: float) -> np.ndarray:
    """OpenCV's rational model out to `reach`, and a straight continuation beyond."""
    k1, k2, p1, p2, k3, k4, k5, k6 = coefficients
    bent = np.empty((len(points), 2))
    for index in range(len(points)):
        z = max(points[index, 2], 1e-3)
        x, y = points[index, 0] / z, points[index, 1] / z
        beyond = max(1.0, np.sqrt(x * x + y * y) / reach)
        x, y = x / beyond, y / beyond
        r2 = x * x + y * y
        radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
        bent[index, 0] = beyond * (x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x))
        bent[index, 1] = beyond * (y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y))
    return bent
