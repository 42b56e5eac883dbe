"""Fixes each pose in space: the one that best fits its bones, its parts and the measured depth."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, MAX_SKIN_DEPTH, PARENTS, Joint
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.readout import UNREAD, Bones
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

NO_DEPTH = np.zeros((0, 0), np.uint16)
_WINDOW = 2  # pixels on each side of a joint in which its surface is sought
_RANGE_GATE = 0.2  # the share of its range by which a global pose can be off
_SUREST_BONE = 0.025  # the least error, in metres, of a global pose's bone
_BASE_POSE_DOUBT = 2.5  # a limb read at the torso is this much rougher than one read at the limb


@njit(cache=True)
def anchor(
    depth: np.ndarray, view: Pinhole, people: GlobalPoses, parts: Parts, bones: Bones, settings: Settings
) -> tuple[np.ndarray, np.ndarray]:
    """Positions (people, 21, 3), and which joints rest on a reading (people, 21)."""
    positions = people.positions.copy()
    measured = np.zeros(parts.heat.shape, np.bool_)
    for person, pose in enumerate(positions):
        pixels, heat, skin = np.empty((JOINT_COUNT, 2)), parts.heat[person], parts.skin[person]
        for joint in range(JOINT_COUNT):
            for axis in range(2):
                pixels[joint, axis] = cell_centre(parts.cells[person, joint, axis], PART_STRIDE)
        visible = (heat > 0) & (skin < MAX_SKIN_DEPTH)
        spread = people.spread[person]
        _slide_to_surface(pose, depth, pixels, skin, visible, spread)
        links, stiffness = _links(pose, spread, heat, bones.vectors[person], bones.sites[person], settings)

        # Depth first, since it turns a pixel into metres.
        values, weights = pose[:, 2].copy(), 1 / spread**2
        expected = _fit_tree(values, weights, links[2], stiffness)
        for joint in range(JOINT_COUNT):
            gate = settings.depth_gate + spread[joint]
            surface = _surface(depth, pixels[joint], expected[joint] - skin[joint], gate) if visible[joint] else 0
            if surface > 0:
                measured[person, joint] = True
                _observe(values, weights, joint, surface + skin[joint], (heat[joint] / settings.depth_error) ** 2)
        pose[:, 2] = _fit_tree(values, weights, links[2], stiffness)

        for axis, centre in enumerate((view.cx, view.cy)):
            values, weights = pose[:, axis].copy(), 1 / spread**2
            for joint in range(JOINT_COUNT):
                across = (pixels[joint, axis] - centre) / view.focal * pose[joint, 2]
                _observe(values, weights, joint, across, (heat[joint] ** 2 / settings.part_error) ** 2)
            pose[:, axis] = _fit_tree(values, weights, links[axis], stiffness)
    return positions, measured


@njit(cache=True)
def _slide_to_surface(
    pose: np.ndarray, depth: np.ndarray, pixels: np.ndarray, skin: np.ndarray, visible: np.ndarray, spread: np.ndarray
) -> None:
    """Move the whole pose along its line of sight by the median of its visible joints' corrections."""
    x, y, z = pose[Joint.TORSO]
    corrections, count = np.empty(JOINT_COUNT), 0
    for joint in range(JOINT_COUNT):
        expected = pose[joint, 2] - skin[joint]
        surface = _surface(depth, pixels[joint], expected, _RANGE_GATE * z + spread[joint]) if visible[joint] else 0
        if surface > 0:
            corrections[count] = surface - expected
            count += 1
    if count:
        share = np.median(corrections[:count]) / max(z, 0.1)
        for joint in range(JOINT_COUNT):
            pose[joint, 0] += share * x
            pose[joint, 1] += share * y
            pose[joint, 2] += share * z


@njit(cache=True)
def _surface(depth: np.ndarray, pixel: np.ndarray, expected: float, gate: float) -> float:
    """The mean reading, in metres, of the surface nearest the pixel that is within the gate; else 0."""
    u, v = round(pixel[0]), round(pixel[1])
    rows = range(max(0, v - _WINDOW), min(depth.shape[0], v + _WINDOW + 1))
    columns = range(max(0, u - _WINDOW), min(depth.shape[1], u + _WINDOW + 1))
    seed, least = 0.0, np.inf
    for row in rows:
        for column in columns:
            reading = depth[row, column] / 1000
            cost = (row - v) ** 2 + (column - u) ** 2 + 8 * ((reading - expected) / gate) ** 2
            if reading > 0 and abs(reading - expected) < gate and cost < least:
                seed, least = reading, cost
    total, count = 0.0, 0
    for row in rows:
        for column in columns:
            if abs(depth[row, column] / 1000 - seed) < 0.03:
                total, count = total + depth[row, column] / 1000, count + 1
    return total / count if seed > 0 else 0.0


@njit(cache=True)
def _links(
    pose: np.ndarray, spread: np.ndarray, heat: np.ndarray, vectors: np.ndarray, sites: np.ndarray, settings: Settings
) -> tuple[np.ndarray, np.ndarray]:
    """Each bone (3, 21) and its precision: the global pose's bone, blended with ORPM's where that was read."""
    links, stiffness = np.empty((3, JOINT_COUNT)), np.empty(JOINT_COUNT)
    for joint, parent in enumerate(PARENTS):
        own = 1 / max(spread[joint] ** 2 - spread[parent] ** 2, _SUREST_BONE**2)
        error = settings.bone_error * (_BASE_POSE_DOUBT if sites[joint] <= Joint.NECK < joint else 1)
        read = 0.0 if sites[joint] == UNREAD else (heat[sites[joint]] / error) ** 2
        stiffness[joint] = own + read
        for axis in range(3):
            links[axis, joint] = (own * (pose[joint, axis] - pose[parent, axis]) + read * vectors[joint, axis]) / (
                own + read
            )
    return links, stiffness


@njit(cache=True, inline="always")
def _observe(values: np.ndarray, weights: np.ndarray, joint: int, value: float, weight: float) -> None:
    weights[joint] += weight
    values[joint] += (value - values[joint]) * weight / weights[joint]


@njit(cache=True)
def _fit_tree(values: np.ndarray, weights: np.ndarray, links: np.ndarray, stiffness: np.ndarray) -> np.ndarray:
    """Least squares along one axis: joints near `values`, bones near `links`. On a tree, two passes are exact."""
    values, weights = values.copy(), weights.copy()
    for joint in range(JOINT_COUNT - 1, 0, -1):
        in_series = 1 / (1 / weights[joint] + 1 / stiffness[joint])
        _observe(values, weights, PARENTS[joint], values[joint] - links[joint], in_series)
    for joint in range(1, JOINT_COUNT):
        _observe(values, weights, joint, values[PARENTS[joint]] + links[joint], stiffness[joint])
    return values
