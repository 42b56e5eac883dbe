"""The ground truth of PoP-Net as published: section A of its supplement."""

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models import maps
from pop_net_ros.models.maps import ANCHORS, PART_STRIDE, POSE_STRIDE, cell_centre
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, window

_RADIUS = 2  # cells: of a part's disc of depth, and of the displacement field's truncation
_FOREGROUND, _BACKGROUND = 0.9, 0.1
_SAME_DEPTH = 0.03  # metres
_MARGIN = 0.1  # metres from the outermost joints to a person's box


def branch_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Heat, displacement and depth (rows, columns, joints, 4), and their weights."""
    fields, weights = (blank(example.view, PART_STRIDE, JOINT_COUNT, maps.BRANCH_FIELDS) for _ in range(2))
    middle = np.s_[PART_STRIDE // 2 :: PART_STRIDE]
    fields[..., maps.DEPTH] = example.image[middle, middle, None] / 1000
    weights[..., maps.HEAT], weights[..., maps.DEPTH] = ~example.unlabelled, _BACKGROUND * ~example.unlabelled
    closest = np.full(fields.shape[:3], np.inf)
    for person, joint in np.argwhere(example.shown):
        (x, y), depth = in_cells(example.pixels[person, joint], PART_STRIDE), example.joints[person, joint, 2]
        for row, column, distance in window(x, y, _RADIUS + 1, fields.shape):
            cell, weight = fields[row, column, joint], weights[row, column, joint]
            cell[maps.HEAT] = max(cell[maps.HEAT], np.exp(-0.5 * distance**2))
            if distance <= _RADIUS:
                cell[maps.DEPTH] = min(depth, cell[maps.DEPTH]) if weight[maps.SHIFT] else depth
                weight[maps.SHIFT :] = 1, 1, _FOREGROUND
                if distance < closest[row, column, joint]:
                    closest[row, column, joint], cell[maps.SHIFT : maps.DEPTH] = distance, (x - column, y - row)
    return fields, weights


def anchor_targets(example: Example, branches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Global poses (rows, columns, anchors, ANCHOR_FIELDS) with probabilities in place of logits, and their weights."""
    view = example.view
    poses, weights = (blank(view, POSE_STRIDE, len(ANCHORS), maps.ANCHOR_FIELDS) for _ in range(2))
    weights[..., maps.PRESENCE] = _BACKGROUND
    for person in np.flatnonzero(example.shown.any(axis=1)):
        pixels, depths = example.pixels[person], example.joints[person, :, 2]
        seen = pixels[example.shown[person]]
        centre = (seen.min(axis=0) + seen.max(axis=0)) / 2
        size = np.ptp(seen, axis=0) + 2 * _MARGIN * view.focal / example.ranges[person]
        anchor = np.abs(np.log(size / ANCHORS)).sum(axis=1).argmin()
        column, row = ((centre + 0.5) // POSE_STRIDE).astype(int)
        origin = np.array([cell_centre(column, POSE_STRIDE), cell_centre(row, POSE_STRIDE)])
        u, v = (np.nan_to_num(pixels + 0.5) // PART_STRIDE).clip(0, np.subtract(branches.shape[1::-1], 1)).astype(int).T
        covered = np.abs(branches[v, u, np.arange(JOINT_COUNT), maps.DEPTH] - depths) > _SAME_DEPTH
        joints = np.column_stack(
            [(pixels - origin) / maps.ANCHOR_UNIT, depths, np.where(np.isnan(depths), np.nan, covered)]
        )
        box = *(centre - origin) / POSE_STRIDE, *np.log(size / ANCHORS[anchor])
        poses[row, column, anchor], weights[row, column, anchor] = (1, *box, *joints.ravel()), 1
        weights[row, column, anchor, maps.PRESENCE] = _FOREGROUND
    return poses, weights
