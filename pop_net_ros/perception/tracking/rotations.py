"""Joint rotations from joint positions.

A *bone frame* is the rotation that takes the bone ending at a joint from `REST` to where it is. At rest a person
stands with their arms hanging, along REP-155's axes: x out of the chest, y to the left, z up.
"""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS, Joint

_X, _Y, _Z = np.eye(3)
REST = np.array([*[_Z] * 5, _Y, *[-_Z] * 3, -_Y, *[-_Z] * 3, _Y, -_Z, -_Z, _X, -_Y, -_Z, -_Z, _X])
# A joint turns with the bone that leaves it (the spine's, where several do) or, at a tip, with the one that arrives.
LEAVING = np.array([[*np.flatnonzero(PARENTS[1:] == joint) + 1, joint][0] for joint in range(JOINT_COUNT)])
NO_FRAMES = np.zeros((0, 3, 3))

_STRAIGHT, _BENT = 0.2, 0.55  # sines: below the first, noise decides which way a limb seems to bend
_FASTEST_TWIST = 9.0  # radians a second
_RELAXING = 2.0  # a second: how quickly a straight limb's twist returns to rest


@njit(cache=True)
def bone_frames(pose: np.ndarray, previous: np.ndarray, interval: float) -> np.ndarray:
    """(21, 3, 3) for a pose (21, 3). `previous` are those of `interval` seconds before, or `NO_FRAMES`.

    Positions leave a bone free to twist about itself. An elbow's or a knee's bend settles that, and a straight
    limb keeps the twist that it had.
    """
    frames = np.empty((JOINT_COUNT, 3, 3))
    hips, shoulders = (
        _between(pose, Joint.RIGHT_HIP.value, Joint.LEFT_HIP.value),
        _between(pose, Joint.RIGHT_SHOULDER.value, Joint.LEFT_SHOULDER.value),
    )
    for joint in range(1, JOINT_COUNT):
        bone, rest, frame = _between(pose, PARENTS[joint], joint), _row(REST, joint), frames[joint]
        _swing(np.eye(3) if joint == Joint.TORSO else frames[PARENTS[joint]], rest, bone, frame)
        if joint <= Joint.NECK:
            _twist(frame, bone, _angle(frame, bone, hips if joint == Joint.TORSO else shoulders))
            frames[0] = frames[1]
        elif joint in (Joint.LEFT_ELBOW.value, Joint.RIGHT_ELBOW.value, Joint.LEFT_KNEE.value, Joint.RIGHT_KNEE.value):
            lower = _between(pose, joint, joint + 1)
            hinge = _cross(lower, bone) if joint < Joint.LEFT_HIP else _cross(bone, lower)  # knees bend the other way
            sine = np.sqrt(_dot(hinge, hinge)) if _dot(bone, lower) > 0 else 1.0
            bent = min(max((sine - _STRAIGHT) / (_BENT - _STRAIGHT), 0), 1)
            if len(previous):
                relaxed = _column(frame, 1)
                _swing(previous[joint], rest, bone, frame)
                turn = bent * _angle(frame, bone, hinge)
                turn += (1 - bent) * min(_RELAXING * interval, 1) * _angle(frame, bone, relaxed)
                _twist(frame, bone, min(max(turn, -_FASTEST_TWIST * interval), _FASTEST_TWIST * interval))
            else:
                _twist(frame, bone, bent * _angle(frame, bone, hinge))
    return frames


@njit(cache=True)
def joint_orientations(frames: np.ndarray) -> np.ndarray:
    """Each joint's quaternion (x, y, z, w), from the bone frames."""
    quaternions = np.empty((JOINT_COUNT, 4))
    for joint, out in enumerate(quaternions):
        m = frames[LEAVING[joint]]
        trace = m[0, 0] + m[1, 1] + m[2, 2]
        # Shepperd's method: start from the largest component.
        i = 0 if m[0, 0] >= max(m[1, 1], m[2, 2]) else 1 if m[1, 1] >= m[2, 2] else 2
        j, k = (i + 1) % 3, (i + 2) % 3
        if trace >= m[i, i]:
            out[i], out[j], out[k], out[3] = m[k, j] - m[j, k], m[i, k] - m[k, i], m[j, i] - m[i, j], 1 + trace
        else:
            out[i], out[j], out[k], out[3] = (
                1 + 2 * m[i, i] - trace,
                m[i, j] + m[j, i],
                m[i, k] + m[k, i],
                m[k, j] - m[j, k],
            )
        out /= np.sqrt(out[0] ** 2 + out[1] ** 2 + out[2] ** 2 + out[3] ** 2) * (-1 if out[3] < 0 else 1)
    return quaternions


# Vectors are tuples here, which numba keeps in registers.
Vector = tuple[float, float, float]


@njit(cache=True, inline="always")
def _row(matrix: np.ndarray, row: int) -> Vector:
    return matrix[row, 0], matrix[row, 1], matrix[row, 2]


@njit(cache=True, inline="always")
def _column(matrix: np.ndarray, column: int) -> Vector:
    return matrix[0, column], matrix[1, column], matrix[2, column]


@njit(cache=True)
def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(cache=True)
def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@njit(cache=True)
def _unit(vector: Vector, otherwise: Vector) -> Vector:
    length = np.sqrt(_dot(vector, vector))
    return (vector[0] / length, vector[1] / length, vector[2] / length) if length > 1e-9 else otherwise


@njit(cache=True)
def _between(pose: np.ndarray, start: int, end: int) -> Vector:
    (x, y, z), (to_x, to_y, to_z) = _row(pose, start), _row(pose, end)
    return _unit((to_x - x, to_y - y, to_z - z), (0.0, 0.0, 1.0))


@njit(cache=True)
def _swing(start: np.ndarray, rest: Vector, bone: Vector, frame: np.ndarray) -> None:
    """Fill `frame` with `start`, turned by as little as lays `rest` along `bone`."""
    now = _dot(_row(start, 0), rest), _dot(_row(start, 1), rest), _dot(_row(start, 2), rest)
    axis = _cross(now, bone)
    frame[:] = start
    sideways = _column(start, 0 if rest[1] else 1)
    _twist(frame, _unit(axis, sideways), np.arctan2(np.sqrt(_dot(axis, axis)), _dot(now, bone)))


@njit(cache=True)
def _twist(frame: np.ndarray, axis: Vector, angle: float) -> None:
    cos, sin = np.cos(angle), np.sin(angle)
    for column in range(3):
        vector = _column(frame, column)
        across, along = _cross(axis, vector), (1 - cos) * _dot(axis, vector)
        for row in range(3):
            frame[row, column] = cos * vector[row] + sin * across[row] + along * axis[row]


@njit(cache=True)
def _angle(frame: np.ndarray, axis: Vector, left: Vector) -> float:
    """The twist about `axis` that brings the frame's y toward `left`."""
    return np.arctan2(_dot(_cross(_column(frame, 1), left), axis), _dot(_column(frame, 1), left))
