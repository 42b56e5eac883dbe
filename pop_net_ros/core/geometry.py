"""For compiled loops, in which NumPy's norm would allocate."""

import numpy as np
from numba import njit


@njit(cache=True, inline="always")
def distance(first: np.ndarray, second: np.ndarray) -> float:
    """Between two points (3,)."""
    return np.sqrt((first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2 + (first[2] - second[2]) ** 2)
