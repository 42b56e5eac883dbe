"""The ground truth of PoP-Net as published: section A of its supplement."""

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.maps import HEAT, PART_STRIDE, SHIFT_FIELDS, cell_centre
from pop_net_ros.models.popnet import layout
from pop_net_ros.models.popnet.layout import ANCHORS, DEPTH, POSE_STRIDE
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, window

_RADIUS = 2  # cells: of a part's disc of depth, and of the displacement field's truncation
_FOREGROUND = 0.9  # the weight of a cell on a person
_BACKGROUND = 0.1  # and of any other
_SAME_DEPTH = 0.03  # metres: a joint further than this from its cell's depth is covered
_MARGIN = 0.1  # metres from the outermost joints to a person's box


def popnet_targets(example: Example) -> tuple[np.ndarray, ...]:
    """The branches, their weights, the global poses, and theirs."""
    branches, branch_weights = branch_targets(example)
    poses, pose_weights = anchor_targets(example, branches)
    return branches, branch_weights, poses, pose_weights


def branch_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """The branches (rows, columns, 21, BRANCH_FIELDS) with heat as a probability, and weights of the same shape."""
    fields = blank(example.view, PART_STRIDE, JOINT_COUNT, layout.BRANCH_FIELDS)
    cell_middles = slice(PART_STRIDE // 2, None, PART_STRIDE)
    fields[..., DEPTH] = example.image[cell_middles, cell_middles, None] / 1000  # away from joints, the input itself
    weights = np.zeros_like(fields)
    weights[:, :, ~example.unlabelled, HEAT] = 1
    weights[:, :, ~example.unlabelled, DEPTH] = _BACKGROUND

    closest = np.full(fields.shape[:3], np.inf)  # cells from each cell to the joint that it points to
    for person, joint in np.argwhere(example.shown):
        x, y = in_cells(example.pixels[person, joint], PART_STRIDE)
        depth = example.joints[person, joint, 2]
        for row, column, distance in window(x, y, _RADIUS + 1, fields.shape):
            cell = fields[row, column, joint]
            cell[HEAT] = max(cell[HEAT], np.exp(-0.5 * distance**2))
            if distance > _RADIUS:
                continue
            in_another_disc = np.isfinite(closest[row, column, joint])
            cell[DEPTH] = min(depth, cell[DEPTH]) if in_another_disc else depth
            weights[row, column, joint, SHIFT_FIELDS] = 1
            weights[row, column, joint, DEPTH] = _FOREGROUND
            if distance < closest[row, column, joint]:
                closest[row, column, joint] = distance
                cell[SHIFT_FIELDS] = x - column, y - row
    return fields, weights


def anchor_targets(example: Example, branches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Global poses (rows, columns, anchors, ANCHOR_FIELDS) with probabilities for logits, and weights of that shape.

    A person is stored once: in the cell at the centre of their box, under the anchor that is most like it.
    """
    poses = blank(example.view, POSE_STRIDE, len(ANCHORS), layout.ANCHOR_FIELDS)
    weights = np.zeros_like(poses)
    weights[..., layout.PRESENCE] = _BACKGROUND
    for person in np.flatnonzero(example.shown.any(axis=1)).tolist():
        centre, size = _box(example, person)
        anchor = np.abs(np.log(size / ANCHORS)).sum(axis=1).argmin()
        column, row = ((centre + 0.5) // POSE_STRIDE).astype(int)
        origin = cell_centre(np.array([column, row]), POSE_STRIDE)

        fields = poses[row, column, anchor]
        fields[layout.PRESENCE] = 1
        fields[layout.BOX_CENTRE] = (centre - origin) / POSE_STRIDE
        fields[layout.BOX_SIZE] = np.log(size / ANCHORS[anchor])
        joints = fields[layout.FIRST_JOINT :].reshape(JOINT_COUNT, layout.JOINT_FIELDS)
        joints[:, layout.JOINT_OFFSET] = (example.pixels[person] - origin) / layout.OFFSET_UNIT
        joints[:, layout.JOINT_DEPTH] = example.joints[person, :, 2]
        joints[:, layout.COVERED] = _covered(example, person, branches)
        weights[row, column, anchor] = 1
        weights[row, column, anchor, layout.PRESENCE] = _FOREGROUND
    return poses, weights


def _box(example: Example, person: int) -> tuple[np.ndarray, np.ndarray]:
    """The centre and the size, in pixels, of the box around the joints of a person that show."""
    pixels = example.pixels[person, example.shown[person]]
    centre = (pixels.min(axis=0) + pixels.max(axis=0)) / 2
    margin = _MARGIN * example.view.focal / example.ranges[person]
    return centre, np.ptp(pixels, axis=0) + 2 * margin


def _covered(example: Example, person: int, branches: np.ndarray) -> np.ndarray:
    """(21,) 1 where the depth branch holds something else at a joint's cell, else 0; NaN where there is no label."""
    row_count, column_count = branches.shape[:2]
    cells = np.nan_to_num(example.pixels[person] + 0.5) // PART_STRIDE
    columns, rows = cells.clip(0, (column_count - 1, row_count - 1)).astype(int).T
    depths = example.joints[person, :, 2]
    covered = np.abs(branches[rows, columns, np.arange(JOINT_COUNT), DEPTH] - depths) > _SAME_DEPTH
    return np.where(np.isnan(depths), np.nan, covered)
