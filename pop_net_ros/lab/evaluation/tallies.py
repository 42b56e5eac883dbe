"""What the metrics are built of. A score that was not measured is None, never a number."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pop_net_ros.lab.evaluation.samples import Sample


class Tally(ABC):
    """One family of metrics. It keeps sums rather than samples, so a recording of any length can be scored."""

    @abstractmethod
    def add(self, sample: Sample) -> None:
        """Take in the next frame."""

    @abstractmethod
    def scores(self) -> Any:
        """The figures so far, as JSON can hold them, or None if no frame had the labels that they need."""

    @classmethod
    def over(cls, samples: Iterable[Sample]) -> Any:
        """The scores of some frames."""
        tally = cls()
        for sample in samples:
            tally.add(sample)
        return tally.scores()


class Mean:
    """The mean of all the values so far."""

    def __init__(self) -> None:
        self.total = 0.0
        self.count = 0

    def add(self, values: ArrayLike) -> None:
        """Take in a number or an array of them. True counts as 1."""
        numbers = np.asarray(values)
        self.total += float(numbers.sum())
        self.count += numbers.size

    @property
    def value(self) -> float | None:
        """None if there have been no values."""
        return self.total / self.count if self.count else None


class Shares:
    """The share of hits among the trials so far, in each of some groups."""

    def __init__(self, groups: int) -> None:
        self._hits = np.zeros(groups, int)
        self._trials = np.zeros(groups, int)

    def add(self, hits: ArrayLike, trials: ArrayLike) -> None:
        """Take in a count of each for every group, or one for all."""
        self._hits += hits
        self._trials += trials

    @property
    def values(self) -> list[float | None]:
        """Each group's share. It is None for a group with no trials."""
        counts = zip(self._hits.tolist(), self._trials.tolist(), strict=True)
        return [hits / trials if trials else None for hits, trials in counts]


def mean(values: np.ndarray | Sequence[float]) -> float | None:
    """The mean, or None of nothing."""
    return float(np.mean(values)) if np.size(values) else None
