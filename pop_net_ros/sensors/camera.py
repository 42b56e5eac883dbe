"""A real camera's calibration."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import parsing
from pop_net_ros.sensors import lenses
from pop_net_ros.sensors.calibration import Calibration, Size, read_calibration

MAX_SIDE = 4096  # pixels; the Azure Kinect's largest picture
_MOST_PIXELS = 25 * MAX_SIDE  # for a focal length or a principal point; such a lens would span about 2 degrees
_COEFFICIENTS = 8
_FISHEYE_COEFFICIENTS = 4
# Drivers mislabel these models as each other, so the coefficients' count decides. The last three are librealsense's.
_RATIONAL_MODELS = (
    *("", "plumb_bob", "rational_polynomial", "radtan"),
    *("brown conrady", "modified brown conrady", "inverse brown conrady"),
)
_FISHEYE_MODELS = ("equidistant", "fisheye", "kannala_brandt", "kannala brandt4")


@dataclass(frozen=True)
class Camera:
    """A camera's intrinsics. Pixel centres are at whole coordinates.

    Args:
        width: Of the image, in pixels.
        height: Of the image, in pixels.
        fx: The focal length along a row, in pixels.
        fy: The focal length down a column, in pixels.
        cx: The principal point's column.
        cy: The principal point's row.
        distortion: OpenCV's coefficients: k1 k2 p1 p2 k3 k4 k5 k6, or fewer. For a fisheye, k1 k2 k3 k4.
        fisheye: Whether the lens follows ROS's `equidistant` model, which is OpenCV's `fisheye`.

    Raises:
        SensorError: If no camera could have these numbers.
    """

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()
    fisheye: bool = False

    def __post_init__(self) -> None:
        self._check()
        padded = (*self.distortion, *[0] * _COEFFICIENTS)[:_COEFFICIENTS]
        object.__setattr__(self, "distortion", tuple(map(float, padded)))

    def _check(self) -> None:
        intrinsics = {"fx": self.fx, "fy": self.fy, "cx": self.cx, "cy": self.cy}
        if not np.isfinite([*intrinsics.values(), *self.distortion]).all():
            raise SensorError("camera_info holds a number that is not finite")
        focal = min(self.fx, self.fy)
        if focal <= 0:
            raise SensorError(f"camera_info has a focal length of {focal:g}: the camera is not calibrated")
        check_size(self.width, self.height, "camera_info")
        if self.cx == self.cy == 0:
            raise SensorError("camera_info has no principal point: the camera is not calibrated")
        for name, pixels in intrinsics.items():
            if abs(pixels) > _MOST_PIXELS:
                raise SensorError(
                    f"camera_info has {name} = {pixels:g}, which cannot be pixels of a {self.width}x{self.height} image"
                )
        most = _FISHEYE_COEFFICIENTS if self.fisheye else _COEFFICIENTS
        if any(self.distortion[most:]):
            raise SensorError(
                f"camera_info has {len(self.distortion)} distortion coefficients; at most {most} are supported"
            )

    @classmethod
    def from_yaml(cls, path: str | PathLike[str], size: Size | None = None) -> "Camera":
        """Read a calibration file of ROS (YAML or .ini), OpenCV, Open3D or the Kinect SDK.

        Args:
            path: The file.
            size: The images' width and height. It picks the camera and mode in the Kinect SDK's file, where the
                default is 640 x 576 depth. It also serves for a file of OpenCV that states no size.

        Raises:
            SensorError: If the file cannot be read, or no camera could have its numbers.
        """
        calibration = read_calibration(Path(path), size)
        with parsing(Path(path), SensorError):
            return cls.from_calibration(calibration)

    @classmethod
    def from_message(cls, info: Any, *, rectified: bool = False) -> "Camera":
        """Read a sensor_msgs/CameraInfo, binned or cropped too.

        Args:
            info: The message, of ROS 1 or ROS 2.
            rectified: Whether the images are free of distortion already, as on an `image_rect` topic.

        Raises:
            SensorError: If no camera could have its numbers.
        """
        k, d, p = (info.K, info.D, info.P) if hasattr(info, "K") else (info.k, info.d, info.p)  # ROS 1 has capitals
        calibration = Calibration((info.width, info.height), k, d, info.distortion_model, p)
        full = cls.from_calibration(calibration, rectified=rectified)
        width, height = delivered_size(info)
        across = max(info.binning_x, 1)
        down = max(info.binning_y, 1)
        return replace(
            full,
            width=width,
            height=height,
            fx=full.fx / across,
            fy=full.fy / down,
            cx=(full.cx - info.roi.x_offset) / across,
            cy=(full.cy - info.roi.y_offset) / down,
        )

    @classmethod
    def from_calibration(cls, calibration: Calibration, *, rectified: bool = False) -> "Camera":
        """The camera of the raw images or, if they are `rectified` or only P is filled in, that of P."""
        has_projection = len(calibration.p) == 12 and calibration.p[0] > 0
        if has_projection and (rectified or not any(calibration.k[:8])):  # K's last number is 1 in any case
            matrix = np.reshape(calibration.p, (3, 4))[:, :3]
            calibration = Calibration(calibration.size, matrix.ravel().tolist())
        if len(calibration.k) != 9:
            raise SensorError(f"the camera matrix has {len(calibration.k)} numbers, not 9")
        fx, _, cx, _, fy, cy, *last_row = map(float, calibration.k)
        if last_row[0] or last_row[1]:
            raise SensorError("the camera matrix must end in 0, 0, 1: is it written column by column?")
        distortion = tuple(map(float, calibration.d))
        model = calibration.distortion_model.strip().lower()
        if any(distortion) and model not in (*_RATIONAL_MODELS, *_FISHEYE_MODELS):
            raise SensorError(
                f"the lens model '{calibration.distortion_model}' is not supported; "
                "use plumb_bob, rational_polynomial or equidistant"
            )
        fisheye = bool(distortion) and model in _FISHEYE_MODELS
        return cls(*calibration.size, fx, fy, cx, cy, distortion, fisheye)

    @property
    def matrix(self) -> np.ndarray:
        """The 3 x 3 intrinsic matrix."""
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]], float)

    @property
    def distortion_model(self) -> str:
        """ROS's name for the lens model."""
        return "equidistant" if self.fisheye else "rational_polynomial"

    @property
    def coefficients(self) -> tuple[float, ...]:
        """As many of `distortion` as `distortion_model` has."""
        return self.distortion[:_FISHEYE_COEFFICIENTS] if self.fisheye else self.distortion

    @property
    def reach(self) -> float:
        """The tangent of the widest angle that the lens model describes."""
        return lenses.reach(self.distortion, self.fisheye)

    def to_yaml(self) -> str:
        """The text of a calibration file, as ROS's tools write it."""

        def block(matrix: np.ndarray) -> dict[str, Any]:
            return {"rows": len(matrix), "cols": matrix.shape[1], "data": matrix.ravel().tolist()}

        document = {
            "image_width": self.width,
            "image_height": self.height,
            "camera_name": "camera",
            "camera_matrix": block(self.matrix),
            "distortion_model": self.distortion_model,
            "distortion_coefficients": block(np.array([self.coefficients])),
            "rectification_matrix": block(np.eye(3)),
            "projection_matrix": block(self.matrix @ np.eye(3, 4)),
        }
        return yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=200)

    def check_fits(self, image: np.ndarray) -> None:
        """Raise SensorError for an image of another size, whose pixels would be given the wrong rays."""
        rows, columns = image.shape[:2]
        self.check_size((columns, rows))

    def check_size(self, size: Size) -> None:
        """As `check_fits`, for an image's width and height."""
        width, height = size
        if (width, height) != (self.width, self.height):
            raise SensorError(f"the image is {width}x{height}, but camera_info describes {self.width}x{self.height}")

    def project(self, points: np.ndarray) -> np.ndarray:
        """Points (..., 3) in the optical frame to pixels (..., 2), finite even far outside the view."""
        flat = np.ascontiguousarray(points, np.float64).reshape(-1, 3)
        tangents = lenses.bend(flat, self.distortion, self.fisheye)
        pixels = tangents * (self.fx, self.fy) + (self.cx, self.cy)
        return pixels.reshape(*points.shape[:-1], 2)


def delivered_size(info: Any) -> Size:
    """The size of the images that a sensor_msgs/CameraInfo describes, after its cropping and binning."""
    width = (info.roi.width or info.width) // max(info.binning_x, 1)
    height = (info.roi.height or info.height) // max(info.binning_y, 1)
    return width, height


def check_size(width: int, height: int, what: str) -> None:
    """Raise SensorError for an empty or oversized image, before any memory is spent on it."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise SensorError(f"{what} is {width}x{height}; each side must be 1 to {MAX_SIDE} pixels")
