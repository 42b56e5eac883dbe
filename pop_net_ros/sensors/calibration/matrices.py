"""Calibrations that state a camera matrix: those of ROS, OpenCV and Open3D."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, PositiveFloat

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import validated
from pop_net_ros.sensors.calibration.stated import Calibration, Size

# For a file that states no size, and no image to take it from. 512 x 424 is the Kinect v2's depth.
_USUAL_SIZES = (
    *((320, 240), (512, 424), (640, 360), (640, 480), (640, 576), (848, 480)),
    *((1024, 768), (1280, 720), (1280, 960), (1920, 1080), (3840, 2160)),
)
_MOST_ROWS = 16


def _numbers_of(matrix: Any) -> Any:
    """A matrix as one list, whether it is written as that, as a list of rows, or under `data`."""
    if isinstance(matrix, dict):
        matrix = matrix.get("data")
    if isinstance(matrix, list) and len(matrix) <= _MOST_ROWS and all(isinstance(row, list) for row in matrix):
        return [number for row in matrix for number in row]
    return matrix


def _called(*names: str, **options: Any) -> Any:
    return Field(validation_alias=AliasChoices(*names), **options)


_Matrix = Annotated[list[float], BeforeValidator(_numbers_of)]


class _MatrixFile(BaseModel):
    """OpenCV leaves the names to the program that calls it, so each field has several. ROS's comes first."""

    camera_matrix: _Matrix = _called("camera_matrix", "cameraMatrix", "Camera_Matrix", "CameraMatrix", "mtx", "K", "k")
    distortion: _Matrix = _called(
        *("distortion_coefficients", "distortionCoefficients", "Distortion_Coefficients", "distortion"),
        *("dist_coeffs", "dist_coeff", "distCoeffs", "DistCoeffs", "dist", "D", "d"),
    )
    projection: _Matrix = _called("projection_matrix", "projection", "P", "p", default=[])
    width: int | None = _called("image_width", "image_Width", "imageWidth", "width", default=None)
    height: int | None = _called("image_height", "image_Height", "imageHeight", "height", default=None)
    distortion_model: str = ""
    fisheye_model: bool = False  # as OpenCV's calibration sample says it


@dataclass(frozen=True)
class _Open3dFile:
    width: int
    height: int
    intrinsic_matrix: Annotated[list[float], Field(min_length=9, max_length=9)]  # column by column
    depth_scale: PositiveFloat | None = None  # steps to a metre; its RealSense recorder adds this


def matrix_calibration(document: Any, size: Size | None) -> Calibration:
    """A parsed file of ROS or OpenCV. `size` serves where it states none."""
    file = validated(document, _MatrixFile)
    if file.width is not None and file.height is not None:
        size = (file.width, file.height)
    return Calibration(
        size=size or _size_around_principal_point(file.camera_matrix),
        k=file.camera_matrix,
        d=file.distortion,
        distortion_model="equidistant" if file.fisheye_model else file.distortion_model,
        p=file.projection,
    )


def open3d_calibration(document: Any) -> Calibration:
    """A parsed PinholeCameraIntrinsic of Open3D, which has no distortion."""
    file = validated(document, _Open3dFile)
    matrix = np.reshape(file.intrinsic_matrix, (3, 3), order="F")
    depth_unit = 1 / file.depth_scale if file.depth_scale else None
    return Calibration((file.width, file.height), matrix.ravel().tolist(), depth_unit=depth_unit)


def _size_around_principal_point(matrix: list[float]) -> Size:
    """The usual size whose centre is nearest. A wrong guess does no harm: images of another size are refused."""
    if len(matrix) != 9:
        raise SensorError(f"the camera matrix has {len(matrix)} numbers, not 9")
    _, _, cx, _, _, cy, _, _, _ = matrix
    return min(_USUAL_SIZES, key=lambda size: math.dist(size, (2 * cx, 2 * cy)))
