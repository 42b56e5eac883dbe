"""Tells how much a scene has changed, from a few of its pixels."""

import numpy as np

_SAMPLES = 12  # along each side of an image


def thumbnail(image: np.ndarray) -> np.ndarray:
    """A coarse grid of float32 samples from an image (rows, columns)."""
    rows, columns = image.shape
    return image[:: max(rows // _SAMPLES, 1), :: max(columns // _SAMPLES, 1)].astype(np.float32)


def share_changed(first: np.ndarray, second: np.ndarray, tolerance: float) -> float:
    """The share of two thumbnails' samples that differ by more than `tolerance` of the lesser. Zeros are left out."""
    lesser = np.minimum(first, second)
    changed = (np.abs(first - second) > tolerance * lesser) & (lesser > 0)
    return int(np.count_nonzero(changed)) / max(int(np.count_nonzero(lesser)), 1)
