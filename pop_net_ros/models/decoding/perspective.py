"""Places a pose in space without depth: at the distance from which a body of its size looks as large as it does."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.maps import PART_STRIDE, cell_centre, clamp
from pop_net_ros.sensors.pinhole import Pinhole

# Metres. They bound the guess where the parts that show are too few or too close together to give a size.
_NEAREST = 0.4
_FARTHEST = 60.0


@njit(cache=True)
def place(bones: np.ndarray, parts: Parts, view: Pinhole) -> np.ndarray:
    """Positions (people, 21, 3), from the bones (people, 21, 3) in metres and the pixels of the parts that show."""
    poses = np.zeros_like(bones)
    principal_point = np.array([view.cx, view.cy])
    for person, pose in enumerate(poses):
        for joint in range(1, JOINT_COUNT):  # the pelvis stays at the origin
            pose[joint] = pose[PARENTS[joint]] + bones[person, joint]
        weights = (parts.heat[person] ** 2 + 1e-12).reshape(-1, 1)
        weights /= weights.sum()
        rays = (cell_centre(parts.cells[person], PART_STRIDE) - principal_point) / view.focal

        # With the pelvis at (x, y, z), a joint lies on its ray where across + (x, y) = ray * z.
        # So the scatter of `across` over that of the rays gives z, and their means then give x and y.
        across = pose[:, :2] - rays * pose[:, 2:]
        mean_across = (weights * across).sum(axis=0)
        mean_ray = (weights * rays).sum(axis=0)
        across_variance = (weights * (across - mean_across) ** 2).sum()
        ray_variance = (weights * (rays - mean_ray) ** 2).sum()
        z = clamp(np.sqrt(across_variance / (ray_variance + 1e-12)), _NEAREST, _FARTHEST)
        pose[:, :2] += mean_ray * z - mean_across
        pose[:, 2] += z
    return poses
