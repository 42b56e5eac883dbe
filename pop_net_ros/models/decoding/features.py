"""The refiner's input: features of each joint of each draft, all of about unit size.

Trained refiners depend on the order and the scale of the features, and on the constants here. They must not change.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, MIRRORED, PARENTS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.maps import PART_STRIDE, cell_centre, cell_coordinate, cells_within, clamp, pointed_to, sigmoid
from pop_net_ros.sensors.pinhole import Pinhole

MOVE_UNIT = 0.2  # metres
MIN_DEPTH = 0.2  # metres; keeps a division finite

# Where each feature starts in a joint's row. A joint's twin is the same joint on the other side of the body.
# A vector takes three places, and is sheared along the torso's line of sight.
#
# First the moves that the joint could make, as vectors in MOVE_UNIT.
_MOVE_TO_PRIOR = 0
_MOVE_TO_TWIN = 3
_MOVES_TO_PEAKS = (6, 9, 12)  # to the joint's best peak of heat nearby, to its second best, and to the twin's best
MOVES = 5
# Those three peaks.
_PEAK_HEAT = (15, 18, 21)
_PEAK_MEASURED = (16, 19, 22)
_PEAK_TAKEN = (17, 20, 23)
# The draft.
_FROM_TORSO = 24  # a vector
_FROM_PARENT = 27  # a vector
_LOG_ERROR = 30
_EVIDENCE = 31
_TAKEN = 32
_CONFIDENCE = 33
_RAY_X = 34
_RAY_Y = 35
_LOG_RANGE = 36
# The part maps.
_BONE_AT_JOINT = 37  # a vector
_BONE_AT_PARENT = 40  # a vector
_HEAT = 43
_TWIN_HEAT = 44
_SKIN = 45
_HEAT_LOGIT = 46
_IN_VIEW = 47
# The depth image, if there is one: a place for each probe.
_FIRST_PROBE = 48

_REACH = 0.5  # metres: how far from a joint its peaks are sought...
_MIN_REACH = 2  # ...but within these bounds, in cells
_MAX_REACH = 7
_DEPTH_REACH = 0.6  # metres: a reading further than this from the joint's depth is not the peak's own
_MIN_PEAK_SCORE = -4.0  # a logit
_DISTANCE_COST = 1.5  # logits, for a peak at the edge of the reach
_SAME_PEAK = 0.3  # of the reach
_TYPICAL_ERROR = 0.15  # metres
_TYPICAL_SKIN = 0.05  # metres
_HALF_PROBE = 0.12  # metres before or behind the joint's skin, which give half a probe's full signal
_HALF_TAKEN = 0.02  # square metres across the line of sight, which give half the full signal of being taken
_RANGE_COST = 0.02  # of a squared distance along the line of sight, against one across it
_OUT_OF_VIEW = -1.0  # in place of a reading


def _probe_offsets() -> np.ndarray:
    """Where depth is read, as (probes, 2) metres in x and y from the joint: a close grid, and a loose ring."""
    grid = [(x, y) for y in range(-3, 4) for x in range(-3, 4)]
    ring = [(x, y) for x, y in grid if max(abs(x), abs(y)) == 2]
    return np.concatenate([0.045 * np.array(grid), 0.13 * np.array(ring)])


_PROBES = _probe_offsets()


class _People(NamedTuple):
    """The fields of `Drafts` that the kernels read."""

    positions: np.ndarray
    priors: np.ndarray
    confidence: np.ndarray
    errors: np.ndarray
    evidence: np.ndarray


class _Peaks(NamedTuple):
    """The two best peaks of heat near each of one person's joints. One that was not found has no heat."""

    positions: np.ndarray  # (21, 2, 3) metres
    heat: np.ndarray  # (21, 2) from 0 to 1
    measured: np.ndarray  # (21, 2) whether its depth is a reading, and not just the joint's


def feature_count(with_depth: bool) -> int:
    """How many features a joint has."""
    return _FIRST_PROBE + len(_PROBES) if with_depth else _FIRST_PROBE


def gather_features(part_map: np.ndarray, depth: np.ndarray, view: Pinhole, drafts: Drafts) -> np.ndarray:
    """The features of every joint, float32 (21, people, features).

    `part_map` is (rows, columns, 21, fields). With `NO_DEPTH`, the features of depth are left out.
    """
    people = _People(drafts.positions, drafts.priors, drafts.confidence, drafts.errors, drafts.evidence)
    features = np.zeros((JOINT_COUNT, len(drafts.confidence), feature_count(depth.size > 0)), np.float32)
    _fill(features, part_map, depth, view, people)
    return features


@njit(cache=True)
def _fill(features: np.ndarray, part_map: np.ndarray, depth: np.ndarray, view: Pinhole, people: _People) -> None:
    """Fill `features` (21, people, features), which starts as zeros."""
    pixels = np.empty((JOINT_COUNT, 2))
    scales = np.empty(JOINT_COUNT)  # pixels to a metre, at each joint's depth
    for person, pose in enumerate(people.positions):
        peaks = _Peaks(np.zeros((JOINT_COUNT, 2, 3)), np.zeros((JOINT_COUNT, 2)), np.zeros((JOINT_COUNT, 2), np.bool_))
        for joint in range(JOINT_COUNT):
            scales[joint] = view.focal / max(pose[joint, 2], MIN_DEPTH)
            pixels[joint, 0] = pose[joint, 0] * scales[joint] + view.cx
            pixels[joint, 1] = pose[joint, 1] * scales[joint] + view.cy
            _find_peaks(peaks, joint, part_map[:, :, joint], depth, view, pixels[joint], scales[joint], pose[joint, 2])
        for joint in range(JOINT_COUNT):
            row = features[joint, person]
            _describe_moves(row, people, person, joint, peaks)
            _describe_draft(row, people, person, joint)
            _describe_maps(row, part_map, pixels, joint)
            if depth.size:
                _describe_depth(row[_FIRST_PROBE:], depth, pixels[joint], scales[joint], pose[joint, 2])


@njit(cache=True)
def _find_peaks(
    peaks: _Peaks,
    joint: int,
    fields: np.ndarray,
    depth: np.ndarray,
    view: Pinhole,
    pixel: np.ndarray,
    scale: float,
    z: float,
) -> None:
    """Store the two best places that the cells near a joint point to.

    `fields` is the joint's part map (rows, columns, fields). The joint is at `pixel` (u, v) and `z` metres deep, where
    a metre spans `scale` pixels.
    """
    x = cell_coordinate(pixel[0], PART_STRIDE)
    y = cell_coordinate(pixel[1], PART_STRIDE)
    reach = clamp(_REACH * scale / PART_STRIDE, _MIN_REACH, _MAX_REACH)
    peak_x = peak_y = -np.inf
    for rank in range(2):
        row, column = _best_cell(fields, x, y, reach, peak_x, peak_y)
        if row < 0:
            return
        peak_x, peak_y = pointed_to(fields, row, column)
        u = cell_centre(peak_x, PART_STRIDE)
        v = cell_centre(peak_y, PART_STRIDE)
        surface = _reading(depth, u, v)
        measured = surface > 0 and abs(surface - z) < _DEPTH_REACH
        peak_z = surface + maps.SKIN_UNIT * fields[row, column, maps.SKIN] if measured else z
        peaks.positions[joint, rank, 0] = (u - view.cx) / view.focal * peak_z
        peaks.positions[joint, rank, 1] = (v - view.cy) / view.focal * peak_z
        peaks.positions[joint, rank, 2] = peak_z
        peaks.heat[joint, rank] = sigmoid(fields[row, column, maps.HEAT])
        peaks.measured[joint, rank] = measured


@njit(cache=True)
def _best_cell(fields: np.ndarray, x: float, y: float, reach: float, avoid_x: float, avoid_y: float) -> tuple[int, int]:
    """The row and column of the hot cell that points nearest (x, y) and not to the place to avoid; else (-1, -1).

    All lengths are in cells.
    """
    best_score = _MIN_PEAK_SCORE
    best_cell = (-1, -1)
    for row in cells_within(y, reach, fields.shape[0]):
        for column in cells_within(x, reach, fields.shape[1]):
            logit = fields[row, column, maps.HEAT]
            if logit > best_score:
                to_x, to_y = pointed_to(fields, row, column)
                score = logit - _DISTANCE_COST * ((to_x - x) ** 2 + (to_y - y) ** 2) / reach**2
                if score > best_score and (to_x - avoid_x) ** 2 + (to_y - avoid_y) ** 2 > (_SAME_PEAK * reach) ** 2:
                    best_score = score
                    best_cell = (row, column)
    return best_cell


@njit(cache=True)
def _describe_moves(row: np.ndarray, people: _People, person: int, joint: int, peaks: _Peaks) -> None:
    """Write into a joint's row the moves that it could make, and what is known of the peaks that they lead to."""
    pose = people.positions[person]
    twin = MIRRORED[joint]
    _put_vector(row, _MOVE_TO_PRIOR, pose, pose[joint], people.priors[person, joint], MOVE_UNIT)
    _put_vector(row, _MOVE_TO_TWIN, pose, pose[joint], pose[twin], MOVE_UNIT)
    for index, (owner, rank) in enumerate(((joint, 0), (joint, 1), (twin, 0))):
        if peaks.heat[owner, rank] > 0:
            place = peaks.positions[owner, rank]
            _put_vector(row, _MOVES_TO_PEAKS[index], pose, pose[joint], place, MOVE_UNIT)
            row[_PEAK_HEAT[index]] = 2 * peaks.heat[owner, rank]
            row[_PEAK_MEASURED[index]] = peaks.measured[owner, rank]
            row[_PEAK_TAKEN[index]] = _taken(people, person, joint, place, 0.0)


@njit(cache=True)
def _describe_draft(row: np.ndarray, people: _People, person: int, joint: int) -> None:
    """Write into a joint's row where it is in its body, where the body is, and how sure the decoder is of both."""
    pose = people.positions[person]
    confidence = people.confidence[person]
    torso = pose[Joint.TORSO]
    torso_depth = max(torso[2], MIN_DEPTH)
    _put_vector(row, _FROM_TORSO, pose, torso, pose[joint], 2 * MOVE_UNIT)
    _put_vector(row, _FROM_PARENT, pose, pose[PARENTS[joint]], pose[joint], MOVE_UNIT)
    row[_LOG_ERROR] = np.log(people.errors[person, joint] / _TYPICAL_ERROR)
    row[_EVIDENCE] = 2 * people.evidence[person, joint] - 1
    row[_TAKEN] = _taken(people, person, joint, pose[joint], confidence)
    row[_CONFIDENCE] = 3 * confidence - 2
    row[_RAY_X] = torso[0] / torso_depth
    row[_RAY_Y] = torso[1] / torso_depth
    row[_LOG_RANGE] = np.log(torso_depth / maps.TYPICAL_RANGE)


@njit(cache=True)
def _describe_maps(row: np.ndarray, part_map: np.ndarray, pixels: np.ndarray, joint: int) -> None:
    """Write into a joint's row the maps at its own cell, and its bone at its parent's. `pixels` is (21, 2)."""
    for site, first in ((joint, _BONE_AT_JOINT), (PARENTS[joint], _BONE_AT_PARENT)):
        x = round(cell_coordinate(pixels[site, 0], PART_STRIDE))
        y = round(cell_coordinate(pixels[site, 1], PART_STRIDE))
        if not (0 <= x < part_map.shape[1] and 0 <= y < part_map.shape[0]):
            continue
        cell = part_map[y, x]
        for axis in range(3):
            row[first + axis] = cell[joint, maps.BONE + axis]
        if site == joint:
            row[_HEAT] = 2 * sigmoid(cell[joint, maps.HEAT])
            row[_TWIN_HEAT] = 2 * sigmoid(cell[MIRRORED[joint], maps.HEAT])
            row[_SKIN] = cell[joint, maps.SKIN]
            row[_HEAT_LOGIT] = cell[joint, maps.HEAT] / 3
            row[_IN_VIEW] = 1


@njit(cache=True, fastmath=True)
def _describe_depth(probes: np.ndarray, depth: np.ndarray, pixel: np.ndarray, scale: float, z: float) -> None:
    """Write each probe: from -1 for far in front of the joint, or out of view, to 1 for far behind it, or a hole.

    The joint is at `pixel` (u, v) and `z` metres deep, where a metre spans `scale` pixels.
    """
    for index in range(len(_PROBES)):
        surface = _reading(depth, pixel[0] + _PROBES[index, 0] * scale, pixel[1] + _PROBES[index, 1] * scale)
        behind = surface + _TYPICAL_SKIN - z
        probes[index] = 1 if surface == 0 else behind / (abs(behind) + _HALF_PROBE)


@njit(cache=True, inline="always")
def _reading(depth: np.ndarray, u: float, v: float) -> float:
    """The depth at the nearest pixel, in metres: 0 in a hole, and negative out of view."""
    inside = 0 <= u + 0.5 < depth.shape[1] and 0 <= v + 0.5 < depth.shape[0]
    return float(depth[int(v + 0.5), int(u + 0.5)] * 0.001) if inside else _OUT_OF_VIEW


@njit(cache=True, inline="always")
def _put_vector(row: np.ndarray, first: int, pose: np.ndarray, start: np.ndarray, end: np.ndarray, unit: float) -> None:
    """Write the vector between two points into three places of a row, sheared along the pose's line of sight."""
    torso_depth = max(pose[Joint.TORSO, 2], MIN_DEPTH)
    dz = end[2] - start[2]
    for axis in range(2):
        row[first + axis] = (end[axis] - start[axis] - dz * pose[Joint.TORSO, axis] / torso_depth) / unit
    row[first + 2] = dz / unit


@njit(cache=True, inline="always")
def _taken(people: _People, person: int, joint: int, place: np.ndarray, min_confidence: float) -> float:
    """Near 1 where somebody else, above that confidence, has this joint or its twin on a place's line of sight."""
    z = max(place[2], MIN_DEPTH)
    least = 1.0  # square metres
    for other in range(len(people.confidence)):
        if other != person and people.confidence[other] > min_confidence:
            for side in (joint, MIRRORED[joint]):
                other_z = people.positions[other, side, 2]
                to_same_depth = z / max(other_z, MIN_DEPTH)
                dx = people.positions[other, side, 0] * to_same_depth - place[0]
                dy = people.positions[other, side, 1] * to_same_depth - place[1]
                least = min(least, dx**2 + dy**2 + _RANGE_COST * (other_z - z) ** 2)
    return _HALF_TAKEN / (least + _HALF_TAKEN)
