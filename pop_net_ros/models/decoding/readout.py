"""ORPM's limb-wise read-out (the paper's Algorithm 1).

The pose-maps hold each bone in several places, called sites: at the neck, at the pelvis, and at every joint of its own
limb. A bone is read at the best site that is neither hidden nor shared with somebody else.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, LIMBS, Joint
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import BONE_UNIT, PART_STRIDE, cell_centre, cell_coordinate, cell_ray, clamp
from pop_net_ros.sensors.pinhole import Pinhole

UNREAD = -1
TORSO_SITES = (Joint.NECK.value, Joint.PELVIS.value)  # where the whole pose is stored, the better one first

# Half-open ranges of joints, like the rows of LIMBS.
_WHOLE_BODY = (0, JOINT_COUNT)
_NO_LIMB = (0, 0)


class Bones(NamedTuple):
    """Each person's bones, as the pose-maps gave them."""

    vectors: np.ndarray  # (people, 21, 3) metres from each joint's parent to it
    sites: np.ndarray  # (people, 21) the joint at whose pixel that was read, or UNREAD

    def select(self, people: np.ndarray) -> "Bones":
        """A copy with only some people, given as indices or as a mask."""
        return Bones(self.vectors[people], self.sites[people])


@njit(cache=True)
def read_out(bone_map: np.ndarray, view: Pinhole, parts: Parts, settings: Settings) -> Bones:
    """The base pose from the neck, else the pelvis; then each limb from its outermost valid joint.

    `bone_map` is (rows, columns, 21, 3), at any stride.
    """
    count = len(parts.heat)
    bones = Bones(np.zeros((count, JOINT_COUNT, 3)), np.full((count, JOINT_COUNT), UNREAD))
    for person in range(count):
        for site in TORSO_SITES:
            if _is_valid(parts, person, site, _NO_LIMB, settings):
                _read(bone_map, view, parts, bones, person, site, _WHOLE_BODY)
                break
        if not settings.read_limbs:
            continue
        for first, end in LIMBS:
            for site in range(end - 1, first - 1, -1):
                if _is_valid(parts, person, site, (first, end), settings):
                    _read(bone_map, view, parts, bones, person, site, (first, end))
                    break
    return bones


@njit(cache=True)
def _is_valid(parts: Parts, person: int, site: int, limb: tuple[int, int], settings: Settings) -> bool:
    """Whether a site shows, and is clear of everybody else's torso sites and of their sites on the same limb."""
    if parts.heat[person, site] <= settings.valid_heat:
        return False
    first, end = limb
    x, y = parts.cells[person, site]
    for other in range(len(parts.heat)):
        if other == person:
            continue
        for joint in range(JOINT_COUNT):
            stores_the_limb = first <= joint < end or joint in TORSO_SITES
            if stores_the_limb and parts.heat[other, joint] > 0:
                dx = parts.cells[other, joint, 0] - x
                dy = parts.cells[other, joint, 1] - y
                if dx * dx + dy * dy < settings.isolation**2:
                    return False
    return True


@njit(cache=True)
def _read(
    bone_map: np.ndarray, view: Pinhole, parts: Parts, bones: Bones, person: int, site: int, joints: tuple[int, int]
) -> None:
    """Copy the bones of a range of joints from the cell at a person's site into `bones`, unsheared and in metres."""
    row_count, column_count = bone_map.shape[:2]
    stride = view.height // row_count
    u = cell_centre(parts.cells[person, site, 0], PART_STRIDE)
    v = cell_centre(parts.cells[person, site, 1], PART_STRIDE)
    column = clamp(round(cell_coordinate(u, stride)), 0, column_count - 1)
    row = clamp(round(cell_coordinate(v, stride)), 0, row_count - 1)
    ray_x, ray_y = cell_ray(view, row, column, stride)
    for joint in range(*joints):
        dx, dy, dz = bone_map[row, column, joint]
        bones.vectors[person, joint, 0] = BONE_UNIT * (dx + ray_x * dz)
        bones.vectors[person, joint, 1] = BONE_UNIT * (dy + ray_y * dz)
        bones.vectors[person, joint, 2] = BONE_UNIT * dz
        bones.sites[person, joint] = site
