"""`body_tracking_data`: the Azure Kinect SDK's skeletons, one sphere for each joint."""

from collections import defaultdict
from typing import Any

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.io.messages.types import xyz
from pop_net_ros.sensors.frames import LabelledPerson

_JOINTS = {0: Joint.PELVIS, 3: Joint.NECK, 26: Joint.HEAD} | {
    first + offset: Joint(ours + offset)
    for first, ours in (
        (5, Joint.LEFT_SHOULDER),
        (12, Joint.RIGHT_SHOULDER),
        (18, Joint.LEFT_HIP),
        (22, Joint.RIGHT_HIP),
    )
    for offset in range(4)
}


def read_bodies(message: Any) -> list[LabelledPerson]:
    """The bodies in the MarkerArray. The SDK has no top of the head, and its spine joints are not our torso."""
    bodies: dict[int, np.ndarray] = defaultdict(lambda: np.full((JOINT_COUNT, 3), np.nan))
    for marker in message.markers:
        body, joint = divmod(marker.id, 100)
        if joint in _JOINTS:
            bodies[body][_JOINTS[joint]] = xyz(marker.pose.position)
    for positions in bodies.values():
        positions[Joint.TORSO] = (positions[Joint.PELVIS] + positions[Joint.NECK]) / 2
    return [LabelledPerson(positions, id=body) for body, positions in bodies.items()]
