"""Photo PCK, which needs only pixels."""

from collections.abc import Sequence

import numpy as np

from pop_net_ros.lab.evaluation.samples import Sample

_TOLERANCE = 0.08  # of the diagonal of the box around a person's labelled joints


def photo_pck(samples: Sequence[Sample]) -> float | None:
    """Each person takes their best prediction. Extra ones cost nothing: not everybody in a photo is labelled."""
    right = total = 0
    for sample in samples:
        for truth in sample.truths or ():
            known = np.isfinite(truth.pixels[:, 0])
            if known.any():
                limit = _TOLERANCE * np.linalg.norm(np.ptp(truth.pixels[known], axis=0))
                distances = (
                    np.linalg.norm((guess.pixels - truth.pixels)[known], axis=1) for guess in sample.predictions
                )
                right += max((int((distance <= limit).sum()) for distance in distances), default=0)
                total += int(known.sum())
    return right / total if total else None
