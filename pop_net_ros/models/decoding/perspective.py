"""Places a pose in space without depth: at the distance from which a body of its size looks as large as it does."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.maps import PART_STRIDE, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

_NEAREST, _FARTHEST = 0.4, 60.0  # metres


@njit(cache=True)
def place(bones: np.ndarray, parts: Parts, view: Pinhole) -> np.ndarray:
    """Positions (people, 21, 3), from each joint's bone and the pixels of the joints that were seen."""
    poses = np.zeros_like(bones)
    for person, pose in enumerate(poses):
        for joint in range(1, JOINT_COUNT):
            pose[joint] = pose[PARENTS[joint]] + bones[person, joint]
        weights = (parts.heat[person] ** 2 + 1e-12).reshape(-1, 1)
        weights /= weights.sum()
        rays = (cell_centre(parts.cells[person], PART_STRIDE) - np.array([view.cx, view.cy])) / view.focal
        # With the pelvis at (x, y, z), a joint lies on its ray where across + (x, y) = ray * z.
        across = pose[:, :2] - rays * pose[:, 2:]
        ray, middle = (weights * rays).sum(axis=0), (weights * across).sum(axis=0)
        size, angle = (weights * (across - middle) ** 2).sum(), (weights * (rays - ray) ** 2).sum()
        z = max(min(np.sqrt(size / (angle + 1e-12)), _FARTHEST), _NEAREST)
        pose[:, :2] += ray * z - middle
        pose[:, 2] += z
    return poses
