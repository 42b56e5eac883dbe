"""The Azure Kinect Body Tracking SDK's 32 joints, in terms of our 21."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.skeleton import BONE_LENGTHS, JOINT_COUNT, Joint

# The body's axes at rest, as `tracking/rotations.py` has them: standing, with the arms hanging.
_FORWARD, _LEFT, _UP = np.eye(3)

# The SDK's x and y axes at rest, from the bases in Microsoft's Unity sample. The right side mirrors the left.
_SPINE = _LEFT_LEG = (_UP, _FORWARD)
_RIGHT_LEG = (-_UP, -_FORWARD)
_LEFT_CLAVICLE = (_LEFT, _FORWARD)
_RIGHT_CLAVICLE = (_LEFT, -_FORWARD)
_LEFT_ARM = (-_UP, _FORWARD)
_RIGHT_ARM = (_UP, -_FORWARD)
_LEFT_HAND = (-_UP, _LEFT)
_RIGHT_HAND = (_UP, _LEFT)
_LEFT_FOOT = (_FORWARD, -_UP)
_RIGHT_FOOT = (-_FORWARD, _UP)


class SdkJoint(NamedTuple):
    """It lies at an offset from one of our joints, and turns with that joint."""

    name: str
    ours: Joint
    axes: tuple[np.ndarray, np.ndarray]
    offset: tuple[float, float, float] = (0, 0, 0)  # metres forward, left and up, on a typical adult at rest

    @property
    def is_derived(self) -> bool:
        """Whether it is not simply one of ours."""
        return any(self.offset)


SDK_JOINTS = (
    SdkJoint("pelvis", Joint.PELVIS, _SPINE),
    SdkJoint("spine_navel", Joint.PELVIS, _SPINE, (0, 0, 0.18)),
    SdkJoint("spine_chest", Joint.TORSO, _SPINE, (0, 0, 0.05)),
    SdkJoint("neck", Joint.NECK, _SPINE),
    SdkJoint("clavicle_left", Joint.TORSO, _LEFT_CLAVICLE, (0, 0.035, 0.23)),
    SdkJoint("shoulder_left", Joint.LEFT_SHOULDER, _LEFT_ARM),
    SdkJoint("elbow_left", Joint.LEFT_ELBOW, _LEFT_ARM),
    SdkJoint("wrist_left", Joint.LEFT_WRIST, _LEFT_HAND),
    SdkJoint("hand_left", Joint.LEFT_HAND, _LEFT_HAND),
    SdkJoint("handtip_left", Joint.LEFT_HAND, _LEFT_HAND, (0, 0, -0.1)),
    SdkJoint("thumb_left", Joint.LEFT_HAND, _LEFT_ARM, (0.05, 0, 0)),
    SdkJoint("clavicle_right", Joint.TORSO, _RIGHT_CLAVICLE, (0, -0.035, 0.23)),
    SdkJoint("shoulder_right", Joint.RIGHT_SHOULDER, _RIGHT_ARM),
    SdkJoint("elbow_right", Joint.RIGHT_ELBOW, _RIGHT_ARM),
    SdkJoint("wrist_right", Joint.RIGHT_WRIST, _RIGHT_HAND),
    SdkJoint("hand_right", Joint.RIGHT_HAND, _RIGHT_HAND),
    SdkJoint("handtip_right", Joint.RIGHT_HAND, _RIGHT_HAND, (0, 0, -0.1)),
    SdkJoint("thumb_right", Joint.RIGHT_HAND, _RIGHT_ARM, (0.05, 0, 0)),
    SdkJoint("hip_left", Joint.LEFT_HIP, _LEFT_LEG),
    SdkJoint("knee_left", Joint.LEFT_KNEE, _LEFT_LEG),
    SdkJoint("ankle_left", Joint.LEFT_ANKLE, _LEFT_LEG),
    SdkJoint("foot_left", Joint.LEFT_FOOT, _LEFT_FOOT),
    SdkJoint("hip_right", Joint.RIGHT_HIP, _RIGHT_LEG),
    SdkJoint("knee_right", Joint.RIGHT_KNEE, _RIGHT_LEG),
    SdkJoint("ankle_right", Joint.RIGHT_ANKLE, _RIGHT_LEG),
    SdkJoint("foot_right", Joint.RIGHT_FOOT, _RIGHT_FOOT),
    SdkJoint("head", Joint.HEAD, _SPINE),
    SdkJoint("nose", Joint.HEAD, _SPINE, (0.11, 0, -0.03)),
    SdkJoint("eye_left", Joint.HEAD, _SPINE, (0.08, 0.032, 0.005)),
    SdkJoint("ear_left", Joint.HEAD, _SPINE, (0, 0.075, -0.01)),
    SdkJoint("eye_right", Joint.HEAD, _SPINE, (0.08, -0.032, 0.005)),
    SdkJoint("ear_right", Joint.HEAD, _SPINE, (0, -0.075, -0.01)),
)

_OURS = np.array([joint.ours for joint in SDK_JOINTS])
_OFFSETS = np.array([joint.offset for joint in SDK_JOINTS], float)
_AXES = Rotation.from_matrix([np.column_stack([*joint.axes, np.cross(*joint.axes)]) for joint in SDK_JOINTS])
_TYPICAL_TRUNK = BONE_LENGTHS[Joint.TORSO] + BONE_LENGTHS[Joint.NECK]


def to_sdk(positions: np.ndarray, orientations: Rotation) -> tuple[np.ndarray, Rotation]:
    """The SDK's positions (32, 3) and orientations (32,), from our 21 of each, in the same frame."""
    size = np.linalg.norm(positions[Joint.NECK] - positions[Joint.PELVIS]) / _TYPICAL_TRUNK
    turns = orientations[_OURS]
    return positions[_OURS] + turns.apply(size * _OFFSETS), turns * _AXES


def from_sdk(positions: np.ndarray) -> np.ndarray:
    """Our joints (21, 3) from the SDK's (32, 3). It has no top of the head, which is NaN."""
    ours = np.full((JOINT_COUNT, 3), np.nan)
    for joint, position in zip(SDK_JOINTS, positions, strict=True):
        if not joint.is_derived:
            ours[joint.ours] = position
    ours[Joint.TORSO] = (ours[Joint.PELVIS] + ours[Joint.NECK]) / 2
    return ours
