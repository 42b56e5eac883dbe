"""Finds people from the parts up: heat peaks, grouped along the part affinity fields."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS, Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.fusion import Parts, vote
from pop_net_ros.models.decoding.settings import Settings

_MOST_PEAKS = 40  # of one joint
_SAMPLES = 6  # along a bone
_SHORT_BONE = 1.2  # cells: one shorter than this has too little direction to judge it by


@njit(cache=True)
def group_parts(part_map: np.ndarray, affinity: np.ndarray, settings: Settings) -> Parts:
    """Every group that has a neck or a pelvis, where ORPM stores the whole pose."""
    peaks = [_peaks(part_map[:, :, joint], settings.min_heat) for joint in range(JOINT_COUNT)]
    groups = np.zeros((JOINT_COUNT * _MOST_PEAKS, JOINT_COUNT, 4))  # x, y, heat and skin
    owners, count = np.full((JOINT_COUNT, _MOST_PEAKS), -1), 0
    for joint, parent in enumerate(PARENTS):
        if joint != parent:
            for start, end in _pairs(affinity[:, :, joint], peaks[parent], peaks[joint], settings.min_affinity):
                owners[joint, end] = owners[parent, start]
        for index, peak in enumerate(peaks[joint]):
            if owners[joint, index] < 0:
                owners[joint, index], count = count, count + 1
            groups[owners[joint, index], joint] = peak
    groups = groups[:count]
    groups = groups[groups[:, Joint.NECK.value, 2] + groups[:, Joint.PELVIS.value, 2] > 0]
    return Parts(groups[..., :2].copy(), groups[..., 2].copy(), groups[..., 3].copy())


@njit(cache=True)
def _peaks(fields: np.ndarray, least: float) -> np.ndarray:
    """Rows of x, y, heat and skin, hottest first."""
    heat, floor = fields[..., maps.HEAT], np.log(least / (1 - least))
    found, count = np.empty((heat.size, 4)), 0
    for row, column in np.ndindex(heat.shape):
        here = heat[row, column]
        if here > floor and here >= heat[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].max():
            cell = fields[row, column]
            found[count] = vote(fields, column + cell[maps.SHIFT_X], row + cell[maps.SHIFT_Y])
            x, y, peak, _ = found[count]
            count += peak > 0 and (np.hypot(found[:count, 0] - x, found[:count, 1] - y) > 1).all()  # int8 makes ties
    return found[np.argsort(-found[:count, 2])[:_MOST_PEAKS]]


@njit(cache=True)
def _pairs(field: np.ndarray, starts: np.ndarray, ends: np.ndarray, least: float) -> list[tuple[int, int]]:
    """Bones between two joints' peaks, the best first, each peak used once."""
    scores, pairs = np.zeros((len(starts), len(ends))), []
    for start, end in np.ndindex(scores.shape):
        affinity = _affinity(field, starts[start], ends[end])
        scores[start, end] = (affinity > least) * affinity * np.sqrt(starts[start, 2] * ends[end, 2])
    while scores.size and scores.max() > 0:
        start, end = divmod(scores.argmax(), len(ends))
        pairs.append((int(start), int(end)))
        scores[start], scores[:, end] = 0, 0
    return pairs


@njit(cache=True)
def _affinity(field: np.ndarray, start: np.ndarray, end: np.ndarray) -> float:
    """The field's mean component along the line between two peaks, held down by its weakest stretch."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length, total, weakest = np.hypot(dx, dy) + 1e-6, 0.0, np.inf
    for sample in range(_SAMPLES):
        share = (sample + 0.5) / _SAMPLES
        row = min(max(round(start[1] + share * dy), 0), field.shape[0] - 1)
        column = min(max(round(start[0] + share * dx), 0), field.shape[1] - 1)
        along = (field[row, column, 0] * dx + field[row, column, 1] * dy) / length
        total, weakest = total + along, min(weakest, along)
    return min(total / _SAMPLES, 4 * weakest + 0.05) + 0.5 * np.exp(-((length / _SHORT_BONE) ** 2))
