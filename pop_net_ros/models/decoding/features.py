"""What the refiner is told about each joint of a draft pose."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, MIRRORED, PARENTS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.maps import PART_STRIDE, cell_centre, cell_coordinate, sigmoid
from pop_net_ros.sensors.pinhole import Pinhole

# The first clues are moves, in MOVE_UNIT and sheared along the torso's line of sight: to the joint's global place,
# to its twin on the other side, to its two best heat peaks, and to the twin's best.
MOVES = 5
MOVE_UNIT = 0.2
_PEAK_CLUES, _POSE_CLUES, _MAP_CLUES = 9, 13, 11
_CLUES = 3 * MOVES + _PEAK_CLUES + _POSE_CLUES + _MAP_CLUES
# Where depth is read, in metres from the joint: closely around it, and loosely further out.
_PROBES = np.array(
    [(0.045 * (x - 3), 0.045 * (y - 3)) for y, x in np.ndindex(7, 7)]
    + [(0.13 * (x - 2), 0.13 * (y - 2)) for y, x in np.ndindex(5, 5) if abs(x - 2) == 2 or abs(y - 2) == 2]
)
_REACH, _WIDEST_REACH = 0.5, 7  # of the search for peaks, in metres and in cells


@njit(cache=True)
def feature_count(with_depth: bool) -> int:
    """Of one joint."""
    return _CLUES + len(_PROBES) * with_depth


@njit(cache=True)
def gather_features(part_map: np.ndarray, depth: np.ndarray, view: Pinhole, drafts: Drafts) -> np.ndarray:
    """(21, people, clues), each of about unit size. With an empty `depth`, its clues are left out."""
    count = len(drafts.confidence)
    clues = np.zeros((JOINT_COUNT, count, feature_count(depth.size > 0)), np.float32)
    peaks, pixels = np.zeros((JOINT_COUNT, 2, 5)), np.empty((JOINT_COUNT, 3))
    for person, pose in enumerate(drafts.positions):
        for joint in range(JOINT_COUNT):
            scale = view.focal / max(pose[joint, 2], 0.2)
            pixels[joint] = pose[joint, 0] * scale + view.cx, pose[joint, 1] * scale + view.cy, scale
            _find_peaks(part_map[:, :, joint], depth, view, pixels[joint], pose[joint, 2], peaks[joint])
        for joint in range(JOINT_COUNT):
            row = clues[joint, person]
            _tell_moves(row, drafts, person, joint, peaks)
            _tell_pose(row[3 * MOVES + _PEAK_CLUES :], drafts, person, joint)
            _tell_maps(row[_CLUES - _MAP_CLUES :], part_map, pixels, joint)
            if depth.size:
                _tell_depth(row[_CLUES:], depth, pixels[joint], pose[joint, 2])
    return clues


@njit(cache=True)
def _find_peaks(
    fields: np.ndarray, depth: np.ndarray, view: Pinhole, pixel: np.ndarray, z: float, peaks: np.ndarray
) -> None:
    """The two best places near a joint that cells point to, as rows of x, y, z, heat, and whether z was measured."""
    x, y = cell_coordinate(pixel[0], PART_STRIDE), cell_coordinate(pixel[1], PART_STRIDE)
    reach = min(max(_REACH * pixel[2] / PART_STRIDE, 2), _WIDEST_REACH)
    peaks[:] = 0
    first_x = first_y = -np.inf
    for peak in peaks:
        best, best_row, best_column = -4.0, -1, -1
        for row in range(max(0, int(np.ceil(y - reach))), min(fields.shape[0], int(y + reach) + 1)):
            for column in range(max(0, int(np.ceil(x - reach))), min(fields.shape[1], int(x + reach) + 1)):
                if fields[row, column, maps.HEAT] > best:
                    to_x, to_y = column + fields[row, column, maps.SHIFT_X], row + fields[row, column, maps.SHIFT_Y]
                    score = fields[row, column, maps.HEAT] - 1.5 * ((to_x - x) ** 2 + (to_y - y) ** 2) / reach**2
                    if score > best and (to_x - first_x) ** 2 + (to_y - first_y) ** 2 > (0.3 * reach) ** 2:
                        best, best_row, best_column = score, row, column
        if best_row < 0:
            return
        cell = fields[best_row, best_column]
        first_x, first_y = best_column + cell[maps.SHIFT_X], best_row + cell[maps.SHIFT_Y]
        u, v = cell_centre(first_x, PART_STRIDE), cell_centre(first_y, PART_STRIDE)
        surface = _reading(depth, u, v)
        measured = surface > 0 and abs(surface - z) < _REACH + 0.1
        far = surface + maps.SKIN_UNIT * cell[maps.SKIN] if measured else z
        peak[0], peak[1], peak[2] = (u - view.cx) / view.focal * far, (v - view.cy) / view.focal * far, far
        peak[3], peak[4] = 2 * sigmoid(cell[maps.HEAT]), measured


@njit(cache=True)
def _tell_moves(row: np.ndarray, drafts: Drafts, person: int, joint: int, peaks: np.ndarray) -> None:
    pose, twin = drafts.positions[person], MIRRORED[joint]
    _put(row, 0, pose, pose[joint], drafts.priors[person, joint], MOVE_UNIT)
    _put(row, 3, pose, pose[joint], pose[twin], MOVE_UNIT)
    for index, peak in enumerate((peaks[joint, 0], peaks[joint, 1], peaks[twin, 0])):
        if peak[3] > 0:
            _put(row, 6 + 3 * index, pose, pose[joint], peak, MOVE_UNIT)
            at = 3 * MOVES + 3 * index
            row[at], row[at + 1], row[at + 2] = peak[3], peak[4], _taken(drafts, person, joint, peak, 0.0)


@njit(cache=True)
def _tell_pose(row: np.ndarray, drafts: Drafts, person: int, joint: int) -> None:
    pose, confidence = drafts.positions[person], drafts.confidence[person]
    x, y, z = pose[Joint.TORSO]
    _put(row, 0, pose, pose[Joint.TORSO], pose[joint], 2 * MOVE_UNIT)
    _put(row, 3, pose, pose[PARENTS[joint]], pose[joint], MOVE_UNIT)
    row[6], row[7] = np.log(drafts.errors[person, joint] / 0.15), 2 * drafts.evidence[person, joint] - 1
    row[8], row[9] = _taken(drafts, person, joint, pose[joint], confidence), 3 * confidence - 2
    row[10], row[11], row[12] = x / max(z, 0.2), y / max(z, 0.2), np.log(max(z, 0.2) / maps.TYPICAL_RANGE)


@njit(cache=True)
def _tell_maps(row: np.ndarray, part_map: np.ndarray, pixels: np.ndarray, joint: int) -> None:
    """The maps at the joint's own cell, and its bone as its parent's cell has it."""
    for index, site in enumerate((joint, PARENTS[joint])):
        x, y = (
            round(cell_coordinate(pixels[site, 0], PART_STRIDE)),
            round(cell_coordinate(pixels[site, 1], PART_STRIDE)),
        )
        if 0 <= x < part_map.shape[1] and 0 <= y < part_map.shape[0]:
            cell = part_map[y, x]
            for axis in range(3):
                row[3 * index + axis] = cell[joint, maps.BONE + axis]
            if index == 0:
                row[6], row[7] = 2 * sigmoid(cell[joint, maps.HEAT]), 2 * sigmoid(cell[MIRRORED[joint], maps.HEAT])
                row[8], row[9], row[10] = cell[joint, maps.SKIN], cell[joint, maps.HEAT] / 3, 1


@njit(cache=True, fastmath=True)
def _tell_depth(row: np.ndarray, depth: np.ndarray, pixel: np.ndarray, z: float) -> None:
    """From -1 for far in front of the joint, or out of view, to 1 for far behind it, or a hole."""
    for index in range(len(_PROBES)):
        surface = _reading(depth, pixel[0] + _PROBES[index, 0] * pixel[2], pixel[1] + _PROBES[index, 1] * pixel[2])
        behind = surface + 0.05 - z
        row[index] = 1 if surface == 0 else behind / (abs(behind) + 0.12)


@njit(cache=True, inline="always")
def _reading(depth: np.ndarray, u: float, v: float) -> float:
    """In metres: 0 in a hole, and -1 out of view."""
    inside = 0 <= u + 0.5 < depth.shape[1] and 0 <= v + 0.5 < depth.shape[0]
    return float(depth[int(v + 0.5), int(u + 0.5)] * 0.001) if inside else -1.0


@njit(cache=True, inline="always")
def _put(row: np.ndarray, at: int, pose: np.ndarray, start: np.ndarray, end: np.ndarray, unit: float) -> None:
    dz, z = end[2] - start[2], max(pose[Joint.TORSO, 2], 0.2)
    for axis in range(2):
        row[at + axis] = (end[axis] - start[axis] - dz * pose[Joint.TORSO, axis] / z) / unit
    row[at + 2] = dz / unit


@njit(cache=True, inline="always")
def _taken(drafts: Drafts, person: int, joint: int, place: np.ndarray, confidence: float) -> float:
    """Near 1 where somebody else, of at least that confidence, has this joint or its twin on the same line of sight."""
    least, z = 1.0, max(place[2], 0.2)
    for other in range(len(drafts.confidence)):
        if other != person and drafts.confidence[other] > confidence:
            for side in (joint, MIRRORED[joint]):
                x, y, far = (
                    drafts.positions[other, side, 0],
                    drafts.positions[other, side, 1],
                    drafts.positions[other, side, 2],
                )
                scale = z / max(far, 0.2)
                least = min(least, (x * scale - place[0]) ** 2 + (y * scale - place[1]) ** 2 + 0.02 * (far - z) ** 2)
    return 0.02 / (least + 0.02)
