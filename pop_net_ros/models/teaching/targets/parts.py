"""The part maps: heat, displacement, depth and ORPM's pose-maps. The kernels take the arrays of an `Example`."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, LIMBS, PARENTS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.maps import PART_STRIDE, clamp
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, sheared, window
from pop_net_ros.sensors.pinhole import Pinhole

# The channels of a part map's weights.
SHIFT_WEIGHT = 0
SKIN_WEIGHT = 1
BONE_WEIGHT = 2

# Chosen on synthetic scenes.
_SIGMA = 0.05  # metres: of the Gaussian of heat around a joint...
_MIN_SIGMA = 0.8  # ...but within these bounds, in cells
_MAX_SIGMA = 2.0
_HEAT_RADIUS = 3  # sigmas
_SHIFT_RADIUS = 2.5  # sigmas
_COLD_SHIFT_WEIGHT = 0.1  # a cold cell must still point the right way
_MAX_SKIN = 0.5  # metres
_BONE_RADIUS = 1.3  # cells of a part map, around a site
_BASE_POSE_WEIGHT = 0.15  # of a limb where it is stored at the torso

# Where ORPM stores bones: a joint, and the half-open range of joints whose bones lie at its pixel. The later one wins.
_SITES = np.array(
    [(Joint.PELVIS, 0, JOINT_COUNT), (Joint.NECK, 0, JOINT_COUNT)]
    + [(site, first, end) for first, end in LIMBS for site in range(first, end)]
)


def part_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Part maps (rows, columns, 21, PART_FIELDS) with heat as a probability, and weights (rows, columns, 21, 3)."""
    view = example.view
    parts = blank(view, PART_STRIDE, JOINT_COUNT, maps.PART_FIELDS)
    weights = blank(view, PART_STRIDE, JOINT_COUNT, 3)
    _paint_parts(parts, weights, view, example.ranges, example.pixels, example.shown, example.skin)
    bones = parts[..., maps.BONE_FIELDS]
    _paint_bones(bones, weights[..., BONE_WEIGHT], PART_STRIDE, view, example.joints, example.pixels, example.shown)
    parts[:, :, example.unlabelled, maps.HEAT] = np.nan
    return parts, weights


def bone_targets(example: Example, stride: int) -> tuple[np.ndarray, np.ndarray]:
    """The pose-maps alone (rows, columns, 21, 3), at any stride, and their weights (rows, columns, 21)."""
    bones = blank(example.view, stride, JOINT_COUNT, 3)
    weights = blank(example.view, stride, JOINT_COUNT)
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
    """Fill in heat, shift and skin, and their weights. Each cell describes the closest joint of its kind."""
    closest = np.full(parts.shape[:3], np.inf)  # cells
    for person, joint in np.argwhere(shown):
        x, y = in_cells(pixels[person, joint], PART_STRIDE)
        sigma = clamp(_SIGMA * view.focal / ranges[person] / PART_STRIDE, _MIN_SIGMA, _MAX_SIGMA)
        for row, column, distance in window(x, y, _HEAT_RADIUS * sigma, parts.shape):
            cell = parts[row, column, joint]
            heat = np.exp(-0.5 * (distance / sigma) ** 2)
            cell[maps.HEAT] = max(cell[maps.HEAT], heat)
            if distance < min(_SHIFT_RADIUS * sigma, closest[row, column, joint]):
                closest[row, column, joint] = distance
                cell[maps.SHIFT_X] = x - column
                cell[maps.SHIFT_Y] = y - row
                cell[maps.SKIN] = min(skin[person, joint], _MAX_SKIN) / maps.SKIN_UNIT
                # A near joint covers more cells, and its shifts are longer. It must not outweigh a far one.
                weights[row, column, joint, SHIFT_WEIGHT] = (heat + _COLD_SHIFT_WEIGHT) / sigma**3
                weights[row, column, joint, SKIN_WEIGHT] = heat / sigma**2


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
    """Fill in the pose-maps (rows, columns, 21, 3) and their weights (rows, columns, 21), at every site that shows.

    People come far to near, so the nearer one wins a contested cell.
    """
    sigma = PART_STRIDE / stride  # one cell of a part map, in this map's cells
    for person, pose in enumerate(joints):
        bones = pose - pose[PARENTS]
        for site, first, end in _SITES:
            if not shown[person, site]:
                continue
            x, y = in_cells(pixels[person, site], stride)
            for row, column, distance in window(x, y, _BONE_RADIUS * sigma, vectors.shape):
                weight = np.exp(-0.5 * (distance / sigma) ** 2)
                for joint in range(first, end):
                    bone = sheared(view, bones[joint], row, column, stride)
                    for axis in range(3):
                        vectors[row, column, joint, axis] = bone[axis] / maps.BONE_UNIT
                    is_limb_at_torso = site <= Joint.NECK < joint  # the joints after the neck are the limbs'
                    weights[row, column, joint] = _BASE_POSE_WEIGHT * weight if is_limb_at_torso else weight
