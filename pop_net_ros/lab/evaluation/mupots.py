"""MuPoTS-3D's root-relative scores, for labels that have its joints."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pop_net_ros.core.skeleton import MUPOTS_JOINTS, PARENTS, Joint
from pop_net_ros.lab.evaluation.samples import Sample, mean

_SCORED, _MATCHED_ON = MUPOTS_JOINTS[:14], MUPOTS_JOINTS[1:14]
_CHAIN = np.sort([*_SCORED, Joint.TORSO])  # parents first
_PARENTS = np.where(np.arange(len(PARENTS)) == Joint.HEAD_TOP, Joint.NECK, PARENTS)
_MATCH_PIXELS = 40
_THRESHOLDS = np.arange(0, 151, 5)  # millimetres


def mupots_scores(samples: Sequence[Sample]) -> dict[str, Any] | None:
    """Over all people, with misses wrong, and over the matched ones."""
    errors, occlusions = [], []
    for sample in samples:
        unused = list(sample.predictions)
        for truth in sample.truths or ():
            if not np.isfinite(truth.positions[[Joint.PELVIS, *_CHAIN]]).all():
                continue
            near = [
                (np.abs(guess.pixels - truth.pixels)[_MATCHED_ON] < _MATCH_PIXELS).all(axis=1).sum() for guess in unused
            ]
            guess = unused.pop(np.argmax(near)) if any(near) else None
            errors.append(_errors(truth.positions, guess.positions) if guess else np.full(len(_SCORED), np.inf))
            occlusions.append(truth.occluded[_SCORED])
    if not errors:
        return None
    millimetres, occluded = np.array(errors), np.array(occlusions)
    matched = np.isfinite(millimetres)

    def scores(where: np.ndarray) -> dict[str, float | None]:
        right = millimetres < _THRESHOLDS[-1]
        return {
            "pck": mean(right[where]),
            "auc": mean(millimetres[where][:, None] < _THRESHOLDS),
            "pck_occluded": mean(right[where & occluded]),
            "pck_unoccluded": mean(right[where & ~occluded]),
        }

    return {"all": scores(np.ones_like(matched)), "matched": scores(matched), "mpjpe_mm": mean(millimetres[matched])}


def _errors(truth: np.ndarray, guess: np.ndarray) -> np.ndarray:
    """Millimetres, with the guess hung from the true pelvis on bones of the true lengths."""
    rebuilt = truth.copy()
    for joint in _CHAIN:
        parent = _PARENTS[joint]
        bone, length = guess[joint] - guess[parent], np.linalg.norm(truth[joint] - truth[parent])
        rebuilt[joint] = rebuilt[parent] + bone * length / max(float(np.linalg.norm(bone)), 1e-9)
    return 1000 * np.linalg.norm(rebuilt - truth, axis=1)[_SCORED]
