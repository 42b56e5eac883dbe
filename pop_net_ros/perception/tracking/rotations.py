"""Joint rotations from joint positions.

A *bone frame* is the rotation that takes the bone ending at a joint from `REST` to where it is. At rest a person
stands with their arms hanging, along REP-155's axes: x out of the chest, y to the left, z up.
"""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import BONES, JOINT_COUNT, PARENTS, Joint
from pop_net_ros.perception.tracking.vectors import (
    Vector,
    column_of,
    cross,
    dot,
    norm,
    rotate,
    row_of,
    unit,
    write_quaternion,
)

_FORWARD, _LEFT, _UP = range(3)  # the axes, and so the columns of a frame


def _rest_directions() -> np.ndarray:
    rest = np.zeros((JOINT_COUNT, 3))
    rest[[Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD, Joint.HEAD_TOP], _UP] = 1
    rest[[Joint.LEFT_SHOULDER, Joint.LEFT_HIP], _LEFT] = 1
    rest[[Joint.RIGHT_SHOULDER, Joint.RIGHT_HIP], _LEFT] = -1
    rest[[Joint.LEFT_FOOT, Joint.RIGHT_FOOT], _FORWARD] = 1
    hanging = ~rest.any(axis=1)  # the arms and the legs
    rest[hanging, _UP] = -1
    return rest


def _leaving_bone(joint: int) -> int:
    children = [child for parent, child in BONES if parent == joint]
    return children[0] if children else joint


REST = _rest_directions()  # (21, 3) the direction of the bone that ends at each joint
# (21,) A joint turns with the bone that leaves it (the spine's, where several do) or, at a tip, the one that arrives.
LEAVING = np.array([_leaving_bone(joint) for joint in range(JOINT_COUNT)])
NO_FRAMES = np.zeros((0, 3, 3))

_ELBOWS = (Joint.LEFT_ELBOW.value, Joint.RIGHT_ELBOW.value)
_KNEES = (Joint.LEFT_KNEE.value, Joint.RIGHT_KNEE.value)
_STRAIGHT = 0.2  # the sine of 12 degrees: below it, noise decides which way a limb seems to bend
_BENT = 0.55  # the sine of 33 degrees: from here on, the bend alone sets the twist
_FASTEST_TWIST = 9.0  # radians a second
_RELAXING = 2.0  # a second: how quickly a straight limb's twist returns to rest


@njit(cache=True)
def bone_frames(pose: np.ndarray, previous: np.ndarray, interval: float) -> np.ndarray:
    """Find every bone's rotation.

    Positions leave a bone free to twist about itself. The hips and the shoulders settle that for the spine, and an
    elbow's or a knee's bend for its limb. Other bones keep their parent's twist.

    Args:
        pose: (21, 3) joints, in any frame.
        previous: The result of `interval` seconds before, or `NO_FRAMES`.
        interval: Seconds.

    Returns:
        (21, 3, 3) rotations into the pose's frame. The pelvis, at which no bone ends, has the lower spine's.
    """
    frames = np.empty((JOINT_COUNT, 3, 3))
    frames[Joint.PELVIS.value] = np.eye(3)
    for joint in range(1, JOINT_COUNT):
        bone = _direction(pose, PARENTS[joint], joint)
        frame = frames[joint]
        _swing(frames[PARENTS[joint]], row_of(REST, joint), bone, frame)
        if joint == Joint.TORSO:
            hips = _direction(pose, Joint.RIGHT_HIP.value, Joint.LEFT_HIP.value)
            rotate(frame, bone, _twist_toward(frame, bone, hips))
            frames[Joint.PELVIS.value] = frame
        elif joint == Joint.NECK:
            shoulders = _direction(pose, Joint.RIGHT_SHOULDER.value, Joint.LEFT_SHOULDER.value)
            rotate(frame, bone, _twist_toward(frame, bone, shoulders))
        elif joint in _ELBOWS or joint in _KNEES:
            _twist_limb(pose, joint, previous, interval, frame)
    return frames


@njit(cache=True)
def joint_orientations(frames: np.ndarray) -> np.ndarray:
    """Each joint's quaternion (21, 4) as x, y, z, w, from the bone frames (21, 3, 3)."""
    quaternions = np.empty((JOINT_COUNT, 4))
    for joint in range(JOINT_COUNT):
        write_quaternion(frames[LEAVING[joint]], quaternions[joint])
    return quaternions


@njit(cache=True)
def _twist_limb(pose: np.ndarray, joint: int, previous: np.ndarray, interval: float, frame: np.ndarray) -> None:
    """Twist the `frame` of the bone above an elbow or a knee so that its left axis is that joint's hinge."""
    upper = _direction(pose, PARENTS[joint], joint)
    lower = _direction(pose, joint, LEAVING[joint])
    hinge = cross(lower, upper) if joint in _ELBOWS else cross(upper, lower)  # knees bend the other way
    sine = norm(hinge) if dot(upper, lower) > 0 else 1.0
    bent = min(max((sine - _STRAIGHT) / (_BENT - _STRAIGHT), 0), 1)
    if len(previous) == 0:
        rotate(frame, upper, bent * _twist_toward(frame, upper, hinge))
        return

    # Start from the twist that the limb had. A bend pulls it toward the hinge, and a straight limb slowly relaxes.
    relaxed = column_of(frame, _LEFT)
    _swing(previous[joint], row_of(REST, joint), upper, frame)
    twist = bent * _twist_toward(frame, upper, hinge)
    twist += (1 - bent) * min(_RELAXING * interval, 1) * _twist_toward(frame, upper, relaxed)
    limit = _FASTEST_TWIST * interval
    rotate(frame, upper, min(max(twist, -limit), limit))


@njit(cache=True)
def _direction(pose: np.ndarray, start: int, end: int) -> Vector:
    """The unit vector from one joint of a pose (21, 3) to another."""
    offset = pose[end, 0] - pose[start, 0], pose[end, 1] - pose[start, 1], pose[end, 2] - pose[start, 2]
    return unit(offset, (0.0, 0.0, 1.0))


@njit(cache=True)
def _swing(start: np.ndarray, rest: Vector, bone: Vector, frame: np.ndarray) -> None:
    """Fill `frame` (3, 3) with `start`, turned by as little as lays the direction `rest` along `bone`."""
    pointing = dot(row_of(start, 0), rest), dot(row_of(start, 1), rest), dot(row_of(start, 2), rest)
    axis = cross(pointing, bone)
    angle = np.arctan2(norm(axis), dot(pointing, bone))
    any_across = column_of(start, _FORWARD if rest[_LEFT] else _LEFT)  # a half turn has no axis of its own
    frame[:] = start
    rotate(frame, unit(axis, any_across), angle)


@njit(cache=True)
def _twist_toward(frame: np.ndarray, axis: Vector, wanted: Vector) -> float:
    """The radians about `axis` that bring the left axis of `frame` (3, 3) nearest to `wanted`."""
    left = column_of(frame, _LEFT)
    return np.arctan2(dot(cross(left, wanted), axis), dot(left, wanted))
