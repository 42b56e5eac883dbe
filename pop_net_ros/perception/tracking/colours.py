"""The colours that a person wears: a lightness, a redness and a blueness for each `Part`, one part after another.

They are logarithms, so a change of exposure adds the same to every lightness, and leaves the other two.
"""

import numpy as np
from numba import njit

from pop_net_ros.perception.tracking.probes import PROBE_PARTS, Part

_PARTS = len(Part)
_LIGHTNESS, _REDNESS, _BLUENESS = range(3)
_CHANNELS = 3
COLOUR_TRAITS = _PARTS * _CHANNELS

_DARKEST = 16.0  # is added to red, green and blue, since the hue of black is noise

# These were measured on synthetic sequences. Each is a standard deviation, for the three channels in turn.
_NOISE = np.array([0.28, 0.09, 0.09])  # at one probe
_ONE_PERSON = np.array([0.12, 0.03, 0.03])  # of a part's difference between two sightings
_TWO_PEOPLE = np.array([0.6, 0.04, 0.04])  # the same for two people in dull clothes; vivid ones differ by more
_LIGHT = np.array([0.09, 0.02, 0.02])  # of a change that all parts share
# What a part's agreement is worth. Parts share garments, and bare skin is much the same on many people.
_WORTH = np.array([0.0, 0.6, 0.5, 0.4, 0.2, 0.7, 0.4])
_WORST = -3.0  # that one part can say: it may be covered by a bag, or be the back of an open jacket


@njit(cache=True)
def measure_colours(
    picture: np.ndarray, pixels: np.ndarray, shown: np.ndarray, colours: np.ndarray, weights: np.ndarray
) -> None:
    """Read one person's colours.

    Args:
        picture: (rows, columns, 3) uint8 RGB.
        pixels: (probes, 2) where their probes are in it.
        shown: (probes,) which of those nothing covers.
        colours: (COLOUR_TRAITS,) is filled in for the parts that show.
        weights: Likewise, with one over each variance.
    """
    rows, columns, _ = picture.shape
    sums = np.zeros((_PARTS, 3))
    counts = np.zeros(_PARTS)
    for probe, part in enumerate(PROBE_PARTS):
        u, v = pixels[probe]
        if shown[probe] and 0 <= u + 0.5 < columns and 0 <= v + 0.5 < rows:
            counts[part] += 1
            for channel in range(3):
                sums[part, channel] += picture[int(v + 0.5), int(u + 0.5), channel]
    for part in np.flatnonzero(counts):
        red, green, blue = np.log(sums[part] / counts[part] + _DARKEST)
        first = part * _CHANNELS
        colours[first + _LIGHTNESS] = (red + green + blue) / 3
        colours[first + _REDNESS] = red - green
        colours[first + _BLUENESS] = blue - (red + green) / 2
        for channel in range(_CHANNELS):
            weights[first + channel] = counts[part] / _NOISE[channel] ** 2


@njit(cache=True)
def colour_likeness(first: np.ndarray, second: np.ndarray, variances: np.ndarray) -> float:
    """The logarithm of how much likelier two sets of colours are to be one person's than two people's.

    Args:
        first, second: (COLOUR_TRAITS,)
        variances: Of their differences, as far as those come from measuring. Infinite where one is not known.
    """
    light = _change_of_light(first, second, variances)
    likeness = -0.5 * ((light / _LIGHT) ** 2).sum()
    for part in range(_PARTS):
        if _WORTH[part] == 0 or np.isinf(variances[part * _CHANNELS]):
            continue
        for_them = 0.0
        against_them = 0.0
        for channel in range(_CHANNELS):
            trait = part * _CHANNELS + channel
            difference = first[trait] - second[trait]
            vividness = 0.0 if channel == _LIGHTNESS else first[trait] ** 2 + second[trait] ** 2
            said = _log_density(difference - light[channel], variances[trait] + _ONE_PERSON[channel] ** 2)
            said -= _log_density(difference, variances[trait] + _TWO_PEOPLE[channel] ** 2 + vividness)
            for_them += max(said, 0.0)
            against_them += min(said, 0.0)
        likeness += _WORTH[part] * for_them + max(against_them, _WORST)
    return likeness


@njit(cache=True)
def _change_of_light(first: np.ndarray, second: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """The likeliest difference (3,) that all parts share, if these are one person. It is at most twice the usual."""
    sums = np.zeros(_CHANNELS)
    weights = 1 / _LIGHT**2
    for trait in range(COLOUR_TRAITS):
        part, channel = divmod(trait, _CHANNELS)
        weight = _WORTH[part] / (variances[trait] + _ONE_PERSON[channel] ** 2)
        sums[channel] += weight * (first[trait] - second[trait])
        weights[channel] += weight
    return np.clip(sums / weights, -2 * _LIGHT, 2 * _LIGHT)


@njit(cache=True, inline="always")
def _log_density(difference: float, variance: float) -> float:
    """Of a Gaussian, without its constant."""
    return -0.5 * (difference**2 / variance + np.log(variance))
