"""The maps that a perfect network would give for a scene, and how much each cell matters."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros import maps
from pop_net_ros.maps import PART_STRIDE, POSE_STRIDE, cell_centre, cell_coordinate
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.skeleton import JOINT_COUNT, LIMBS, PARENTS, Joint
from pop_net_ros.synthesis.labelling import MIN_SHOWN, look_at_joints
from pop_net_ros.synthesis.scenes import Scene

_TRUNK = np.array([Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD])
_BASE_POSE_WEIGHT = 0.15


class Targets(NamedTuple):
    """Laid out as in `maps`, with probabilities in place of logits and no spread."""

    parts: np.ndarray  # (rows, columns, joints, PART_FIELDS)
    part_weights: np.ndarray  # (rows, columns, joints, 3): shift, skin, bone
    poses: np.ndarray  # (rows, columns, POSE_CHANNELS)
    pose_weights: np.ndarray  # (rows, columns, 2): presence, all the rest


def make_targets(scene: Scene) -> Targets:
    """The training targets of one scene."""
    view = scene.view
    fine, coarse = ((view.height // stride, view.width // stride) for stride in (PART_STRIDE, POSE_STRIDE))
    targets = Targets(
        np.zeros((*fine, JOINT_COUNT, maps.PART_FIELDS), np.float32),
        np.zeros((*fine, JOINT_COUNT, 3), np.float32),
        np.zeros((*coarse, maps.POSE_CHANNELS), np.float32),
        np.zeros((*coarse, 2), np.float32),
    )
    pixels = view.project(scene.joints)
    shown, skin = look_at_joints(scene)
    far_to_near = np.argsort(-scene.joints[:, Joint.TORSO, 2])
    joints, pixels, shown, skin = (array[far_to_near] for array in (scene.joints, pixels, shown, skin))
    _paint_parts(targets.parts, targets.part_weights, view, joints, pixels, shown, skin)
    _paint_bones(targets.parts, targets.part_weights, view, joints, pixels, shown)
    _paint_poses(targets.poses, targets.pose_weights, view, joints, pixels, shown)
    return targets


@njit(cache=True)
def _window(x: float, y: float, radius: float, shape: tuple[int, ...]) -> list[tuple[int, int, float]]:
    """The cells within a radius of a point, each with its distance; all in cells."""
    cells = []
    for row in range(max(0, int(np.ceil(y - radius))), min(shape[0], int(np.floor(y + radius)) + 1)):
        for column in range(max(0, int(np.ceil(x - radius))), min(shape[1], int(np.floor(x + radius)) + 1)):
            distance = np.hypot(column - x, row - y)
            if distance <= radius:
                cells.append((row, column, distance))
    return cells


@njit(cache=True)
def _sheared(view: Pinhole, vector: np.ndarray, row: int, column: int, stride: int) -> tuple[float, float, float]:
    x, y, z = vector
    return (
        x - z * (cell_centre(column, stride) - view.cx) / view.focal,
        y - z * (cell_centre(row, stride) - view.cy) / view.focal,
        z,
    )


@njit(cache=True)
def _paint_parts(
    parts: np.ndarray,
    weights: np.ndarray,
    view: Pinhole,
    joints: np.ndarray,
    pixels: np.ndarray,
    shown: np.ndarray,
    skin: np.ndarray,
) -> None:
    """Heat, displacement and depth. Each cell describes the closest joint of its kind."""
    closest = np.full(parts.shape[:3], np.inf)
    for person, joint in zip(*np.nonzero(shown)):  # noqa: B905 (numba's zip has no `strict`)
        x, y = (
            cell_coordinate(pixels[person, joint, 0], PART_STRIDE),
            cell_coordinate(pixels[person, joint, 1], PART_STRIDE),
        )
        sigma = min(max(0.8, 0.05 * view.focal / joints[person, joint, 2] / PART_STRIDE), 2.0)
        for row, column, distance in _window(x, y, 3 * sigma, parts.shape):
            cell, heat = parts[row, column, joint], np.exp(-0.5 * (distance / sigma) ** 2)
            cell[maps.HEAT] = max(cell[maps.HEAT], heat)
            if distance < min(2.5 * sigma, closest[row, column, joint]):
                closest[row, column, joint] = distance
                cell[maps.SHIFT], cell[maps.SHIFT + 1] = x - column, y - row
                cell[maps.SKIN] = min(skin[person, joint], 0.5) / maps.SKIN_UNIT
                weights[row, column, joint, 0] = (heat + 0.1) / sigma**3
                weights[row, column, joint, 1] = heat / sigma**2


@njit(cache=True)
def _paint_bones(
    parts: np.ndarray, weights: np.ndarray, view: Pinhole, joints: np.ndarray, pixels: np.ndarray, shown: np.ndarray
) -> None:
    """ORPM: the whole pose at the neck and the pelvis, and each limb at every one of its joints.

    People come far to near, so the nearer one wins a contested cell.
    """
    sites = [(Joint.PELVIS.value, 0, JOINT_COUNT), (Joint.NECK.value, 0, JOINT_COUNT)]
    for first, end in LIMBS:
        sites.extend([(site, first, end) for site in range(first, end)])
    for person in range(len(joints)):
        bones = joints[person] - joints[person][PARENTS]
        for site, first, end in sites:
            if not shown[person, site]:
                continue
            x, y = (
                cell_coordinate(pixels[person, site, 0], PART_STRIDE),
                cell_coordinate(pixels[person, site, 1], PART_STRIDE),
            )
            for row, column, distance in _window(x, y, 1.3, parts.shape):
                for joint in range(first, end):
                    bone = _sheared(view, bones[joint], row, column, PART_STRIDE)
                    for axis in range(3):
                        parts[row, column, joint, maps.BONE + axis] = bone[axis] / maps.BONE_UNIT
                    share = _BASE_POSE_WEIGHT if first == 0 and joint > Joint.NECK else 1.0
                    weights[row, column, joint, 2] = share * np.exp(-0.5 * distance**2)


@njit(cache=True)
def _paint_poses(
    poses: np.ndarray, weights: np.ndarray, view: Pinhole, joints: np.ndarray, pixels: np.ndarray, shown: np.ndarray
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
        depth = joints[person, Joint.TORSO, 2]
        radius = max(0.72, 0.13 * view.focal / depth / POSE_STRIDE)
        for anchor in np.append(_TRUNK[shown[person][_TRUNK]], central):
            x, y = (
                cell_coordinate(pixels[person, anchor, 0], POSE_STRIDE),
                cell_coordinate(pixels[person, anchor, 1], POSE_STRIDE),
            )
            for row, column, distance in _window(x, y, 1.45 * radius, poses.shape):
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
                    offset = _sheared(view, joints[person, joint], row, column, POSE_STRIDE)
                    for axis in range(3):
                        cell[start + maps.OFFSET + axis] = (offset[axis] - depth * (axis == 2)) / maps.OFFSET_UNIT
                    cell[start + maps.SHOWN] = shown[person, joint]
