"""MuPoTS-3D's root-relative scores, for labels that have its joints. The constants are those of its own script."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import MUPOTS_JOINTS, PARENTS, Joint
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.tallies import Mean, Tally
from pop_net_ros.sensors.frames import LabelledPerson

_SCORED = [joint for joint in MUPOTS_JOINTS if joint not in (Joint.PELVIS, Joint.TORSO, Joint.HEAD)]
_MATCHED_ON = [joint for joint in _SCORED if joint != Joint.HEAD_TOP]
_REBUILT = sorted([*_SCORED, Joint.TORSO])  # parents come before their children
_PARENTS = PARENTS.copy()
_PARENTS[Joint.HEAD_TOP] = Joint.NECK
_MATCH_PIXELS = 40
_THRESHOLD = 150  # millimetres
_CURVE = np.arange(0, _THRESHOLD + 1, 5)


class _Pck:
    """The scores of one group of people."""

    def __init__(self) -> None:
        self._means = {name: Mean() for name in ("pck", "auc", "pck_occluded", "pck_unoccluded")}

    def add(self, millimetres: np.ndarray, occluded: np.ndarray) -> None:
        right = millimetres < _THRESHOLD
        self._means["pck"].add(right)
        self._means["auc"].add(millimetres[:, None] < _CURVE)
        self._means["pck_occluded"].add(right[occluded])
        self._means["pck_unoccluded"].add(right[~occluded])

    def scores(self) -> dict[str, float | None]:
        return {name: mean.value for name, mean in self._means.items()}


class MupotsTally(Tally):
    """Scores over all people, with misses wrong, and over the matched ones."""

    def __init__(self) -> None:
        self._all = _Pck()
        self._matched = _Pck()
        self._error = Mean()

    def add(self, sample: Sample) -> None:
        unused = list(sample.predictions)
        for truth in sample.truths or ():
            if not np.isfinite(truth.positions[[Joint.PELVIS, *_REBUILT]]).all():
                continue
            occluded = truth.occluded[_SCORED]
            near_joints = [_near_joints(truth, guess) for guess in unused]
            if not any(near_joints):
                self._all.add(np.full(len(_SCORED), np.inf), occluded)
                continue
            guess = unused.pop(np.argmax(near_joints))
            millimetres = _errors(truth.positions, guess.positions)
            self._all.add(millimetres, occluded)
            self._matched.add(millimetres, occluded)
            self._error.add(millimetres)

    def scores(self) -> dict[str, Any] | None:
        """None if nobody was labelled with all of its joints."""
        of_all = self._all.scores()
        if of_all["pck"] is None:
            return None
        return {"all": of_all, "matched": self._matched.scores(), "mpjpe_mm": self._error.value}


def mupots_scores(samples: Iterable[Sample]) -> dict[str, Any] | None:
    """`MupotsTally` over some frames."""
    return MupotsTally.over(samples)


def _near_joints(truth: LabelledPerson, guess: Track) -> int:
    offsets = np.abs(guess.pixels - truth.pixels)[_MATCHED_ON]
    return int((offsets < _MATCH_PIXELS).all(axis=1).sum())


def _errors(truth: np.ndarray, guess: np.ndarray) -> np.ndarray:
    """Millimetres (14,) between poses (21, 3), with the guess hung from the true pelvis on bones of true lengths."""
    rebuilt = truth.copy()
    for joint in _REBUILT:
        parent = _PARENTS[joint]
        bone = guess[joint] - guess[parent]
        true_length = np.linalg.norm(truth[joint] - truth[parent])
        rebuilt[joint] = rebuilt[parent] + bone * true_length / max(float(np.linalg.norm(bone)), 1e-9)
    return 1000 * np.linalg.norm(rebuilt - truth, axis=1)[_SCORED]
