"""The 21 joints and how they connect."""

from enum import IntEnum

import numpy as np


class Joint(IntEnum):
    """Row of each joint in a pose. Left is the person's left; parents come before children."""

    PELVIS = 0
    TORSO = 1
    NECK = 2
    HEAD = 3
    HEAD_TOP = 4
    LEFT_SHOULDER = 5
    LEFT_ELBOW = 6
    LEFT_WRIST = 7
    LEFT_HAND = 8
    RIGHT_SHOULDER = 9
    RIGHT_ELBOW = 10
    RIGHT_WRIST = 11
    RIGHT_HAND = 12
    LEFT_HIP = 13
    LEFT_KNEE = 14
    LEFT_ANKLE = 15
    LEFT_FOOT = 16
    RIGHT_HIP = 17
    RIGHT_KNEE = 18
    RIGHT_ANKLE = 19
    RIGHT_FOOT = 20


JOINT_NAMES = tuple(joint.name.lower() for joint in Joint)
JOINT_COUNT = len(Joint)

# The pelvis is its own parent, so its bone is zero.
PARENTS = np.array([0, 0, 1, 2, 3, 2, 5, 6, 7, 2, 9, 10, 11, 0, 13, 14, 15, 0, 17, 18, 19])
BONES = tuple((int(PARENTS[joint]), joint) for joint in range(1, JOINT_COUNT))
MIRRORED = np.r_[0:5, 9:13, 5:9, 17:21, 13:17]  # each joint's twin on the other side

# Half-open ranges of joints: the head, the arms and the legs, each from the trunk outward.
LIMBS = np.array([[3, 5], [5, 9], [9, 13], [13, 17], [17, 21]])

# Each joint's distance from its parent in a typical adult, in metres.
BONE_LENGTHS = np.array([0, 0.27, 0.27, 0.15, 0.1] + [0.2, 0.26, 0.24, 0.085] * 2 + [0.11, 0.39, 0.43, 0.155] * 2)

# A joint further behind the surface at its pixel than this, in metres, is hidden by something.
MAX_SKIN_DEPTH = np.array([0.24, 0.24, 0.16, 0.16, 0.12] + [0.14, 0.1, 0.08, 0.08] * 2 + [0.2, 0.13, 0.11, 0.1] * 2)


def _indices(names: str) -> np.ndarray:
    return np.array([JOINT_NAMES.index(name) for name in names.split()])


# Our joint for each of a dataset's, in its order.
MP3DHP_JOINTS = _indices(
    "head neck right_shoulder left_shoulder right_elbow left_elbow right_wrist left_wrist "
    "torso right_hip left_hip right_knee left_knee right_ankle left_ankle"
)
MUPOTS_JOINTS = _indices(
    "head_top neck right_shoulder right_elbow right_wrist left_shoulder left_elbow left_wrist "
    "right_hip right_knee right_ankle left_hip left_knee left_ankle pelvis torso head"
)
