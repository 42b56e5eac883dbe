"""The Azure Kinect SDK's skeletons and masks, as its driver publishes them."""

from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.people import Observation
from pop_net_ros.io.kinect_skeleton import SDK_JOINTS, from_sdk, to_sdk
from pop_net_ros.io.messages.markers import marker_colour
from pop_net_ros.io.messages.types import MessageTypes, point, quaternion, vector, xyz
from pop_net_ros.sensors.frames import LabelledPerson

# As in the driver's source.
_IDS_PER_BODY = 100  # a marker's id is 100 * body + joint
_SPHERE = 2
_DIAMETERS = (0.05, 0.05, 0.05)  # metres
_LIFETIME_NS = 250_000_000
_BACKGROUND = 255


def read_bodies(message: Any) -> list[LabelledPerson]:
    """The bodies in `body_tracking_data`, as labels. A joint that the SDK lacks is NaN."""
    bodies: dict[int, np.ndarray] = {}
    for marker in message.markers:
        body, joint = divmod(marker.id, _IDS_PER_BODY)
        if joint < len(SDK_JOINTS):
            bodies.setdefault(body, np.full((len(SDK_JOINTS), 3), np.nan))[joint] = xyz(marker.pose.position)
    return [LabelledPerson(from_sdk(positions), id=body) for body, positions in bodies.items()]


def bodies_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """`body_tracking_data`: a MarkerArray with a sphere for each joint, in the camera's optical frame."""
    to_camera = observation.from_camera.inverse()
    turn = Rotation.from_matrix(to_camera.rotation)
    scale = vector(types, _DIAMETERS)
    lifetime = types["builtin_interfaces/Duration"](sec=0, nanosec=_LIFETIME_NS)
    markers = []
    for track in observation.people:
        positions, turns = to_sdk(to_camera.apply(track.positions), turn * Rotation.from_quat(track.orientations))
        colour = marker_colour(types, track.id)
        for joint, (position, xyzw) in enumerate(zip(positions.tolist(), turns.as_quat().tolist(), strict=True)):
            marker = types["visualization_msgs/Marker"](
                header=header,
                id=_IDS_PER_BODY * track.id + joint,
                type=_SPHERE,
                pose=types["geometry_msgs/Pose"](position=point(types, position), orientation=quaternion(types, xyzw)),
                scale=scale,
                color=colour,
                lifetime=lifetime,
            )
            markers.append(marker)
    return types["visualization_msgs/MarkerArray"](markers=markers)


def body_index_map(masks: np.ndarray, observation: Observation) -> np.ndarray:
    """Our masks (rows, columns) as the driver numbers them: 255 for nobody, and otherwise the id modulo 255."""
    values = [_BACKGROUND, *(track.id % _BACKGROUND for track in observation.people)]
    return np.array(values, np.uint8).take(masks)
