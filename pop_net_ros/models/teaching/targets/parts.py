"""Heat, displacement, depth and ORPM's pose-maps."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, LIMBS, PARENTS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.maps import PART_STRIDE
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, sheared, window
from pop_net_ros.sensors.pinhole import Pinhole

SHIFT_WEIGHT, SKIN_WEIGHT, BONE_WEIGHT = range(3)
_BASE_POSE_WEIGHT = 0.15


def part_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Part maps (rows, columns, joints, fields) with heat as a probability, and weights of shift, skin and bone."""
    view = example.view
    parts, weights = blank(view, PART_STRIDE, JOINT_COUNT, maps.PART_FIELDS), blank(view, PART_STRIDE, JOINT_COUNT, 3)
    _paint_parts(parts, weights, view, example.ranges, example.pixels, example.shown, example.skin)
    _paint_bones(
        parts[..., maps.BONE :], weights[..., 2], PART_STRIDE, view, example.joints, example.pixels, example.shown
    )
    parts[:, :, example.unlabelled, maps.HEAT] = np.nan
    return parts, weights


def bone_targets(example: Example, stride: int) -> tuple[np.ndarray, np.ndarray]:
    """The pose-maps alone (rows, columns, joints, 3), at any stride, and their weights."""
    bones, weights = blank(example.view, stride, JOINT_COUNT, 3), blank(example.view, stride, JOINT_COUNT)
    _paint_bones(bones, weights, stride, example.view, example.joints, example.pixels, example.shown)
    return bones, weights


@njit(cache=True)
def _paint_parts(
    parts: np.ndarray,
    weights: np.ndarray,
    view: Pinhole,
    ranges: np.ndarray,
    pixels: np.ndarray,
    shown: np.ndarray,
    skin: np.ndarray,
) -> None:
    """Heat, displacement and depth. Each cell describes the closest joint of its kind."""
    closest = np.full(parts.shape[:3], np.inf)
    for person, joint in zip(*np.nonzero(shown)):  # noqa: B905 (numba's zip has no `strict`)
        x, y = in_cells(pixels[person, joint], PART_STRIDE)
        sigma = min(max(0.8, 0.05 * view.focal / ranges[person] / PART_STRIDE), 2.0)
        for row, column, distance in window(x, y, 3 * sigma, parts.shape):
            cell, heat = parts[row, column, joint], np.exp(-0.5 * (distance / sigma) ** 2)
            cell[maps.HEAT] = max(cell[maps.HEAT], heat)
            if distance < min(2.5 * sigma, closest[row, column, joint]):
                closest[row, column, joint] = distance
                cell[maps.SHIFT_X], cell[maps.SHIFT_Y] = x - column, y - row
                cell[maps.SKIN] = min(skin[person, joint], 0.5) / maps.SKIN_UNIT
                weights[row, column, joint, 0] = (heat + 0.1) / sigma**3
                weights[row, column, joint, 1] = heat / sigma**2


@njit(cache=True)
def _paint_bones(
    vectors: np.ndarray,
    weights: np.ndarray,
    stride: int,
    view: Pinhole,
    joints: np.ndarray,
    pixels: np.ndarray,
    shown: np.ndarray,
) -> None:
    """ORPM: the whole pose at the neck and the pelvis, and each limb at every one of its joints.

    People come far to near, so the nearer one wins a contested cell.
    """
    sites, sigma = [(Joint.PELVIS.value, 0, JOINT_COUNT), (Joint.NECK.value, 0, JOINT_COUNT)], PART_STRIDE / stride
    for first, end in LIMBS:
        sites.extend([(site, first, end) for site in range(first, end)])
    for person in range(len(joints)):
        bones = joints[person] - joints[person][PARENTS]
        for site, first, end in sites:
            if not shown[person, site]:
                continue
            x, y = in_cells(pixels[person, site], stride)
            for row, column, distance in window(x, y, 1.3 * sigma, vectors.shape):
                for joint in range(first, end):
                    bone = sheared(view, bones[joint], row, column, stride)
                    for axis in range(3):
                        vectors[row, column, joint, axis] = bone[axis] / maps.BONE_UNIT
                    share = _BASE_POSE_WEIGHT if first == 0 and joint > Joint.NECK else 1.0
                    weights[row, column, joint] = share * np.exp(-0.5 * (distance / sigma) ** 2)
