"""Part affinity fields (Cao et al., 2017)."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS
from pop_net_ros.models.maps import PART_STRIDE
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, window

_LIMB_RADIUS = 0.07  # metres


def affinity_targets(example: Example) -> np.ndarray:
    """(rows, columns, joints, 2). The nearer person wins a contested cell."""
    fields = blank(example.view, PART_STRIDE, JOINT_COUNT, 2)
    radii = np.maximum(_LIMB_RADIUS * example.view.focal / example.ranges / PART_STRIDE, 0.9)
    _paint(fields, example.pixels, example.shown, radii)
    fields[:, :, example.unlabelled | example.unlabelled[PARENTS]] = np.nan
    return fields


@njit(cache=True)
def _paint(fields: np.ndarray, pixels: np.ndarray, shown: np.ndarray, radii: np.ndarray) -> None:
    for person, radius in enumerate(radii):
        for joint in range(1, JOINT_COUNT):
            x, y = in_cells(pixels[person, PARENTS[joint]], PART_STRIDE)
            end_x, end_y = in_cells(pixels[person, joint], PART_STRIDE)
            dx, dy = end_x - x, end_y - y
            length = max(np.hypot(dx, dy), 1.0)  # a bone seen end-on has no direction, and fades
            if np.isnan(dx) or not (shown[person, joint] or shown[person, PARENTS[joint]]):
                continue
            for row, column, _ in window(x + dx / 2, y + dy / 2, length / 2 + radius, fields.shape):
                along = min(max(((column - x) * dx + (row - y) * dy) / length**2, 0), 1)
                if np.hypot(column - x - along * dx, row - y - along * dy) <= radius:
                    fields[row, column, joint, 0], fields[row, column, joint, 1] = dx / length, dy / length
