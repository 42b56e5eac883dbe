"""What a person is known by: their build and the colours that they wear, gathered over many frames."""

import math

import numpy as np
from numba import njit

from pop_net_ros.core.people import Person
from pop_net_ros.perception.tracking.build import BUILD_TRAITS, build_likeness, measure_build
from pop_net_ros.perception.tracking.colours import COLOUR_TRAITS, colour_likeness, measure_colours

_INDEPENDENT = 0.2  # seconds after which a frame's errors are new ones
_LEAST_NOVELTY = 0.01  # two frames may carry one stamp
_LONGEST_HISTORY = 20.0  # seconds of sightings, over which old ones fade
_ODD_SHARE = 0.001  # of comparisons, in which one person's traits are as unlike as two people's


class Traits:
    """One frame's measure of a person. Without one, it is empty and becomes the mean of all that are added."""

    def __init__(self, person: Person | None = None) -> None:
        self._values = np.zeros(BUILD_TRAITS + COLOUR_TRAITS)
        self._weights = np.zeros(BUILD_TRAITS + COLOUR_TRAITS)  # one over each variance; 0 for what is not known
        if person:
            measure_build(person.positions, person.errors, self._values, self._weights)

    def read_colours(self, picture: np.ndarray, pixels: np.ndarray, shown: np.ndarray) -> None:
        """Measure the colours too. `measure_colours` describes the arguments."""
        measure_colours(picture, pixels, shown, self._values[BUILD_TRAITS:], self._weights[BUILD_TRAITS:])

    def add(self, seen: "Traits", interval: float) -> None:
        """Take in those of one frame, `interval` seconds after the last."""
        novelty = min(max(interval / _INDEPENDENT, _LEAST_NOVELTY), 1.0)
        kept = math.exp(-novelty * _INDEPENDENT / _LONGEST_HISTORY)
        _blend(self._values, self._weights, kept, seen._values, seen._weights, novelty)

    def include(self, earlier: "Traits") -> None:
        """Take in all that was known of the same person before."""
        _blend(self._values, self._weights, 1.0, earlier._values, earlier._weights, 1.0)

    def likeness(self, other: "Traits") -> float:
        """The logarithm of how much likelier these two sets are to be one person's than two people's."""
        return _likeness(self._values, self._weights, other._values, other._weights)


@njit(cache=True)
def _blend(
    values: np.ndarray, weights: np.ndarray, kept: float, new_values: np.ndarray, new_weights: np.ndarray, taken: float
) -> None:
    """The weighted mean of two sets of traits, in place of the first. `kept` and `taken` scale their weights."""
    for trait in range(len(values)):
        added = taken * new_weights[trait]
        weights[trait] = kept * weights[trait] + added
        if added > 0:
            values[trait] += added / weights[trait] * (new_values[trait] - values[trait])


@njit(cache=True, error_model="numpy")
def _likeness(first: np.ndarray, first_weights: np.ndarray, second: np.ndarray, second_weights: np.ndarray) -> float:
    """See `Traits.likeness`."""
    variances = 1 / first_weights + 1 / second_weights
    by_build = build_likeness(first[:BUILD_TRAITS] - second[:BUILD_TRAITS], variances[:BUILD_TRAITS])
    by_colours = colour_likeness(first[BUILD_TRAITS:], second[BUILD_TRAITS:], variances[BUILD_TRAITS:])
    return np.logaddexp(by_build + by_colours, np.log(_ODD_SHARE))
