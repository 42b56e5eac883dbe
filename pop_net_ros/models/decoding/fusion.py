"""PoP-Net's part fusion: each global joint moves to the part that the finer maps found."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, cell_coordinate, sigmoid
from pop_net_ros.sensors.pinhole import Pinhole

_WIDEST_SEARCH = 6  # cells
_SAME_PART = 0.8  # cells


class Parts(NamedTuple):
    """Where each joint is in the part maps. One that was not fused has no heat and its global place."""

    cells: np.ndarray  # (people, 21, 2) x and y in cells
    heat: np.ndarray  # (people, 21)
    skin: np.ndarray  # (people, 21) metres behind the surface

    def select(self, people: np.ndarray) -> "Parts":
        return Parts(self.cells[people], self.heat[people], self.skin[people])


@njit(cache=True)
def fuse_parts(part_map: np.ndarray, view: Pinhole, people: GlobalPoses, settings: Settings) -> Parts:
    """Fuse every joint. `part_map` is (rows, columns, joints, fields)."""
    count = len(people.confidence)
    parts = Parts(np.empty((count, JOINT_COUNT, 2)), np.zeros((count, JOINT_COUNT)), np.zeros((count, JOINT_COUNT)))
    claims, found = np.empty(count), np.empty((count, 4))
    for joint in range(JOINT_COUNT):
        fields = part_map[:, :, joint]
        for person in range(count):
            px, py, pz = people.positions[person, joint]
            scale = view.focal / max(pz, 0.1)
            x, y = (
                cell_coordinate(px * scale + view.cx, PART_STRIDE),
                cell_coordinate(py * scale + view.cy, PART_STRIDE),
            )
            parts.cells[person, joint, 0], parts.cells[person, joint, 1] = x, y
            sigma = 0.4 + settings.search * people.spread[person, joint] * scale / PART_STRIDE
            claim, x, y = _follow_field(fields, x, y, sigma)
            claims[person] = claim * people.shown[person, joint] if claim > settings.min_heat else 0
            if claims[person] > 0:
                found[person] = vote(fields, x, y)

        # A part belongs to one person: the others who reach it keep their global joint.
        for person in range(count):
            x, y, heat, skin = found[person]
            lost = claims[person] == 0
            for other in range(count):
                lost |= (
                    claims[other] > claims[person] and np.hypot(found[other, 0] - x, found[other, 1] - y) < _SAME_PART
                )
            if not lost:
                parts.cells[person, joint, 0], parts.cells[person, joint, 1] = x, y
                parts.heat[person, joint], parts.skin[person, joint] = heat * np.sqrt(people.shown[person, joint]), skin
    return parts


@njit(cache=True)
def _follow_field(fields: np.ndarray, x: float, y: float, sigma: float) -> tuple[float, float, float]:
    """Of the places that nearby cells point to, the one that is both hot and near (x, y), with its score."""
    radius = min(2 * sigma, _WIDEST_SEARCH)
    best, best_x, best_y = 0.0, x, y
    for row in range(max(0, int(np.ceil(y - radius))), min(fields.shape[0], int(y + radius) + 1)):
        for column in range(max(0, int(np.ceil(x - radius))), min(fields.shape[1], int(x + radius) + 1)):
            if fields[row, column, maps.HEAT] > -3:
                to_x, to_y = column + fields[row, column, maps.SHIFT_X], row + fields[row, column, maps.SHIFT_Y]
                nearness = np.exp(-0.5 * ((to_x - x) ** 2 + (to_y - y) ** 2) / sigma**2)
                score = sigmoid(fields[row, column, maps.HEAT]) * nearness
                if score > best:
                    best, best_x, best_y = score, to_x, to_y
    return best, best_x, best_y


@njit(cache=True)
def vote(fields: np.ndarray, x: float, y: float) -> tuple[float, float, float, float]:
    """The 3 x 3 cells around (x, y) vote, by heat, for the part's place and depth. Returns x, y, heat, skin."""
    total, sum_x, sum_y, sum_skin, peak = 1e-9, 1e-9 * x, 1e-9 * y, 0.0, 0.0
    for row in range(max(0, round(y) - 1), min(fields.shape[0], round(y) + 2)):
        for column in range(max(0, round(x) - 1), min(fields.shape[1], round(x) + 2)):
            cell = fields[row, column]
            to_x, to_y = column + cell[maps.SHIFT_X], row + cell[maps.SHIFT_Y]
            if np.hypot(to_x - x, to_y - y) < _SAME_PART:  # other cells speak of somebody else
                heat = sigmoid(cell[maps.HEAT])
                total, peak = total + heat, max(peak, heat)
                sum_x, sum_y, sum_skin = sum_x + heat * to_x, sum_y + heat * to_y, sum_skin + heat * cell[maps.SKIN]
    return sum_x / total, sum_y / total, peak, maps.SKIN_UNIT * sum_skin / total
