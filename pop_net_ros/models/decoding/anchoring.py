"""Fixes each pose in space: the one that best fits its bones, its parts and the measured depth.

This is weighted least squares, one axis at a time. Every piece of evidence is a mean with a precision, which is one
over the square of its expected error.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, MAX_SKIN_DEPTH, PARENTS, Joint
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.readout import TORSO_SITES, UNREAD, Bones
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, cell_centre, cells_within
from pop_net_ros.sensors.pinhole import Pinhole

NO_DEPTH = np.zeros((0, 0), np.uint16)  # in place of a depth image, where there is none

# Chosen on synthetic scenes.
_WINDOW = 2  # pixels on each side of a joint in which its surface is sought
_GATE_COST = 8  # squared pixels that a reading at the edge of the gate counts as further away
_SAME_SURFACE = 0.03  # metres
_RANGE_GATE = 0.2  # the share of its range by which a global pose can be off
_SUREST_BONE = 0.025  # the least error, in metres, of a global pose's bone
_BASE_POSE_DOUBT = 2.5  # a limb read at the torso is this much rougher than one read at the limb

_MIN_DEPTH = 0.1  # metres; keeps a division finite


class _Estimates(NamedTuple):
    """What is believed along one axis about each joint, or about each joint's bone."""

    means: np.ndarray  # (21,) metres
    precisions: np.ndarray  # (21,)


class _Sighting(NamedTuple):
    """One person's parts."""

    pixels: np.ndarray  # (21, 2)
    heat: np.ndarray  # (21,)
    skin: np.ndarray  # (21,) metres behind the surface
    visible: np.ndarray  # (21,) found, and near enough to the surface for it to be the joint's own


@njit(cache=True)
def anchor(
    depth: np.ndarray, view: Pinhole, people: GlobalPoses, parts: Parts, bones: Bones, settings: Settings
) -> tuple[np.ndarray, np.ndarray]:
    """The fitted positions (people, 21, 3), and which joints rest on a reading (people, 21).

    With `NO_DEPTH`, the poses are fitted to their bones and parts alone.
    """
    positions = people.positions.copy()
    on_a_reading = np.zeros(parts.heat.shape, np.bool_)
    for person, pose in enumerate(positions):
        spread = people.spread[person]
        sighting = _sighting(parts, person)
        _slide_to_surface(pose, spread, sighting, depth)
        bone_means, bone_precisions = _blend_bones(pose, spread, sighting.heat, bones, person, settings)

        # Depth first, since it turns a pixel into metres.
        depth_bones = _Estimates(bone_means[2], bone_precisions)
        _fit_depth(pose, on_a_reading[person], spread, sighting, depth_bones, depth, settings)
        for axis in range(2):
            _fit_across(pose, axis, spread, sighting, _Estimates(bone_means[axis], bone_precisions), view, settings)
    return positions, on_a_reading


@njit(cache=True)
def _sighting(parts: Parts, person: int) -> _Sighting:
    """One person's row of `parts`, with pixels in place of cells."""
    pixels = np.empty((JOINT_COUNT, 2))
    for joint in range(JOINT_COUNT):
        for axis in range(2):
            pixels[joint, axis] = cell_centre(parts.cells[person, joint, axis], PART_STRIDE)
    heat = parts.heat[person]
    skin = parts.skin[person]
    return _Sighting(pixels, heat, skin, (heat > 0) & (skin < MAX_SKIN_DEPTH))


@njit(cache=True)
def _slide_to_surface(pose: np.ndarray, spread: np.ndarray, sighting: _Sighting, depth: np.ndarray) -> None:
    """Move a whole pose (21, 3) along its line of sight, by the median of its visible joints' errors in depth."""
    x, y, z = pose[Joint.TORSO]
    corrections = np.empty(JOINT_COUNT)
    count = 0
    for joint in range(JOINT_COUNT):
        if sighting.visible[joint]:
            expected = pose[joint, 2] - sighting.skin[joint]
            surface = _surface(depth, sighting.pixels[joint], expected, _RANGE_GATE * z + spread[joint])
            if surface > 0:
                corrections[count] = surface - expected
                count += 1
    if count == 0:
        return
    share = np.median(corrections[:count]) / max(z, _MIN_DEPTH)
    for joint in range(JOINT_COUNT):
        pose[joint, 0] += share * x
        pose[joint, 1] += share * y
        pose[joint, 2] += share * z


@njit(cache=True)
def _blend_bones(
    pose: np.ndarray, spread: np.ndarray, heat: np.ndarray, bones: Bones, person: int, settings: Settings
) -> tuple[np.ndarray, np.ndarray]:
    """The bones of a global pose (21, 3), blended with those that were read out: means (3, 21) and precisions (21,)."""
    means = np.empty((3, JOINT_COUNT))
    precisions = np.empty(JOINT_COUNT)
    for joint, parent in enumerate(PARENTS):
        # A joint's error is its parent's and then its own bone's.
        global_precision = 1 / max(spread[joint] ** 2 - spread[parent] ** 2, _SUREST_BONE**2)
        site = bones.sites[person, joint]
        if site == UNREAD:
            read_precision = 0.0
        elif site in TORSO_SITES and joint > Joint.NECK:  # the joints after the neck are the limbs'
            read_precision = (heat[site] / (settings.bone_error * _BASE_POSE_DOUBT)) ** 2
        else:
            read_precision = (heat[site] / settings.bone_error) ** 2
        precisions[joint] = global_precision + read_precision
        for axis in range(3):
            global_bone = pose[joint, axis] - pose[parent, axis]
            read_bone = bones.vectors[person, joint, axis]
            means[axis, joint] = (global_precision * global_bone + read_precision * read_bone) / precisions[joint]
    return means, precisions


@njit(cache=True)
def _fit_depth(
    pose: np.ndarray,
    on_a_reading: np.ndarray,
    spread: np.ndarray,
    sighting: _Sighting,
    bones: _Estimates,
    depth: np.ndarray,
    settings: Settings,
) -> None:
    """Fit the z of a pose (21, 3) to its bones and to the surface at its parts, and mark `on_a_reading` (21,)."""
    joints = _Estimates(pose[:, 2].copy(), 1 / spread**2)
    expected = _fit_tree(joints, bones)
    for joint in range(JOINT_COUNT):
        if sighting.visible[joint]:
            skin = sighting.skin[joint]
            gate = settings.depth_gate + spread[joint]
            surface = _surface(depth, sighting.pixels[joint], expected[joint] - skin, gate)
            if surface > 0:
                on_a_reading[joint] = True
                _observe(joints, joint, surface + skin, (sighting.heat[joint] / settings.depth_error) ** 2)
    pose[:, 2] = _fit_tree(joints, bones)


@njit(cache=True)
def _fit_across(
    pose: np.ndarray,
    axis: int,
    spread: np.ndarray,
    sighting: _Sighting,
    bones: _Estimates,
    view: Pinhole,
    settings: Settings,
) -> None:
    """Fit the x (axis 0) or the y (axis 1) of a pose (21, 3) to its bones and to its parts' lines of sight."""
    centre = view.cx if axis == 0 else view.cy
    joints = _Estimates(pose[:, axis].copy(), 1 / spread**2)
    for joint in range(JOINT_COUNT):
        on_the_ray = (sighting.pixels[joint, axis] - centre) / view.focal * pose[joint, 2]
        _observe(joints, joint, on_the_ray, (sighting.heat[joint] ** 2 / settings.part_error) ** 2)
    pose[:, axis] = _fit_tree(joints, bones)


@njit(cache=True)
def _surface(depth: np.ndarray, pixel: np.ndarray, expected: float, gate: float) -> float:
    """The depth of the surface at or near a pixel (u, v) that is within `gate` of `expected`; else 0. All in metres.

    The best single reading picks the surface, and the readings that agree with it are averaged.
    """
    u = round(pixel[0])
    v = round(pixel[1])
    rows = cells_within(v, _WINDOW, depth.shape[0])
    columns = cells_within(u, _WINDOW, depth.shape[1])
    best_reading = 0.0
    least_cost = np.inf
    for row in rows:
        for column in columns:
            reading = depth[row, column] / 1000
            cost = (row - v) ** 2 + (column - u) ** 2 + _GATE_COST * ((reading - expected) / gate) ** 2
            if reading > 0 and abs(reading - expected) < gate and cost < least_cost:
                best_reading = reading
                least_cost = cost
    if best_reading == 0:
        return 0.0
    total = 0.0
    count = 0
    for row in rows:
        for column in columns:
            reading = depth[row, column] / 1000
            if abs(reading - best_reading) < _SAME_SURFACE:
                total += reading
                count += 1
    return total / count


@njit(cache=True, inline="always")
def _observe(joints: _Estimates, joint: int, mean: float, precision: float) -> None:
    """Take one more piece of evidence into a joint's estimate."""
    joints.precisions[joint] += precision
    joints.means[joint] += (mean - joints.means[joint]) * precision / joints.precisions[joint]


@njit(cache=True)
def _fit_tree(joints: _Estimates, bones: _Estimates) -> np.ndarray:
    """The coordinates (21,) that best fit the joints' estimates and the bones'. On a tree, two passes are exact."""
    fitted = _Estimates(joints.means.copy(), joints.precisions.copy())
    for joint in range(JOINT_COUNT - 1, 0, -1):  # inward: each joint tells its parent where to be
        through_the_bone = 1 / (1 / fitted.precisions[joint] + 1 / bones.precisions[joint])
        _observe(fitted, PARENTS[joint], fitted.means[joint] - bones.means[joint], through_the_bone)
    for joint in range(1, JOINT_COUNT):  # outward: each parent, now final, tells its children
        _observe(fitted, joint, fitted.means[PARENTS[joint]] + bones.means[joint], bones.precisions[joint])
    return fitted.means
