"""The headline metric: one-to-one matching, camera coordinates, no alignment, and ghosts counted."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.skeleton import JOINT_COUNT, JOINT_NAMES
from pop_net_ros.lab.evaluation.samples import Sample, mean

THRESHOLD = 0.1  # metres
_SAME_PERSON = 0.5
_RANGES = (0, 1.5, 2.5, 4, 6, np.inf)
_CURVE = np.arange(0, 26) / 100


def match(sample: Sample) -> dict[int, int]:
    """The prediction that belongs to each true person who was found."""
    if not (sample.truths and sample.predictions):
        return {}
    truths, predictions = (
        np.array([person.positions for person in people]) for people in (sample.truths, sample.predictions)
    )
    cost = np.minimum(np.nanmean(np.linalg.norm(truths[:, None] - predictions, axis=-1), axis=-1), _SAME_PERSON)
    return {
        int(row): int(column)
        for row, column in zip(*linear_sum_assignment(cost), strict=True)
        if cost[row, column] < _SAME_PERSON
    }


def joint_errors(sample: Sample, matches: dict[int, int]) -> np.ndarray:
    """Metres, (truths, 21): infinite for a missed person, and NaN where there is no label."""
    errors = np.empty((len(sample.truths or ()), JOINT_COUNT))
    for index, truth in enumerate(sample.truths or ()):
        guess = sample.predictions[matches[index]].positions if index in matches else np.inf
        errors[index] = np.linalg.norm(truth.positions - guess, axis=1)
    return errors


def strict_scores(samples: Sequence[Sample]) -> dict[str, Any] | None:
    """Scores over the frames that are labelled in 3D."""
    samples = [sample for sample in samples if sample.in_3d]
    if not samples:
        return None
    matches = [match(sample) for sample in samples]
    errors = np.concatenate([joint_errors(*pair) for pair in zip(samples, matches, strict=True)])
    truths = [truth for sample in samples for truth in sample.truths or ()]
    occluded = np.reshape([truth.occluded for truth in truths], errors.shape).astype(bool)
    distance = np.array([np.nanmean(truth.positions[:, 2]) for truth in truths])[:, None]
    labelled, found = ~np.isnan(errors), np.isfinite(errors)
    stated = np.reshape(
        [s.predictions[j].errors for s, pairs in zip(samples, matches, strict=True) for j in pairs.values()],
        (-1, JOINT_COUNT),
    )
    matched = found.any(axis=1)

    def pck(where: Any = True, threshold: float = THRESHOLD) -> float | None:
        return mean(errors[labelled & where] <= threshold)

    return {
        "frames": len(samples),
        "people": len(truths),
        "pck_3d": pck(),
        "ghosts_per_frame": float(sum(len(sample.predictions) for sample in samples) - matched.sum()) / len(samples),
        "recall": mean(matched),
        "mean_error_m": mean(errors[found]),
        "within_stated_error": mean((errors[matched] <= stated)[found[matched]]),
        "by_joint": {name: pck(np.arange(JOINT_COUNT) == joint) for joint, name in enumerate(JOINT_NAMES)},
        "by_range": {
            f"{near} to {far} m" if far < np.inf else f"over {near} m": pck((near <= distance) & (distance < far))
            for near, far in pairwise(_RANGES)
        },
        "by_occlusion": {"visible": pck(~occluded), "occluded": pck(occluded)},
        "by_threshold": {f"{threshold:.2f}": pck(threshold=threshold) for threshold in _CURVE},
    }
