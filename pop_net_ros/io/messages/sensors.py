"""Images, calibrations and point clouds."""

from typing import Any

import numpy as np

from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import BONES, JOINT_COUNT
from pop_net_ros.io.messages.types import MessageTypes
from pop_net_ros.sensors.camera import Camera

_ENCODINGS = {1: "mono8", 2: "16UC1"}  # of one channel, by its bytes
_FLOAT32 = 7  # PointField's code for the type
_COORDINATE = np.dtype("<f4")
_BONE_STARTS, _BONE_ENDS = np.transpose(BONES)
_SHARES_ALONG = np.linspace(0, 1, 10)  # of a bone's length: a point at least every 6 cm on the longest


def image_message(types: MessageTypes, header: Any, image: np.ndarray) -> Any:
    """An Image, from (rows, columns) uint16 millimetres or uint8, or from (rows, columns, 3) uint8 RGB."""
    rows, columns = image.shape[:2]
    data = np.ascontiguousarray(image).view(np.uint8).ravel()
    return types["sensor_msgs/Image"](
        header=header,
        height=rows,
        width=columns,
        encoding="rgb8" if image.ndim == 3 else _ENCODINGS[image.itemsize],
        step=len(data) // rows,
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
    points = _points_along_bones(observation).astype(_COORDINATE)
    fields = [
        types["sensor_msgs/PointField"](name=name, offset=axis * _COORDINATE.itemsize, datatype=_FLOAT32, count=1)
        for axis, name in enumerate("xyz")
    ]
    return types["sensor_msgs/PointCloud2"](
        header=header,
        height=1,
        width=len(points),
        fields=fields,
        point_step=len(fields) * _COORDINATE.itemsize,
        row_step=points.nbytes,
        data=types.sequence(points.ravel().view(np.uint8)),
        is_dense=True,
    )


def _points_along_bones(observation: Observation) -> np.ndarray:
    """(points, 3) metres."""
    poses = np.reshape([track.positions for track in observation.people], (-1, JOINT_COUNT, 3))
    starts = poses[:, _BONE_STARTS].reshape(-1, 3)
    ends = poses[:, _BONE_ENDS].reshape(-1, 3)
    shares = _SHARES_ALONG[:, None, None]
    return (starts * (1 - shares) + ends * shares).reshape(-1, 3)
