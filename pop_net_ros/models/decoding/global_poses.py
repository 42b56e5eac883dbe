"""Finds people: non-maximum suppression on the global poses."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import POSE_STRIDE, cell_centre, sigmoid
from pop_net_ros.sensors.pinhole import Pinhole

_CANDIDATE_SHARE = 0.7  # of the confidence threshold: well-seen parts can make up the rest
_RANGE_TRUST = 0.5  # a cell's guess of the range is rough, so a difference in it counts for less


class GlobalPoses(NamedTuple):
    """The people in an image, most confident first."""

    confidence: np.ndarray  # (people,)
    positions: np.ndarray  # (people, 21, 3)
    spread: np.ndarray  # (people, 21) expected error in metres
    shown: np.ndarray  # (people, 21) probability


@njit(cache=True)
def find_people(pose_map: np.ndarray, view: Pinhole, settings: Settings) -> GlobalPoses:
    """One pose for each cluster of cells that agree: the mean of their votes, weighted by precision."""
    cells = _read_cells(pose_map, view, _CANDIDATE_SHARE * settings.min_confidence)
    count = len(cells.confidence)
    leaders = np.empty(count, np.int64)
    positions, weights = np.zeros((count, JOINT_COUNT, 3)), np.zeros((count, JOINT_COUNT))
    spread, shown = np.zeros((count, JOINT_COUNT)), np.zeros((count, JOINT_COUNT))
    people = 0
    for cell in range(count):
        person, least = people, settings.same_person
        for other in range(people):
            distance = _distance(cells, cell, leaders[other])
            if distance < least:
                person, least = other, distance
        if person == people:
            leaders[people] = cell
            people += 1
        for joint in range(JOINT_COUNT):
            weight = (cells.confidence[cell] / cells.spread[cell, joint]) ** 2
            weights[person, joint] += weight
            share = weight / weights[person, joint]
            for axis in range(3):
                positions[person, joint, axis] += share * (
                    cells.positions[cell, joint, axis] - positions[person, joint, axis]
                )
            spread[person, joint] += share * (cells.spread[cell, joint] - spread[person, joint])
            shown[person, joint] += share * (cells.shown[cell, joint] - shown[person, joint])
    return GlobalPoses(cells.confidence[leaders[:people]], positions[:people], spread[:people], shown[:people])


@njit(cache=True)
def _read_cells(pose_map: np.ndarray, view: Pinhole, threshold: float) -> GlobalPoses:
    columns = pose_map.shape[1]
    flat = pose_map.reshape(-1, maps.POSE_CHANNELS)
    chosen = np.flatnonzero(flat[:, maps.PRESENCE] > np.log(threshold / (1 - threshold)))
    chosen = chosen[np.argsort(-flat[chosen, maps.PRESENCE])]
    count = len(chosen)
    cells = GlobalPoses(
        np.empty(count),
        np.empty((count, JOINT_COUNT, 3)),
        np.empty((count, JOINT_COUNT)),
        np.empty((count, JOINT_COUNT)),
    )
    for cell, index in enumerate(chosen):
        values = flat[index]
        ray_x = (cell_centre(index % columns, POSE_STRIDE) - view.cx) / view.focal
        ray_y = (cell_centre(index // columns, POSE_STRIDE) - view.cy) / view.focal
        depth = maps.TYPICAL_RANGE * np.exp(values[maps.RANGE])
        cells.confidence[cell] = sigmoid(values[maps.PRESENCE])
        for joint in range(JOINT_COUNT):
            fields = values[maps.POSE_JOINTS + joint * maps.POSE_FIELDS :]
            z = depth + maps.OFFSET_UNIT * fields[maps.OFFSET + 2]
            cells.positions[cell, joint, 0] = ray_x * z + maps.OFFSET_UNIT * fields[maps.OFFSET]
            cells.positions[cell, joint, 1] = ray_y * z + maps.OFFSET_UNIT * fields[maps.OFFSET + 1]
            cells.positions[cell, joint, 2] = z
            cells.spread[cell, joint] = maps.SPREAD_UNIT * np.exp(min(max(fields[maps.SPREAD], -2), 3))
            cells.shown[cell, joint] = sigmoid(fields[maps.SHOWN])
    return cells


@njit(cache=True)
def _distance(cells: GlobalPoses, a: int, b: int) -> float:
    """The mean distance between two poses' joints, over those that both are sure of."""
    first, second = cells.positions[a], cells.positions[b]
    torso = first[Joint.TORSO]
    slide = (1 - _RANGE_TRUST) * (torso[2] - second[Joint.TORSO, 2]) / max(torso[2], 0.1)
    total = weights = 0.0
    for joint in range(JOINT_COUNT):
        squared = 0.0
        for axis in range(3):
            squared += (first[joint, axis] - second[joint, axis] - slide * torso[axis]) ** 2
        weight = 1 / (cells.spread[a, joint] ** 2 + cells.spread[b, joint] ** 2)
        total, weights = total + weight * np.sqrt(squared), weights + weight
    return total / weights
