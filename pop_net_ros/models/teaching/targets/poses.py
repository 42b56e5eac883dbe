"""The compact network's global poses."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.maps import POSE_STRIDE
from pop_net_ros.models.teaching.examples import MIN_SHOWN, Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, sheared, window
from pop_net_ros.sensors.pinhole import Pinhole

_TRUNK = np.array([Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD])


def pose_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Global poses with probabilities in place of logits and no spread, and weights of presence and of the rest."""
    poses, weights = blank(example.view, POSE_STRIDE, maps.POSE_CHANNELS), blank(example.view, POSE_STRIDE, 2)
    _paint_poses(poses, weights, example.view, example.joints, example.ranges, example.pixels, example.shown)
    return poses, weights


@njit(cache=True)
def _paint_poses(
    poses: np.ndarray,
    weights: np.ndarray,
    view: Pinhole,
    joints: np.ndarray,
    ranges: np.ndarray,
    pixels: np.ndarray,
    shown: np.ndarray,
) -> None:
    """Cells on a person's trunk hold their global pose. A ring around those is free to fire or not."""
    weights[..., 0] = 1
    closest = np.full(poses.shape[:2], np.inf)
    for person in range(len(joints)):
        seen = np.flatnonzero(shown[person])
        if len(seen) == 0:
            continue
        middle = pixels[person][seen].sum(axis=0) / len(seen)
        central = seen[np.argmin(((pixels[person][seen] - middle) ** 2).sum(axis=1))]
        findable = len(seen) >= MIN_SHOWN  # the others are neither people to find nor ghosts
        depth = ranges[person]
        radius = max(0.72, 0.13 * view.focal / depth / POSE_STRIDE)
        for anchor in np.append(_TRUNK[shown[person][_TRUNK]], central):
            x, y = in_cells(pixels[person, anchor], POSE_STRIDE)
            for row, column, distance in window(x, y, 1.45 * radius, poses.shape):
                rank = distance / radius + (0 if findable else 2)
                if rank > closest[row, column]:
                    continue
                closest[row, column] = rank
                cell, present = poses[row, column], rank <= 1
                cell[maps.PRESENCE] = weights[row, column, 0] = present
                weights[row, column, 1] = (1.0 if present else 0.4) * (0.72 / radius) ** 1.5 * (1 if findable else 0.2)
                cell[maps.RANGE] = np.log(depth / maps.TYPICAL_RANGE)
                for joint in range(JOINT_COUNT):
                    start = maps.POSE_JOINTS + joint * maps.POSE_FIELDS
                    offset = sheared(view, joints[person, joint], row, column, POSE_STRIDE)
                    for axis in range(3):
                        cell[start + maps.OFFSET + axis] = (offset[axis] - depth * (axis == 2)) / maps.OFFSET_UNIT
                    cell[start + maps.SHOWN] = np.nan if np.isnan(pixels[person, joint, 0]) else shown[person, joint]
