"""The headline metric: one-to-one matching, camera coordinates, no alignment, and ghosts counted."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.skeleton import JOINT_COUNT, JOINT_NAMES
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.tallies import Mean, Shares, Tally

THRESHOLD = 0.1  # metres within which a joint is right, as in ITOP and MP-3DHP
_SAME_PERSON = 0.5  # metres of mean joint distance, from which a prediction is somebody else
_RANGES = list(pairwise((0, 1.5, 2.5, 4, 6, np.inf)))  # metres from the camera
_CURVE = np.arange(0, 26) / 100  # the thresholds of `by_threshold`, in metres


def match(sample: Sample) -> dict[int, int]:
    """For each true person who was found, their index among the truths and their prediction's."""
    if not (sample.truths and sample.predictions):
        return {}
    cost = np.minimum(mean_distances(sample), _SAME_PERSON)
    pairs = zip(*linear_sum_assignment(cost), strict=True)
    return {int(truth): int(prediction) for truth, prediction in pairs if cost[truth, prediction] < _SAME_PERSON}


def mean_distances(sample: Sample) -> np.ndarray:
    """Metres (truths, predictions), over the labelled joints. The sample must have some of each."""
    truths = np.array([truth.positions for truth in sample.truths or ()])
    predictions = np.array([prediction.positions for prediction in sample.predictions])
    return np.nanmean(np.linalg.norm(truths[:, None] - predictions, axis=-1), axis=-1)


def joint_errors(sample: Sample, matches: dict[int, int]) -> np.ndarray:
    """Metres, (truths, 21): infinite for a missed person, and NaN where there is no label."""
    truths = sample.truths or ()
    errors = np.empty((len(truths), JOINT_COUNT))
    for index, truth in enumerate(truths):
        guess = sample.predictions[matches[index]].positions if index in matches else np.inf
        errors[index] = np.linalg.norm(truth.positions - guess, axis=1)
    return errors


class StrictTally(Tally):
    """Scores over the frames that are labelled in 3D."""

    def __init__(self) -> None:
        self._ghosts = Mean()  # by frame
        self._found = Mean()  # by true person
        # The rest are by labelled joint.
        self._right = Mean()
        self._right_if_visible = Mean()
        self._right_if_occluded = Mean()
        self._right_by_range = [Mean() for _ in _RANGES]
        self._right_by_joint = Shares(JOINT_COUNT)
        self._right_by_threshold = Shares(len(_CURVE))
        self._error = Mean()
        self._within_stated_error = Mean()

    def add(self, sample: Sample) -> None:
        if not sample.in_3d:
            return
        matches = match(sample)
        self._ghosts.add(len(sample.predictions) - len(matches))
        for index, (truth, errors) in enumerate(zip(sample.truths or (), joint_errors(sample, matches), strict=True)):
            labelled = ~np.isnan(errors)
            right = errors <= THRESHOLD
            self._found.add(index in matches)
            self._right.add(right[labelled])
            self._right_if_visible.add(right[labelled & ~truth.occluded])
            self._right_if_occluded.add(right[labelled & truth.occluded])
            self._right_by_joint.add(right, labelled)
            self._right_by_threshold.add((errors[:, None] <= _CURVE).sum(axis=0), labelled.sum())
            distance = np.nanmean(truth.positions[:, 2])
            for (near, far), share in zip(_RANGES, self._right_by_range, strict=True):
                if near <= distance < far:
                    share.add(right[labelled])
            if index in matches:
                stated = sample.predictions[matches[index]].errors
                self._error.add(errors[labelled])
                self._within_stated_error.add((errors <= stated)[labelled])

    def scores(self) -> dict[str, Any] | None:
        """None if no frame was labelled in 3D."""
        if not self._ghosts.count:
            return None
        ranges = [f"{near} to {far} m" if far < np.inf else f"over {near} m" for near, far in _RANGES]
        thresholds = [f"{threshold:.2f}" for threshold in _CURVE]
        return {
            "frames": self._ghosts.count,
            "people": self._found.count,
            "pck_3d": self._right.value,
            "ghosts_per_frame": self._ghosts.value,
            "recall": self._found.value,
            "mean_error_m": self._error.value,
            "within_stated_error": self._within_stated_error.value,
            "by_joint": dict(zip(JOINT_NAMES, self._right_by_joint.values, strict=True)),
            "by_range": {name: share.value for name, share in zip(ranges, self._right_by_range, strict=True)},
            "by_occlusion": {"visible": self._right_if_visible.value, "occluded": self._right_if_occluded.value},
            "by_threshold": dict(zip(thresholds, self._right_by_threshold.values, strict=True)),
        }


def strict_scores(samples: Iterable[Sample]) -> dict[str, Any] | None:
    """`StrictTally` over some frames."""
    return StrictTally.over(samples)
