"""IDF1 (Ristani et al., 2016) and HOTA (Luiten et al., 2021), with skeletons in place of boxes."""

from array import array
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import mean_distances

_UNRELATED = 1.0  # metres of mean joint distance, at which two poses' similarity has fallen from 1 to 0
_IDF1_SIMILARITY = 0.5  # the usual threshold, which is the strict metric's 0.5 m
_HOTA_SIMILARITIES = np.arange(1, 20) / 20


class Agreement(NamedTuple):
    """Sums over one recording or several, from which both scores follow."""

    people: int  # the true and the predicted ones of all frames
    under_own_id: int  # true people who are found under the one id that fits them best
    found: np.ndarray  # (19,) true people who are found, at each of HOTA's thresholds
    association: np.ndarray  # (19,) the sum over those, of how far their id and the given one coincide

    @property
    def idf1(self) -> float:
        """From 0 to 1."""
        return 2 * self.under_own_id / self.people

    @property
    def hota(self) -> float:
        """From 0 to 1. In the product of detection and association accuracy, the number found cancels."""
        return float(np.sqrt(self.association / (self.people - self.found)).mean())


def pooled(agreements: list[Agreement]) -> Agreement:
    """The sums of several recordings."""
    return Agreement._make(sum(field) for field in zip(*agreements, strict=True))


class IdLog:
    """Which true id lay near which given id in each frame of one recording. It keeps 32 bytes for each such pair."""

    def __init__(self) -> None:
        self._true_numbers: dict[int, int] = {}  # labels' ids may be huge, so they are numbered from 0
        self._given_numbers: dict[int, int] = {}
        self._true_counts = Counter[int]()  # frames, by such a number and in their order
        self._given_counts = Counter[int]()
        self._frame_starts = array("q")  # each frame's first pair
        self._true_ids = array("q")
        self._given_ids = array("q")
        self._similarities = array("d")
        self._shares = array("d")  # a similarity, over all that either of the two has in that frame

    def add(self, sample: Sample) -> None:
        """Take in a frame that is labelled in 3D. One with a person who has no id is passed over."""
        labelled_ids = [truth.id for truth in sample.truths or () if truth.id is not None]
        if len(labelled_ids) < len(sample.truths or ()):
            return
        true_ids = _numbered(labelled_ids, self._true_numbers)
        given_ids = _numbered([track.id for track in sample.predictions], self._given_numbers)
        self._true_counts.update(true_ids)
        self._given_counts.update(given_ids)
        if not (true_ids and given_ids):
            return
        similarities = 1 - np.minimum(mean_distances(sample) / _UNRELATED, 1)
        unions = similarities.sum(axis=0) + similarities.sum(axis=1, keepdims=True) - similarities
        self._frame_starts.append(len(self._similarities))
        for row, column in zip(*np.nonzero(similarities), strict=True):
            self._true_ids.append(true_ids[row])
            self._given_ids.append(given_ids[column])
            self._similarities.append(similarities[row, column])
            self._shares.append(similarities[row, column] / unions[row, column])

    def agreement(self) -> Agreement:
        """Match the ids over the whole recording."""
        similarities = np.array(self._similarities)
        frames_of_either = np.add.outer(list(self._true_counts.values()), list(self._given_counts.values()))

        together = self._sum_by_ids(similarities >= _IDF1_SIMILARITY)
        under_own_id = together[linear_sum_assignment(together, maximize=True)].sum()

        overlap = self._sum_by_ids(np.array(self._shares))
        is_match = self._match_each_frame(overlap / (frames_of_either - overlap))
        found = []
        association = []
        for threshold in _HOTA_SIMILARITIES:
            matches = self._sum_by_ids(is_match & (similarities >= threshold))
            found.append(matches.sum())
            association.append((matches**2 / (frames_of_either - matches)).sum())
        people = self._true_counts.total() + self._given_counts.total()
        return Agreement(people, int(under_own_id), np.array(found), np.array(association))

    def _sum_by_ids(self, values: np.ndarray) -> np.ndarray:
        """(true ids, given ids), from a value for each pair."""
        sums = np.zeros((len(self._true_counts), len(self._given_counts)))
        np.add.at(sums, (np.array(self._true_ids), np.array(self._given_ids)), values)
        return sums

    def _match_each_frame(self, alignment: np.ndarray) -> np.ndarray:
        """Which pairs are matched one to one, preferring ids whose `alignment` (true ids, given ids) is high."""
        true_ids = np.array(self._true_ids)
        given_ids = np.array(self._given_ids)
        worth = alignment[true_ids, given_ids] * self._similarities
        is_match = np.zeros(len(worth), bool)
        for start, end in pairwise([*self._frame_starts, len(worth)]):
            _, rows = np.unique(true_ids[start:end], return_inverse=True)
            _, columns = np.unique(given_ids[start:end], return_inverse=True)
            table = np.zeros((end - start, end - start))
            table[rows, columns] = worth[start:end]
            _, partners = linear_sum_assignment(table, maximize=True)
            is_match[start:end] = partners[rows] == columns
        return is_match


def _numbered(ids: list[int], numbers: dict[int, int]) -> list[int]:
    """The number of each id. A new one gets the next."""
    return [numbers.setdefault(identity, len(numbers)) for identity in ids]
