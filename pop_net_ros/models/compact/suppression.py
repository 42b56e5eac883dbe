"""Finds people: non-maximum suppression on the compact network's global poses."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models.compact import layout
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import TYPICAL_RANGE, cell_ray, clamp, sigmoid, to_logit
from pop_net_ros.sensors.pinhole import Pinhole

# Chosen on synthetic scenes.
_RANGE_TRUST = 0.5  # a cell's guess of the range is rough, so a difference in it counts for less

_MIN_DEPTH = 0.1  # metres; keeps a division finite


@njit(cache=True)
def find_people(pose_map: np.ndarray, view: Pinhole, settings: Settings, least: float) -> GlobalPoses:
    """One pose for each cluster of cells that agree: the mean of their votes, weighted by precision.

    `pose_map` is (rows, columns, POSE_CHANNELS). Only cells with a presence of at least `least` count.
    A cluster's most confident cell leads it: the others join the leader whose pose is nearest their own, and the
    person has the leader's confidence.
    """
    votes = _read_votes(pose_map, view, least)
    vote_count = len(votes.confidence)
    # There are at most as many people as votes.
    people = _blank_poses(vote_count)
    weights = np.zeros((vote_count, JOINT_COUNT))
    leaders = np.empty(vote_count, np.int64)
    count = 0
    for vote in range(vote_count):
        person = _nearest_leader(votes, vote, leaders[:count], settings.same_person)
        if person < 0:
            person = count
            leaders[person] = vote
            people.confidence[person] = votes.confidence[vote]
            count += 1
        _add_vote(people, weights, person, votes, vote)
    return GlobalPoses(people.confidence[:count], people.positions[:count], people.spread[:count], people.shown[:count])


@njit(cache=True)
def _blank_poses(count: int) -> GlobalPoses:
    """That many poses, all zero."""
    return GlobalPoses(
        confidence=np.zeros(count),
        positions=np.zeros((count, JOINT_COUNT, 3)),
        spread=np.zeros((count, JOINT_COUNT)),
        shown=np.zeros((count, JOINT_COUNT)),
    )


@njit(cache=True)
def _read_votes(pose_map: np.ndarray, view: Pinhole, min_presence: float) -> GlobalPoses:
    """The pose in each cell whose probability of presence is above `min_presence`, most confident first."""
    column_count = pose_map.shape[1]
    cells = pose_map.reshape(-1, layout.POSE_CHANNELS)
    chosen = np.flatnonzero(cells[:, layout.PRESENCE] > to_logit(min_presence))
    chosen = chosen[np.argsort(-cells[chosen, layout.PRESENCE])]
    votes = _blank_poses(len(chosen))
    for vote, index in enumerate(chosen):
        cell = cells[index]
        row, column = divmod(index, column_count)
        ray_x, ray_y = cell_ray(view, row, column, layout.POSE_STRIDE)
        torso_depth = TYPICAL_RANGE * np.exp(cell[layout.RANGE])
        votes.confidence[vote] = sigmoid(cell[layout.PRESENCE])
        joints = cell[layout.FIRST_JOINT :].reshape(JOINT_COUNT, layout.JOINT_FIELDS)
        for joint in range(JOINT_COUNT):
            z = torso_depth + layout.OFFSET_UNIT * joints[joint, layout.OFFSET_Z]
            votes.positions[vote, joint, 0] = ray_x * z + layout.OFFSET_UNIT * joints[joint, layout.OFFSET_X]
            votes.positions[vote, joint, 1] = ray_y * z + layout.OFFSET_UNIT * joints[joint, layout.OFFSET_Y]
            votes.positions[vote, joint, 2] = z
            log_spread = clamp(joints[joint, layout.SPREAD], layout.MIN_LOG_SPREAD, layout.MAX_LOG_SPREAD)
            votes.spread[vote, joint] = layout.SPREAD_UNIT * np.exp(log_spread)
            votes.shown[vote, joint] = sigmoid(joints[joint, layout.SHOWN])
    return votes


@njit(cache=True)
def _nearest_leader(votes: GlobalPoses, vote: int, leaders: np.ndarray, max_distance: float) -> int:
    """The place in `leaders` of the pose that is nearest a vote's, or -1 if none is within `max_distance` metres."""
    nearest = -1
    least = max_distance
    for person, leader in enumerate(leaders):
        distance = _distance(votes, vote, leader)
        if distance < least:
            nearest = person
            least = distance
    return nearest


@njit(cache=True)
def _distance(votes: GlobalPoses, a: int, b: int) -> float:
    """The mean distance in metres between two votes' joints, weighted toward those that both are sure of."""
    first = votes.positions[a]
    second = votes.positions[b]
    torso = first[Joint.TORSO]
    # Part of their difference in range is forgiven, by sliding one along its line of sight.
    slide = (1 - _RANGE_TRUST) * (torso[2] - second[Joint.TORSO, 2]) / max(torso[2], _MIN_DEPTH)
    total = 0.0
    total_weight = 0.0
    for joint in range(JOINT_COUNT):
        squared = 0.0
        for axis in range(3):
            squared += (first[joint, axis] - second[joint, axis] - slide * torso[axis]) ** 2
        weight = 1 / (votes.spread[a, joint] ** 2 + votes.spread[b, joint] ** 2)
        total += weight * np.sqrt(squared)
        total_weight += weight
    return total / total_weight


@njit(cache=True)
def _add_vote(people: GlobalPoses, weights: np.ndarray, person: int, votes: GlobalPoses, vote: int) -> None:
    """Take a vote into a person's running means. `weights` (people, 21) is the weight in them so far."""
    for joint in range(JOINT_COUNT):
        weight = (votes.confidence[vote] / votes.spread[vote, joint]) ** 2
        weights[person, joint] += weight
        share = weight / weights[person, joint]
        for axis in range(3):
            difference = votes.positions[vote, joint, axis] - people.positions[person, joint, axis]
            people.positions[person, joint, axis] += share * difference
        people.spread[person, joint] += share * (votes.spread[vote, joint] - people.spread[person, joint])
        people.shown[person, joint] += share * (votes.shown[vote, joint] - people.shown[person, joint])
