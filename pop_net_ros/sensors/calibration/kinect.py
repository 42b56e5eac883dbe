"""The Azure Kinect's factory calibration, which describes each whole sensor and no one mode."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.files import validated
from pop_net_ros.core.transform import Transform
from pop_net_ros.sensors.calibration.stated import Calibration, Size

_DEPTH = "CALIBRATION_CameraPurposeDepth"
_COLOR = "CALIBRATION_CameraPurposePhotoVideo"
_USUAL_MODE = (640, 576)  # NFOV_UNBINNED, the default of k4arecorder


class _Mode(NamedTuple):
    """The sensor is scaled to a width, and the image is cut out of that."""

    purpose: str
    scaled_width: int
    left: int
    top: int


# By the image's size. The numbers are those of the SDK's mode_specific_calibration.c.
_MODES = {
    (320, 288): _Mode(_DEPTH, 512, 96, 90),
    (640, 576): _Mode(_DEPTH, 1024, 192, 180),
    (512, 512): _Mode(_DEPTH, 512, 0, 0),
    (1024, 1024): _Mode(_DEPTH, 1024, 0, 0),
    (1280, 720): _Mode(_COLOR, 1280, 0, 120),
    (1920, 1080): _Mode(_COLOR, 1920, 0, 180),
    (2560, 1440): _Mode(_COLOR, 2560, 0, 240),
    (2048, 1536): _Mode(_COLOR, 2048, 0, 0),
    (3840, 2160): _Mode(_COLOR, 3840, 0, 360),
    (4096, 3072): _Mode(_COLOR, 4096, 0, 0),
}


@dataclass(frozen=True)
class _Intrinsics:
    ModelParameters: Annotated[list[float], Field(min_length=14)]


@dataclass(frozen=True)
class _Pose:
    Rotation: Annotated[list[float], Field(min_length=9, max_length=9)]
    Translation: tuple[float, float, float]  # metres


@dataclass(frozen=True)
class _Sensor:
    Purpose: str
    Intrinsics: _Intrinsics
    Rt: _Pose  # takes points from the depth camera's frame to this one's
    SensorWidth: Annotated[int, Field(gt=0)]
    SensorHeight: Annotated[int, Field(gt=0)]


@dataclass(frozen=True)
class _Device:
    Cameras: list[_Sensor]


def kinect_calibration(document: Any, size: Size | None) -> Calibration:
    """The calibration of the camera and mode that make images of a size; by default, NFOV_UNBINNED depth.

    Raises:
        SensorError: If no mode has that size, or the file lacks that camera.
    """
    width, height = size or _USUAL_MODE
    mode = _MODES.get((width, height))
    if mode is None:
        raise SensorError(f"is an Azure Kinect's calibration, and that camera makes no images of {width}x{height}")
    sensor = next((sensor for sensor in validated(document, _Device).Cameras if sensor.Purpose == mode.purpose), None)
    if sensor is None:
        raise SensorError(f"has no camera whose purpose is {mode.purpose}")

    # The first four are shares of the sensor's sides, measured from the corner of its first pixel.
    cx, cy, fx, fy, k1, k2, k3, k4, k5, k6, _, _, p2, p1, *_ = sensor.Intrinsics.ModelParameters
    scaled_height = mode.scaled_width * sensor.SensorHeight / sensor.SensorWidth
    top: float = mode.top
    if mode.purpose == _COLOR:
        # Early units were calibrated on the middle 16:9 of the 4:3 sensor.
        top -= (mode.scaled_width * 3 / 4 - scaled_height) / 2
    matrix = [
        *(fx * mode.scaled_width, 0, cx * mode.scaled_width - mode.left - 0.5),
        *(0, fy * scaled_height, cy * scaled_height - top - 0.5),
        *(0, 0, 1),
    ]
    from_depth = None
    if mode.purpose == _COLOR:
        from_depth = Transform.checked(np.reshape(sensor.Rt.Rotation, (3, 3)), np.array(sensor.Rt.Translation))
    return Calibration((width, height), matrix, (k1, k2, p1, p2, k3, k4, k5, k6), from_depth=from_depth)
