"""Part affinity fields (Cao et al., 2017)."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS
from pop_net_ros.models.maps import PART_STRIDE, clamp
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, window

_LIMB_RADIUS = 0.07  # metres: about a thigh's
_MIN_RADIUS = 0.9  # cells, so that a far limb leaves no gaps


def affinity_targets(example: Example) -> np.ndarray:
    """The fields (rows, columns, 21, 2). The nearer person wins a contested cell."""
    fields = blank(example.view, PART_STRIDE, JOINT_COUNT, 2)
    radii = np.maximum(_LIMB_RADIUS * example.view.focal / example.ranges / PART_STRIDE, _MIN_RADIUS)
    _paint_bones(fields, example.pixels, example.shown, radii)
    lacks_an_end = example.unlabelled | example.unlabelled[PARENTS]
    fields[:, :, lacks_an_end] = np.nan
    return fields


@njit(cache=True)
def _paint_bones(fields: np.ndarray, pixels: np.ndarray, shown: np.ndarray, radii: np.ndarray) -> None:
    """Give the cells near each bone its direction, if either end shows. `radii` (people,) says how near, in cells."""
    for person, radius in enumerate(radii):
        for joint in range(1, JOINT_COUNT):
            parent = PARENTS[joint]
            x, y = in_cells(pixels[person, parent], PART_STRIDE)
            end_x, end_y = in_cells(pixels[person, joint], PART_STRIDE)
            dx = end_x - x
            dy = end_y - y
            if np.isnan(dx) or not (shown[person, joint] or shown[person, parent]):
                continue
            length = max(np.hypot(dx, dy), 1.0)  # a bone seen end-on has no direction, and fades
            for row, column, _ in window(x + dx / 2, y + dy / 2, length / 2 + radius, fields.shape):
                share_along = clamp(((column - x) * dx + (row - y) * dy) / length**2, 0, 1)
                if np.hypot(column - x - share_along * dx, row - y - share_along * dy) <= radius:
                    fields[row, column, joint, 0] = dx / length
                    fields[row, column, joint, 1] = dy / length
