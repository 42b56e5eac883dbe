"""A humanoid for robot_state_publisher: its URDF, and the JointState that poses it like a person.

Each bone has three hinges and a slide. The slide is the bone's length, so the avatar has the person's size.
"""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.skeleton import BONE_LENGTHS, BONES, JOINT_NAMES, PARENTS, Joint, per_joint
from pop_net_ros.io.messages.types import MessageTypes
from pop_net_ros.perception.tracking.rotations import REST

ROOT = "avatar_pelvis"
_HINGE_AXES = {"yaw": "0 0 1", "roll": "1 0 0", "pitch": "0 1 0"}
_HINGE_ORDER = "ZXY"  # the same, as SciPy names turns about axes that move along
_STATE_NAMES = [f"{JOINT_NAMES[child]}_{motion}" for _, child in BONES for motion in (*_HINGE_AXES, "length")]

_SKIN = "0.3 0.65 0.95 1"  # red, green, blue, opacity
# Metres, chosen by eye: the ball at each joint. The bone that ends there is a little thinner.
_RADII = per_joint(
    pelvis=0.1,
    torso=0.1,
    neck=0.06,
    head=0.09,
    head_top=0.01,
    shoulder=0.05,
    elbow=0.04,
    wrist=0.032,
    hand=0.035,
    hip=0.075,
    knee=0.06,
    ankle=0.042,
    foot=0.035,
)
_BONE_THICKNESS = 0.85


def urdf() -> str:
    """The robot_description. Its links are named `avatar_<joint>`."""
    robot = Element("robot", name="avatar")
    skin = SubElement(robot, "material", name="skin")
    SubElement(skin, "color", rgba=_SKIN)
    root = SubElement(robot, "link", name=ROOT)
    _add_solid(root, "sphere", {}, radius=_RADII[Joint.PELVIS])
    for parent, child in BONES:
        _add_bone(robot, parent, child)
    return tostring(robot, "unicode")


def _add_bone(robot: Element, parent: int, child: int) -> None:
    """The chain from the parent joint's link to the child's: three hinges, and then the slide."""
    name = JOINT_NAMES[child]
    above = f"avatar_{JOINT_NAMES[parent]}"
    for motion, axis in _HINGE_AXES.items():
        below = f"avatar_{name}_{motion}"
        _add_joint(robot, f"{name}_{motion}", "continuous", above, below, axis)
        SubElement(robot, "link", name=below)
        above = below
    slide = _add_joint(robot, f"{name}_length", "prismatic", above, f"avatar_{name}", _spaced(REST[child]))
    SubElement(slide, "limit", lower="0", upper="1", effort="0", velocity="0")

    link = SubElement(robot, "link", name=f"avatar_{name}")
    _add_solid(link, "sphere", {}, radius=_RADII[child])
    # A URDF cylinder lies along z. A quarter turn of pitch lays it along x, and one of roll along y.
    pitch, roll, _ = np.abs(REST[child]) * np.pi / 2
    middle = -REST[child] * BONE_LENGTHS[child] / 2
    origin = {"xyz": _spaced(middle), "rpy": f"{roll} {pitch} 0"}
    _add_solid(link, "cylinder", origin, radius=_BONE_THICKNESS * _RADII[child], length=BONE_LENGTHS[child])


def _add_joint(robot: Element, name: str, kind: str, parent: str, child: str, axis: str) -> Element:
    joint = SubElement(robot, "joint", name=name, type=kind)
    SubElement(joint, "parent", link=parent)
    SubElement(joint, "child", link=child)
    SubElement(joint, "axis", xyz=axis)
    return joint


def _add_solid(link: Element, shape: str, origin: dict[str, str], **size: float) -> None:
    visual = SubElement(link, "visual")
    SubElement(visual, "origin", origin)
    geometry = SubElement(visual, "geometry")
    SubElement(geometry, shape, {key: f"{value:.3f}" for key, value in size.items()})
    SubElement(visual, "material", name="skin")


def _spaced(vector: np.ndarray) -> str:
    return " ".join(map(str, vector))


def joint_state(types: MessageTypes, header: Any, pose: np.ndarray, frames: np.ndarray) -> Any:
    """A sensor_msgs/JointState, for a root that turns with the pelvis.

    Args:
        pose: (21, 3) joints in metres.
        frames: (21, 3, 3) its bone frames, from `rotations.bone_frames`.
    """
    children = [child for _, child in BONES]
    parents = PARENTS[children]
    in_parent = frames[parents].swapaxes(1, 2) @ frames[children]
    angles = Rotation.from_matrix(in_parent).as_euler(_HINGE_ORDER)
    lengths = np.linalg.norm(pose[children] - pose[parents], axis=1)
    values = np.column_stack([angles, lengths]).ravel()
    return types["sensor_msgs/JointState"](header=header, name=_STATE_NAMES, position=types.sequence(values))
