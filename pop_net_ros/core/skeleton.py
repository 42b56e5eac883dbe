"""The 21 joints and how they connect."""

from enum import IntEnum
from itertools import pairwise

import numpy as np


class Joint(IntEnum):
    """The row of each joint in a pose. Parents come before their children.

    Left is the person's left. `HEAD` is the centre of the skull, and `TORSO` is midway between neck and pelvis.
    """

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


def per_joint(**values: float) -> np.ndarray:
    """(21,) from a value for each joint's name. A name without `left_` or `right_` serves both sides."""
    return np.array([values[name.removeprefix("left_").removeprefix("right_")] for name in JOINT_NAMES])


def _indices(names: str) -> np.ndarray:
    return np.array([JOINT_NAMES.index(name) for name in names.split()])


def _parents(*chains: str) -> np.ndarray:
    """(21,) from chains of joints' names, each of which runs from parent to child."""
    parents = np.full(JOINT_COUNT, Joint.PELVIS.value)
    for chain in chains:
        for parent, child in pairwise(_indices(chain)):
            parents[child] = parent
    return parents


def _twin(name: str) -> str:
    return name.replace("left", "right") if name.startswith("left") else name.replace("right", "left")


# (21,) The pelvis is its own parent, so its bone is zero.
PARENTS = _parents(
    "pelvis torso neck head head_top",
    "neck left_shoulder left_elbow left_wrist left_hand",
    "neck right_shoulder right_elbow right_wrist right_hand",
    "pelvis left_hip left_knee left_ankle left_foot",
    "pelvis right_hip right_knee right_ankle right_foot",
)
BONES = tuple((int(PARENTS[joint]), joint) for joint in range(1, JOINT_COUNT))  # (parent, child)
MIRRORED = np.array([JOINT_NAMES.index(_twin(name)) for name in JOINT_NAMES])  # each joint's twin on the other side

# (5, 2) half-open ranges of joints: the head, the arms and the legs, each from the trunk outward.
LIMBS = np.array(
    [
        [Joint.HEAD, Joint.HEAD_TOP + 1],
        [Joint.LEFT_SHOULDER, Joint.LEFT_HAND + 1],
        [Joint.RIGHT_SHOULDER, Joint.RIGHT_HAND + 1],
        [Joint.LEFT_HIP, Joint.LEFT_FOOT + 1],
        [Joint.RIGHT_HIP, Joint.RIGHT_FOOT + 1],
    ]
)

# Each joint's distance from its parent in a typical adult, in metres.
BONE_LENGTHS = per_joint(
    pelvis=0,
    torso=0.27,
    neck=0.27,
    head=0.15,
    head_top=0.1,
    shoulder=0.2,
    elbow=0.26,
    wrist=0.24,
    hand=0.085,
    hip=0.11,
    knee=0.39,
    ankle=0.43,
    foot=0.155,
)

# A joint further behind the surface at its pixel than this, in metres, is hidden by something.
MAX_SKIN_DEPTH = per_joint(
    pelvis=0.24,
    torso=0.24,
    neck=0.16,
    head=0.16,
    head_top=0.12,
    shoulder=0.14,
    elbow=0.1,
    wrist=0.08,
    hand=0.08,
    hip=0.2,
    knee=0.13,
    ankle=0.11,
    foot=0.1,
)

# Our joint for each of a dataset's, in its order.
MP3DHP_JOINTS = _indices(
    "head neck right_shoulder left_shoulder right_elbow left_elbow right_wrist left_wrist "
    "torso right_hip left_hip right_knee left_knee right_ankle left_ankle"
)
MUPOTS_JOINTS = _indices(
    "head_top neck right_shoulder right_elbow right_wrist left_shoulder left_elbow left_wrist "
    "right_hip right_knee right_ankle left_hip left_knee left_ankle pelvis torso head"
)
