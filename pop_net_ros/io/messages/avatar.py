"""A humanoid for robot_state_publisher: its URDF, and the JointState that poses it like a person.

Each bone has three hinges and a slide. The slide is the bone's length, so the avatar has the person's size.
"""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.skeleton import BONE_LENGTHS, BONES, JOINT_NAMES, PARENTS
from pop_net_ros.io.messages.types import MessageTypes
from pop_net_ros.perception.tracking.rotations import REST

ROOT = "avatar_pelvis"
_HINGES = {"yaw": "0 0 1", "roll": "1 0 0", "pitch": "0 1 0"}
_STATE_NAMES = [f"{JOINT_NAMES[child]}_{motion}" for _, child in BONES for motion in (*_HINGES, "length")]
_RADII = [0.1, 0.1, 0.06, 0.09, 0.01] + [0.05, 0.04, 0.032, 0.035] * 2 + [0.075, 0.06, 0.042, 0.035] * 2


def urdf() -> str:
    """The robot_description. Its links are named `avatar_<joint>`."""
    robot = Element("robot", name="avatar")
    SubElement(SubElement(robot, "material", name="skin"), "color", rgba="0.3 0.65 0.95 1")
    _add_solid(SubElement(robot, "link", name=ROOT), "sphere", {}, radius=_RADII[0])
    for parent, child in BONES:
        name, above, along = JOINT_NAMES[child], f"avatar_{JOINT_NAMES[parent]}", " ".join(map(str, REST[child] + 0))
        for motion, axis in (_HINGES | {"length": along}).items():
            slides = motion == "length"
            below = f"avatar_{name}" if slides else f"avatar_{name}_{motion}"
            joint = SubElement(robot, "joint", name=f"{name}_{motion}", type="prismatic" if slides else "continuous")
            SubElement(joint, "parent", link=above)
            SubElement(joint, "child", link=below)
            SubElement(joint, "axis", xyz=axis)
            link, above = SubElement(robot, "link", name=below), below
        SubElement(joint, "limit", lower="0", upper="1", effort="0", velocity="0")
        middle, (x, y, _) = -REST[child] * BONE_LENGTHS[child] / 2, np.abs(REST[child]) * np.pi / 2
        origin = {"xyz": " ".join(map(str, middle)), "rpy": f"{y} {x} 0"}
        _add_solid(link, "sphere", {}, radius=_RADII[child])
        _add_solid(link, "cylinder", origin, radius=0.85 * _RADII[child], length=BONE_LENGTHS[child])
    return tostring(robot, "unicode")


def _add_solid(link: Element, shape: str, origin: dict[str, str], **size: float) -> None:
    visual = SubElement(link, "visual")
    SubElement(visual, "origin", origin)
    SubElement(SubElement(visual, "geometry"), shape, {key: f"{value:.3f}" for key, value in size.items()})
    SubElement(visual, "material", name="skin")


def joint_state(types: MessageTypes, header: Any, pose: np.ndarray, frames: np.ndarray) -> Any:
    """A sensor_msgs/JointState from a pose and its bone frames, for a root that turns with the pelvis."""
    local = Rotation.from_matrix(frames[PARENTS[1:]].swapaxes(1, 2) @ frames[1:])
    values = np.column_stack([local.as_euler("ZXY"), np.linalg.norm(pose - pose[PARENTS], axis=1)[1:]]).ravel()
    return types["sensor_msgs/JointState"](header=header, name=_STATE_NAMES, position=types.sequence(values))
