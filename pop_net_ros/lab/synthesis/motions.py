"""Poses from BVH motion capture."""

from pathlib import Path

import numpy as np

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.lab.synthesis import rig

_DISTINCT = 0.35  # a frame is kept once some bone has turned this far, in radians


def read_motions(folder: Path) -> np.ndarray:
    """The distinct poses of every y-up, +z-facing clip under a folder, (count, 20, 3, 3)."""
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".bvh")
    if not files:
        raise TrainingError(f"{folder}: no .bvh files there")
    return np.concatenate([_distinct(read_clip(path)) for path in files])


def read_clip(path: Path) -> np.ndarray:
    """Every frame of one clip, retargeted to the rig and turned so that the hips face +z."""
    import pybvh  # optional, and slow to import

    try:
        clip = pybvh.read_bvh_file(path, world_up="+y")
        _, local = clip.to_rotmat()[:2]
    except Exception as error:  # pybvh has no error class of its own
        raise TrainingError(f"{path}: not a readable BVH file ({error})") from error
    names = clip.joint_names
    if missing := [name for name in rig.BONE_NAMES if name not in names]:
        raise TrainingError(f"{path}: needs the CMU bone names, and lacks {', '.join(missing)}")
    nodes = [clip.nodes[clip.node_index[name]] for name in names]
    parents = np.array([names.index(node.parent.name) if node.parent else -1 for node in nodes])
    world = rig.to_world(local, parents)[:, [names.index(name) for name in rig.BONE_NAMES]]
    rest = clip.rest_pose_positions()[[clip.node_index[name] for name in rig.BONE_NAMES]]
    poses = world @ rig.straighten(rest).transpose(0, 2, 1)
    left_x, _, left_z = poses[:, rig.BONE["Hips"], :, 0].T
    to_front = rig.turn("y", np.degrees(np.arctan2(left_z, left_x)))
    return (to_front[:, None] @ poses).astype(np.float32)


def _distinct(poses: np.ndarray) -> np.ndarray:
    kept = list(poses[:1])
    for pose in poses:
        turns = np.linalg.norm(pose - kept[-1], axis=(1, 2)) / np.sqrt(2)  # radians, while they are small
        if turns.max() > _DISTINCT:
            kept.append(pose)
    return np.reshape(kept, (-1, *poses.shape[1:]))
