"""The bones that move a body, under their CMU names.

The world is y up. A *pose* is one world rotation for each bone, (20, 3, 3). With none, the body
faces +z in a T: left arm along +x, palms down, legs straight.
"""

import numpy as np
from scipy.spatial.transform import Rotation

_SPINE = ("Hips", "LowerBack", "Spine", "Spine1", "Neck", "Head")
_SIDE = ("Shoulder", "Arm", "ForeArm", "Hand", "UpLeg", "Leg", "Foot")
BONE_NAMES = (*_SPINE, *(side + name for side in ("Left", "Right") for name in _SIDE))
BONE = {name: index for index, name in enumerate(BONE_NAMES)}
_LIMB_PARENTS = {"Shoulder": "Spine1", "UpLeg": "Hips"}  # every other bone hangs on the one before it
CHEST = BONE["Spine1"]
LEFT_ARM = slice(BONE["LeftShoulder"], BONE["LeftHand"] + 1)
RIGHT_ARM = slice(BONE["RightShoulder"], BONE["RightHand"] + 1)


def _parent(name: str) -> int:
    """The index of a bone's parent, or -1 for the hips."""
    part = name.removeprefix("Left").removeprefix("Right")
    return BONE[_LIMB_PARENTS[part]] if part in _LIMB_PARENTS else BONE[name] - 1


BONE_PARENTS = np.array([_parent(name) for name in BONE_NAMES])

_OTHER_SIDE = np.array(
    [BONE[name] for name in (*_SPINE, *(side + part for side in ("Right", "Left") for part in _SIDE))]
)
_FLIP_X = np.outer([-1, 1, 1], [-1, 1, 1]).astype(np.float32)
_T_DIRECTIONS = {"LeftArm": (1, 0, 0), "RightArm": (-1, 0, 0), "LeftUpLeg": (0, -1, 0), "RightUpLeg": (0, -1, 0)}


def reflect(rotations: np.ndarray) -> np.ndarray:
    """The same rotations for the other side of the body."""
    return rotations * _FLIP_X


def mirror(pose: np.ndarray) -> np.ndarray:
    """The pose with left and right exchanged."""
    return reflect(pose[..., _OTHER_SIDE, :, :])


def turn(axes: str, *degrees: float | np.ndarray) -> np.ndarray:
    """Rotation matrices from intrinsic Euler angles, which may be arrays."""
    angles = np.stack(np.broadcast_arrays(*degrees), axis=-1)
    return Rotation.from_euler(axes.upper(), angles, degrees=True).as_matrix()


def to_world(local: np.ndarray, parents: np.ndarray = BONE_PARENTS) -> np.ndarray:
    """Chain rotations that are relative to each bone's parent, (..., bones, 3, 3)."""
    world = local.copy()
    for bone in range(1, len(parents)):
        world[..., bone, :, :] = world[..., parents[bone], :, :] @ local[..., bone, :, :]
    return world


def straighten(heads: np.ndarray) -> np.ndarray:
    """The rotations that bring a skeleton, given by where its bones start, into the T."""
    rotations = np.tile(np.eye(3), (len(BONE_NAMES), 1, 1))
    for name, direction in _T_DIRECTIONS.items():
        upper = BONE[name]
        lower, end = upper + 1, upper + 2
        for bone in (upper, lower):
            current = rotations[bone] @ (heads[bone + 1] - heads[bone])
            smallest = Rotation.align_vectors([direction], [current])[0].as_matrix()
            rotations[bone : end + 1] = smallest @ rotations[bone]
    return rotations
