"""Photo PCK, which needs only pixels."""

from collections.abc import Iterable

import numpy as np

from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.tallies import Mean, Tally

_TOLERANCE = 0.08  # of the diagonal of the box around a person's labelled joints


class PhotoTally(Tally):
    """Each person takes their best prediction. Extra ones cost nothing: not everybody in a photo is labelled."""

    def __init__(self) -> None:
        self._right = Mean()

    def add(self, sample: Sample) -> None:
        for truth in sample.truths or ():
            known = np.isfinite(truth.pixels[:, 0])
            if not known.any():
                continue
            pixels = truth.pixels[known]
            limit = _TOLERANCE * np.linalg.norm(np.ptp(pixels, axis=0))
            rights = [np.linalg.norm(guess.pixels[known] - pixels, axis=1) <= limit for guess in sample.predictions]
            self._right.add(max(rights, key=np.count_nonzero, default=np.zeros(len(pixels), bool)))

    def scores(self) -> float | None:
        """The share of labelled joints that are right. None if there were none."""
        return self._right.value


def photo_pck(samples: Iterable[Sample]) -> float | None:
    """`PhotoTally` over some frames."""
    return PhotoTally.over(samples)
