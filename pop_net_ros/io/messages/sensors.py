"""Images, calibrations and point clouds."""

from typing import Any

import numpy as np

from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import BONES
from pop_net_ros.io.messages.types import MessageTypes
from pop_net_ros.sensors.camera import Camera

_FLOAT32 = 7
_ALONG = np.linspace(0, 1, 10)[:, None, None, None]  # a point at least every 6 cm on the longest bone


def image_message(types: MessageTypes, header: Any, image: np.ndarray) -> Any:
    """An Image of uint16 millimetres or of RGB."""
    data = np.ascontiguousarray(image).view(np.uint8).ravel()
    return types["sensor_msgs/Image"](
        header=header,
        height=image.shape[0],
        width=image.shape[1],
        encoding="16UC1" if image.ndim == 2 else "rgb8",
        step=len(data) // image.shape[0],
        data=types.sequence(data),
    )


def camera_message(types: MessageTypes, header: Any, camera: Camera) -> Any:
    """A CameraInfo."""
    return types["sensor_msgs/CameraInfo"](
        header=header,
        height=camera.height,
        width=camera.width,
        distortion_model=camera.distortion_model,
        d=types.sequence(np.array(camera.coefficients)),
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=(camera.matrix @ np.eye(3, 4)).ravel(),
    )


def cloud_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """A PointCloud2 of points along everybody's bones."""
    ends = np.reshape([track.positions[np.array(BONES)] for track in observation.people], (-1, len(BONES), 2, 3))
    points = (ends[:, :, 0] * (1 - _ALONG) + ends[:, :, 1] * _ALONG).reshape(-1, 3).astype("<f4")
    field = types["sensor_msgs/PointField"]
    return types["sensor_msgs/PointCloud2"](
        header=header,
        height=1,
        width=len(points),
        fields=[field(name=name, offset=4 * axis, datatype=_FLOAT32, count=1) for axis, name in enumerate("xyz")],
        point_step=12,
        row_step=points.nbytes,
        data=types.sequence(points.ravel().view(np.uint8)),
        is_dense=True,
    )
