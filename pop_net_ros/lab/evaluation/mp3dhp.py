"""MP-3DHP's PCK and mAP, over those of its 15 joints that are labelled."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import MP3DHP_JOINTS, Joint
from pop_net_ros.lab.evaluation.samples import Sample, mean
from pop_net_ros.sensors.frames import LabelledPerson

_JOINTS = len(MP3DHP_JOINTS)
_MIN_OVERLAP = 0.5


def mp3dhp_scores(samples: Sequence[Sample]) -> dict[str, Any] | None:
    """Scores over the frames that are labelled in 3D."""
    samples = [sample for sample in samples if sample.in_3d]
    if not any(sample.truths for sample in samples):
        return None
    scores: dict[str, Any] = {}
    for space in ("2d", "3d"):
        official, corrected = _average_precisions(samples, space)
        scores |= {f"pck_{space}": _pck(samples, space), f"map_{space}": official, f"map_{space}_corrected": corrected}
    return scores


def _misses(truth: LabelledPerson, guess: Track | None, space: str) -> np.ndarray:
    """Each joint's error as a share of its threshold: infinite without a guess, and NaN without a label."""
    if space == "3d":
        offsets, threshold = truth.positions - (guess.positions if guess else np.inf), 0.1
    else:
        offsets = truth.pixels - (guess.pixels if guess else np.inf)
        threshold = float(np.maximum(np.linalg.norm(truth.pixels[Joint.HEAD] - truth.pixels[Joint.NECK]), 1e-9))
    return np.linalg.norm(offsets[MP3DHP_JOINTS], axis=1) / threshold


def _overlap(truth: LabelledPerson, guess: Track) -> float:
    joints = MP3DHP_JOINTS[np.isfinite(truth.pixels[MP3DHP_JOINTS, 0])]
    if not len(joints):
        return 0.0
    both = np.array([truth.pixels[joints], guess.pixels[joints]])
    lows, highs = both.min(axis=1), both.max(axis=1)
    shared = (highs.min(axis=0) - lows.max(axis=0)).clip(0).prod()
    return float(shared / max((highs - lows).prod(axis=1).sum() - shared, 1e-9))


def _pck(samples: Sequence[Sample], space: str) -> float | None:
    rows = []
    for sample in samples:
        for truth in sample.truths or ():
            overlaps = [_overlap(truth, guess) for guess in sample.predictions]
            best = sample.predictions[int(np.argmax(overlaps))] if max(overlaps, default=0) >= _MIN_OVERLAP else None
            rows.append(_misses(truth, best, space))
    labelled = (column[~np.isnan(column)] for column in np.transpose(rows))
    return mean([np.mean(column < 1) for column in labelled if len(column)])


def _average_precisions(samples: Sequence[Sample], space: str) -> tuple[float | None, float | None]:
    """The official figure, whose recall leaves out frames with no prediction, and the corrected one."""
    confidences, hits, totals = [np.empty((0, _JOINTS))], [np.empty((0, _JOINTS))], np.zeros((2, _JOINTS))
    for sample in samples:
        truths = sample.truths or ()
        totals += np.outer(
            [bool(sample.predictions), 1], sum((~np.isnan(_misses(t, None, space)) for t in truths), np.zeros(_JOINTS))
        )
        if sample.predictions:
            confidences.append(np.array([guess.joint_confidences[MP3DHP_JOINTS] for guess in sample.predictions]))
            hits.append(_hits(truths, sample.predictions, space))
    areas = np.array(
        [_area(*columns) for columns in zip(np.concatenate(confidences).T, np.concatenate(hits).T, strict=True)]
    )
    official, corrected = (mean(areas[total > 0] / total[total > 0]) for total in totals)
    return official, corrected


def _hits(truths: Sequence[LabelledPerson], guesses: Sequence[Track], space: str) -> np.ndarray:
    """(guesses, 15): 1 for a right joint, 0 for a false one, and NaN where the matched person has no label."""
    hits = np.zeros((len(guesses), _JOINTS))
    if truths:
        misses = np.array([[_misses(truth, guess, space) for truth in truths] for guess in guesses])
        shares = (misses <= 1).sum(axis=-1) / np.maximum((~np.isnan(misses)).sum(axis=-1), 1)
        shares *= np.arange(len(truths)) == shares.argmax(axis=1)[:, None]
        for truth, guess in enumerate(shares.argmax(axis=0)):
            if shares[guess, truth] > 0:
                hits[guess] = np.where(np.isnan(misses[guess, truth]), np.nan, misses[guess, truth] <= 1)
    return hits


def _area(confidences: np.ndarray, hits: np.ndarray) -> float:
    """The sum, over right joints, of the best precision at that recall or beyond."""
    hits = hits[np.argsort(-confidences, kind="stable")]
    hits = hits[~np.isnan(hits)]
    precision = np.cumsum(hits) / np.arange(1, len(hits) + 1)
    return float(np.maximum.accumulate(precision[::-1])[::-1] @ hits)
