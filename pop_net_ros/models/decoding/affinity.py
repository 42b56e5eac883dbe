"""Finds people from the parts up: heat peaks, grouped along the part affinity fields (Cao et al., 2017)."""

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT, PARENTS, Joint
from pop_net_ros.models.decoding.fusion import Part, Parts, blank_parts, set_part, vote
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import HEAT, clamp, pointed_to, to_logit

_MOST_PEAKS = 40  # of one joint; it bounds the time that a crowd or a wild map can take
_NO_GROUP = -1

# Chosen on synthetic scenes.
_SAME_PEAK = 1  # cells
_SAMPLES = 6  # along a bone
_WEAKEST_GAIN = 4  # a bone scores at most this many times its weakest stretch...
_WEAKEST_SLACK = 0.05  # ...and this much more
_SHORT_BONE = 1.2  # cells: one shorter than this has too little direction to judge it by...
_SHORT_BONE_BONUS = 0.5  # ...so it gets up to this much for being short


@njit(cache=True)
def group_parts(part_map: np.ndarray, affinity: np.ndarray, settings: Settings) -> Parts:
    """Every group of parts that has a neck or a pelvis, where ORPM stores the whole pose.

    `part_map` is (rows, columns, 21, fields) and `affinity` is (rows, columns, 21, 2). From the pelvis outward, each
    peak joins the group of the parent's peak that a bone ties it to, or else starts a group.
    """
    peaks = [_find_peaks(part_map[:, :, joint], settings.min_heat) for joint in range(JOINT_COUNT)]
    groups = blank_parts(JOINT_COUNT * _MOST_PEAKS)
    group_of_peak = np.full((JOINT_COUNT, _MOST_PEAKS), _NO_GROUP)
    group_count = 0
    for joint, parent in enumerate(PARENTS):
        if joint != parent:
            for start, end in _match(affinity[:, :, joint], peaks[parent], peaks[joint], settings.min_affinity):
                group_of_peak[joint, end] = group_of_peak[parent, start]
        for index, peak in enumerate(peaks[joint]):
            if group_of_peak[joint, index] == _NO_GROUP:
                group_of_peak[joint, index] = group_count
                group_count += 1
            set_part(groups, group_of_peak[joint, index], joint, peak)
    trunk_heat = groups.heat[:group_count, Joint.NECK.value] + groups.heat[:group_count, Joint.PELVIS.value]
    kept = np.flatnonzero(trunk_heat > 0)
    return Parts(groups.cells[kept], groups.heat[kept], groups.skin[kept])


@njit(cache=True)
def _find_peaks(fields: np.ndarray, min_heat: float) -> list[Part]:
    """The local maxima of heat in one joint's part map (rows, columns, fields), hottest first."""
    logits = fields[..., HEAT]
    min_logit = to_logit(min_heat)
    peaks = [Part(0.0, 0.0, 0.0, 0.0) for _ in range(0)]  # empty, but of a type that numba knows
    for row, column in np.ndindex(logits.shape):
        here = logits[row, column]
        if here > min_logit and here >= logits[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2].max():
            x, y = pointed_to(fields, row, column)
            peak = vote(fields, x, y)
            if peak.heat > 0 and _is_new(peak, peaks):
                peaks.append(peak)
    heats = np.array([peak.heat for peak in peaks])
    return [peaks[index] for index in np.argsort(-heats)[:_MOST_PEAKS]]


@njit(cache=True)
def _is_new(peak: Part, earlier: list[Part]) -> bool:
    """Whether no earlier peak is in the same place. In int8, neighbouring cells often tie for a maximum."""
    for other in earlier:  # noqa: SIM110 (numba has no generator expressions)
        if np.hypot(other.x - peak.x, other.y - peak.y) <= _SAME_PEAK:
            return False
    return True


@njit(cache=True)
def _match(field: np.ndarray, starts: list[Part], ends: list[Part], min_affinity: float) -> list[tuple[int, int]]:
    """Bones from a parent's peaks to its child's, as pairs of indices: the best first, and each peak used once.

    `field` is that bone's affinity field (rows, columns, 2).
    """
    scores = np.zeros((len(starts), len(ends)))
    for start, end in np.ndindex(scores.shape):
        affinity = _affinity(field, starts[start], ends[end])
        if affinity > min_affinity:
            scores[start, end] = affinity * np.sqrt(starts[start].heat * ends[end].heat)
    pairs = []
    while scores.size and scores.max() > 0:
        start, end = divmod(scores.argmax(), len(ends))
        pairs.append((int(start), int(end)))
        scores[start, :] = 0
        scores[:, end] = 0
    return pairs


@njit(cache=True)
def _affinity(field: np.ndarray, start: Part, end: Part) -> float:
    """The field's mean component along the line between two peaks, held down by its weakest stretch."""
    dx = end.x - start.x
    dy = end.y - start.y
    length = np.hypot(dx, dy) + 1e-6
    total = 0.0
    weakest = np.inf
    for sample in range(_SAMPLES):
        share = (sample + 0.5) / _SAMPLES
        row = clamp(round(start.y + share * dy), 0, field.shape[0] - 1)
        column = clamp(round(start.x + share * dx), 0, field.shape[1] - 1)
        along = (field[row, column, 0] * dx + field[row, column, 1] * dy) / length
        total += along
        weakest = min(weakest, along)
    affinity = min(total / _SAMPLES, _WEAKEST_GAIN * weakest + _WEAKEST_SLACK)
    return affinity + _SHORT_BONE_BONUS * np.exp(-((length / _SHORT_BONE) ** 2))
