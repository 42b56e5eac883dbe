"""ORPM's limb-wise read-out (the paper's Algorithm 1)."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, LIMBS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, cell_centre, cell_coordinate
from pop_net_ros.sensors.pinhole import Pinhole

UNREAD = -1
_TORSO_SITES = (Joint.NECK.value, Joint.PELVIS.value)


class Bones(NamedTuple):
    """The vector from each joint's parent to it, and the joint at whose pixel that was read."""

    vectors: np.ndarray  # (people, 21, 3)
    sites: np.ndarray  # (people, 21) or UNREAD

    def select(self, people: np.ndarray) -> "Bones":
        return Bones(self.vectors[people], self.sites[people])


@njit(cache=True)
def read_out(bone_map: np.ndarray, view: Pinhole, parts: Parts, settings: Settings) -> Bones:
    """The base pose from the neck, else the pelvis; then each limb from its outermost valid joint.

    `bone_map` is (rows, columns, joints, 3), at any stride.
    """
    count = len(parts.heat)
    bones = Bones(np.zeros((count, JOINT_COUNT, 3)), np.full((count, JOINT_COUNT), UNREAD))
    for person in range(count):
        for site in _TORSO_SITES:
            if _valid(parts, person, site, 0, 0, settings):
                _read(bone_map, view, parts, bones, person, site, 0, JOINT_COUNT)
                break
        for first, end in LIMBS[: len(LIMBS) * settings.read_limbs]:
            for site in range(end - 1, first - 1, -1):
                if _valid(parts, person, site, first, end, settings):
                    _read(bone_map, view, parts, bones, person, site, first, end)
                    break
    return bones


@njit(cache=True)
def _valid(parts: Parts, person: int, site: int, first: int, end: int, settings: Settings) -> bool:
    """Unoccluded, and clear of every place where somebody else's joints `first` to `end` are stored."""
    if parts.heat[person, site] <= settings.valid_heat:
        return False
    x, y = parts.cells[person, site]
    for other in range(len(parts.heat)):
        for joint in range(JOINT_COUNT):
            if other != person and (first <= joint < end or joint in _TORSO_SITES) and parts.heat[other, joint] > 0:
                dx, dy = parts.cells[other, joint, 0] - x, parts.cells[other, joint, 1] - y
                if dx * dx + dy * dy < settings.isolation**2:
                    return False
    return True


@njit(cache=True)
def _read(
    bone_map: np.ndarray, view: Pinhole, parts: Parts, bones: Bones, person: int, site: int, first: int, end: int
) -> None:
    stride = view.height // bone_map.shape[0]
    x = cell_coordinate(cell_centre(parts.cells[person, site, 0], PART_STRIDE), stride)
    y = cell_coordinate(cell_centre(parts.cells[person, site, 1], PART_STRIDE), stride)
    row, column = min(max(round(y), 0), bone_map.shape[0] - 1), min(max(round(x), 0), bone_map.shape[1] - 1)
    ray_x = (cell_centre(column, stride) - view.cx) / view.focal
    ray_y = (cell_centre(row, stride) - view.cy) / view.focal
    for joint in range(first, end):
        dx, dy, dz = bone_map[row, column, joint]
        bone = bones.vectors[person, joint]
        bone[0], bone[1], bone[2] = (
            maps.BONE_UNIT * (dx + ray_x * dz),
            maps.BONE_UNIT * (dy + ray_y * dz),
            maps.BONE_UNIT * dz,
        )
        bones.sites[person, joint] = site
