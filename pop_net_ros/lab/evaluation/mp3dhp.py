"""MP-3DHP's PCK and mAP, over those of its 15 joints that are labelled. The constants are those of its own scripts.

A joint's *miss* is its error as a share of its threshold: infinite without a guess, and NaN without a label.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import MP3DHP_JOINTS, Joint
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.tallies import Shares, Tally, mean
from pop_net_ros.sensors.frames import LabelledPerson

_JOINTS = len(MP3DHP_JOINTS)
_MIN_OVERLAP = 0.5  # intersection over union of two skeletons' boxes
_THRESHOLD_3D = 0.1  # metres
# What a predicted joint turned out to be.
_FALSE = 0
_RIGHT = 1
_UNLABELLED = -1

_Misses = Callable[[LabelledPerson, Track | None], np.ndarray]  # gives (15,)


def _misses_2d(truth: LabelledPerson, guess: Track | None) -> np.ndarray:
    offsets = truth.pixels - (guess.pixels if guess else np.inf)
    head_to_neck = np.linalg.norm(truth.pixels[Joint.HEAD] - truth.pixels[Joint.NECK])
    return np.linalg.norm(offsets[MP3DHP_JOINTS], axis=1) / np.maximum(head_to_neck, 1e-9)


def _misses_3d(truth: LabelledPerson, guess: Track | None) -> np.ndarray:
    offsets = truth.positions - (guess.positions if guess else np.inf)
    return np.linalg.norm(offsets[MP3DHP_JOINTS], axis=1) / _THRESHOLD_3D


class _Space:
    """The scores in 2D or in 3D."""

    def __init__(self, misses: _Misses) -> None:
        self._misses = misses
        self._right_by_joint = Shares(_JOINTS)
        self._outcomes = array("b")  # 15 for each prediction
        self._labelled = np.zeros(_JOINTS, int)
        self._labelled_where_predicted = np.zeros(_JOINTS, int)

    def add(self, truths: Sequence[LabelledPerson], guesses: Sequence[Track], boxed: Sequence[Track | None]) -> None:
        """`boxed` has the guess that each truth's box picks."""
        for truth, guess in zip(truths, boxed, strict=True):
            misses = self._misses(truth, guess)
            labelled = ~np.isnan(misses)
            self._right_by_joint.add(misses < 1, labelled)
            self._labelled += labelled
            if guesses:
                self._labelled_where_predicted += labelled
        self._outcomes.extend(self._outcomes_of(truths, guesses).ravel().tolist())

    def pck(self) -> float | None:
        return mean([share for share in self._right_by_joint.values if share is not None])

    def average_precisions(self, confidences: np.ndarray) -> tuple[float | None, float | None]:
        """The official figure, whose recall leaves out frames with no prediction, and the corrected one."""
        outcomes = np.frombuffer(self._outcomes, np.int8).reshape(-1, _JOINTS)
        sums = np.array([_precision_sum(confidences[:, joint], outcomes[:, joint]) for joint in range(_JOINTS)])

        def over(totals: np.ndarray) -> float | None:
            return mean(sums[totals > 0] / totals[totals > 0])

        return over(self._labelled_where_predicted), over(self._labelled)

    def _outcomes_of(self, truths: Sequence[LabelledPerson], guesses: Sequence[Track]) -> np.ndarray:
        """(guesses, 15). Each guess keeps its best truth, and then each truth its best remaining guess."""
        outcomes = np.full((len(guesses), _JOINTS), _FALSE)
        if not (truths and guesses):
            return outcomes
        misses = np.array([[self._misses(truth, guess) for truth in truths] for guess in guesses])
        labelled = ~np.isnan(misses)  # (guesses, truths, 15), as are `misses` and `right`
        right = misses <= 1
        shares = right.sum(axis=-1) / np.maximum(labelled.sum(axis=-1), 1)
        is_best_truth = np.arange(len(truths)) == shares.argmax(axis=1)[:, None]
        shares[~is_best_truth] = 0
        for truth, guess in enumerate(shares.argmax(axis=0)):
            if shares[guess, truth] > 0:
                outcomes[guess, right[guess, truth]] = _RIGHT
                outcomes[guess, ~labelled[guess, truth]] = _UNLABELLED
        return outcomes


class Mp3dhpTally(Tally):
    """Scores over the frames that are labelled in 3D. mAP ranks every predicted joint, so it keeps 10 bytes of each."""

    def __init__(self) -> None:
        self._spaces = {"2d": _Space(_misses_2d), "3d": _Space(_misses_3d)}
        self._confidences = array("d")  # 15 for each prediction; float32 would make ties of those near 1
        self._people = 0

    def add(self, sample: Sample) -> None:
        if not sample.in_3d:
            return
        truths = sample.truths or ()
        self._people += len(truths)
        for guess in sample.predictions:
            self._confidences.extend(guess.joint_confidences[MP3DHP_JOINTS].tolist())
        boxed = [_best_by_box(truth, sample.predictions) for truth in truths]
        for space in self._spaces.values():
            space.add(truths, sample.predictions, boxed)

    def scores(self) -> dict[str, Any] | None:
        """None if nobody was labelled in 3D."""
        if not self._people:
            return None
        confidences = np.frombuffer(self._confidences).reshape(-1, _JOINTS)
        scores = {}
        for name, space in self._spaces.items():
            scores[f"pck_{name}"] = space.pck()
            scores[f"map_{name}"], scores[f"map_{name}_corrected"] = space.average_precisions(confidences)
        return scores


def mp3dhp_scores(samples: Iterable[Sample]) -> dict[str, Any] | None:
    """`Mp3dhpTally` over some frames."""
    return Mp3dhpTally.over(samples)


def _best_by_box(truth: LabelledPerson, guesses: Sequence[Track]) -> Track | None:
    overlaps = [_overlap(truth, guess) for guess in guesses]
    return guesses[int(np.argmax(overlaps))] if max(overlaps, default=0) >= _MIN_OVERLAP else None


def _overlap(truth: LabelledPerson, guess: Track) -> float:
    """Intersection over union of the boxes around the joints that are labelled."""
    joints = MP3DHP_JOINTS[np.isfinite(truth.pixels[MP3DHP_JOINTS, 0])]
    if not len(joints):
        return 0.0
    both = np.array([truth.pixels[joints], guess.pixels[joints]])
    lows = both.min(axis=1)
    highs = both.max(axis=1)
    intersection = (highs.min(axis=0) - lows.max(axis=0)).clip(0).prod()
    union = (highs - lows).prod(axis=1).sum() - intersection
    return float(intersection / max(union, 1e-9))


def _precision_sum(confidences: np.ndarray, outcomes: np.ndarray) -> float:
    """The sum, over one joint's right predictions, of the best precision at that recall or beyond."""
    ranked = outcomes[np.argsort(-confidences, kind="stable")]
    right = ranked[ranked != _UNLABELLED] == _RIGHT
    precision = np.cumsum(right) / np.arange(1, len(right) + 1)
    best_from_here = np.maximum.accumulate(precision[::-1])[::-1]
    return float(best_from_here[right].sum())
