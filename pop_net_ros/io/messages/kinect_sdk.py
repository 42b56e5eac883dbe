"""`body_tracking_data`: the Azure Kinect SDK's skeletons, as its driver publishes them, one sphere for each joint."""

from typing import Any

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.io.messages.types import xyz
from pop_net_ros.sensors.frames import LabelledPerson

_IDS_PER_BODY = 100  # a marker's id is 100 * body + joint
# Our joint for each of the SDK's that has one. It has no top of the head, and its spine joints are not our torso.
_JOINTS = {
    0: Joint.PELVIS,
    3: Joint.NECK,
    5: Joint.LEFT_SHOULDER,
    6: Joint.LEFT_ELBOW,
    7: Joint.LEFT_WRIST,
    8: Joint.LEFT_HAND,
    12: Joint.RIGHT_SHOULDER,
    13: Joint.RIGHT_ELBOW,
    14: Joint.RIGHT_WRIST,
    15: Joint.RIGHT_HAND,
    18: Joint.LEFT_HIP,
    19: Joint.LEFT_KNEE,
    20: Joint.LEFT_ANKLE,
    21: Joint.LEFT_FOOT,
    22: Joint.RIGHT_HIP,
    23: Joint.RIGHT_KNEE,
    24: Joint.RIGHT_ANKLE,
    25: Joint.RIGHT_FOOT,
    26: Joint.HEAD,
}


def read_bodies(message: Any) -> list[LabelledPerson]:
    """The bodies in the MarkerArray, as labels. A joint that the SDK lacks is NaN."""
    bodies: dict[int, np.ndarray] = {}
    for marker in message.markers:
        body, sdk_joint = divmod(marker.id, _IDS_PER_BODY)
        if sdk_joint in _JOINTS:
            positions = bodies.setdefault(body, np.full((JOINT_COUNT, 3), np.nan))
            positions[_JOINTS[sdk_joint]] = xyz(marker.pose.position)
    for positions in bodies.values():
        positions[Joint.TORSO] = (positions[Joint.PELVIS] + positions[Joint.NECK]) / 2
    return [LabelledPerson(positions, id=body) for body, positions in bodies.items()]
