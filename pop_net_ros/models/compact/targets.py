"""What the compact network is taught."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models.compact import layout
from pop_net_ros.models.compact.layout import POSE_STRIDE
from pop_net_ros.models.maps import TYPICAL_RANGE
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.cells import blank, in_cells, sheared, window
from pop_net_ros.models.teaching.targets.parts import part_targets
from pop_net_ros.sensors.pinhole import Pinhole

# The channels of the pose map's weights.
PRESENCE_WEIGHT = 0
POSE_WEIGHT = 1  # of all the other fields

_TRUNK = np.array([Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD])
_MIN_RADIUS = 0.72  # cells: just over half a cell's diagonal, so that every disc holds a cell's centre
_MAX_RADIUS = 2.5  # cells: for somebody very near, a larger disc would reach far off a limb

# Chosen on synthetic scenes.
_RADIUS = 0.13  # metres: of the disc around a trunk joint, whose cells must fire
_RING = 1.45  # radii: out to here a cell may fire or not, and so must know the pose too
_RING_WEIGHT = 0.4
_UNFINDABLE_WEIGHT = 0.2
_UNFINDABLE_RANK = 2  # more than _RING, so that somebody findable always wins a contested cell


def compact_targets(example: Example) -> tuple[np.ndarray, ...]:
    """The part maps, their weights, the global poses, and theirs."""
    parts, part_weights = part_targets(example)
    poses, pose_weights = pose_targets(example)
    return parts, part_weights, poses, pose_weights


def pose_targets(example: Example) -> tuple[np.ndarray, np.ndarray]:
    """The pose map (rows, columns, POSE_CHANNELS) and its weights (rows, columns, 2).

    It has probabilities in place of logits, and no spread.
    """
    poses = blank(example.view, POSE_STRIDE, layout.POSE_CHANNELS)
    weights = blank(example.view, POSE_STRIDE, 2)
    weights[..., PRESENCE_WEIGHT] = 1
    people = (example.joints, example.ranges, example.pixels, example.shown, example.findable, example.surface_centres)
    _paint_poses(poses, weights, example.view, *people)
    return poses, weights


@njit(cache=True)
def _paint_poses(
    poses: np.ndarray,
    weights: np.ndarray,
    view: Pinhole,
    joints: np.ndarray,
    ranges: np.ndarray,
    pixels: np.ndarray,
    shown: np.ndarray,
    findable: np.ndarray,
    surface_centres: np.ndarray,
) -> None:
    """Fill `poses` and `weights` from the arrays of an `Example`. The cells on a person's trunk hold their pose.

    Somebody who is not `findable` (people,) is neither a person to find nor a ghost: their cells may fire or not.
    """
    best_rank = np.full(poses.shape[:2], np.inf)  # the lowest wins a cell
    for person in range(len(joints)):
        radius = min(max(_MIN_RADIUS, _RADIUS * view.focal / ranges[person] / POSE_STRIDE), _MAX_RADIUS)
        # A near person covers more cells, and must not outweigh a far one by as much.
        person_weight = (_MIN_RADIUS / radius) ** 1.5
        if not findable[person]:
            person_weight *= _UNFINDABLE_WEIGHT
        for site in _pose_sites(pixels[person], shown[person], surface_centres[person]):
            x, y = in_cells(site, POSE_STRIDE)
            for row, column, distance in window(x, y, _RING * radius, poses.shape):
                rank = distance / radius + (0 if findable[person] else _UNFINDABLE_RANK)
                if rank > best_rank[row, column]:
                    continue
                best_rank[row, column] = rank
                must_fire = rank <= 1
                poses[row, column, layout.PRESENCE] = must_fire
                weights[row, column, PRESENCE_WEIGHT] = must_fire
                weights[row, column, POSE_WEIGHT] = person_weight if must_fire else _RING_WEIGHT * person_weight
                _store_pose(poses, row, column, view, joints[person], ranges[person], shown[person])


@njit(cache=True)
def _pose_sites(pixels: np.ndarray, shown: np.ndarray, surface_centre: np.ndarray) -> list[np.ndarray]:
    """The pixels at which one person's pose is stored, given their joints' pixels (21, 2) and which show (21,).

    They are the trunk's joints that show, and the most central of all that show, in case the trunk is hidden.
    Somebody with hardly a joint in view has a `surface_centre` (2,) too.
    """
    sites = [pixels[joint] for joint in _TRUNK if shown[joint]]
    seen = np.flatnonzero(shown)
    if len(seen):
        middle = pixels[seen].sum(axis=0) / len(seen)
        squared_distances = ((pixels[seen] - middle) ** 2).sum(axis=1)
        sites.append(pixels[seen[np.argmin(squared_distances)]])
    if not np.isnan(surface_centre[0]):
        sites.append(surface_centre)
    return sites


@njit(cache=True)
def _store_pose(
    poses: np.ndarray, row: int, column: int, view: Pinhole, pose: np.ndarray, depth: float, shown: np.ndarray
) -> None:
    """Write a pose (21, 3), in metres in the view's frame, into one cell. `depth` is that of its torso."""
    cell = poses[row, column]
    cell[layout.RANGE] = np.log(depth / TYPICAL_RANGE)
    fields = cell[layout.FIRST_JOINT :].reshape(JOINT_COUNT, layout.JOINT_FIELDS)
    for joint in range(JOINT_COUNT):
        x, y, z = sheared(view, pose[joint], row, column, POSE_STRIDE)
        fields[joint, layout.OFFSET_X] = x / layout.OFFSET_UNIT
        fields[joint, layout.OFFSET_Y] = y / layout.OFFSET_UNIT
        fields[joint, layout.OFFSET_Z] = (z - depth) / layout.OFFSET_UNIT
        fields[joint, layout.SHOWN] = np.nan if np.isnan(x) else shown[joint]
