"""A person's build: four lengths that no posture changes much. Each is a logarithm, so a difference is a ratio."""

import numpy as np
from numba import njit

from pop_net_ros.core.geometry import distance
from pop_net_ros.core.skeleton import MIRRORED, Joint

# The trunk with the head, a leg, an arm and the shoulders. Each is the mean of the left and the right.
_CHAINS = np.array(
    [
        [Joint.HEAD_TOP, Joint.NECK, Joint.PELVIS],
        [Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE],
        [Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, Joint.LEFT_WRIST],
        [Joint.LEFT_SHOULDER, Joint.NECK, Joint.RIGHT_SHOULDER],
    ]
)
BUILD_TRAITS = len(_CHAINS)

# These were measured on synthetic sequences, and one person's spreads were then widened by half.
_NOISE = np.array([0.14, 0.17, 0.22, 0.4])  # in one frame, for each metre of the joints' stated error
_LEAST_ERROR = 0.1  # metres: joints that are better than this give no better lengths
# Standard deviations of the difference between two well-measured builds: of each length alone, and of all together.
_ONE_PERSON = np.array([0.012, 0.018, 0.025, 0.04]), 0.015
_TWO_PEOPLE = np.array([0.025, 0.03, 0.04, 0.06]), 0.1


@njit(cache=True)
def measure_build(positions: np.ndarray, errors: np.ndarray, lengths: np.ndarray, weights: np.ndarray) -> None:
    """Fill `lengths` (4,) and one over their variances (4,), from joints (21, 3) and their errors (21,) in metres."""
    for index, left in enumerate(_CHAINS):
        length = 1e-6  # keeps the logarithm finite
        chain_error = 0.0
        for start, end in ((left[0], left[1]), (left[1], left[2])):
            for first, second in ((start, end), (MIRRORED[start], MIRRORED[end])):
                length += distance(positions[first], positions[second]) / 2
                chain_error += (errors[first] + errors[second]) / 8
        # A body that is half hidden is drawn to the wrong size as a whole, even where its joints look sure.
        error = max((chain_error + errors.mean()) / 2, _LEAST_ERROR)
        lengths[index] = np.log(length)
        weights[index] = 1 / (_NOISE[index] * error) ** 2


@njit(cache=True)
def build_likeness(differences: np.ndarray, variances: np.ndarray) -> float:
    """The logarithm of how much likelier differences (4,), measured with those variances, are within one person."""
    return _log_density(differences, variances, *_ONE_PERSON) - _log_density(differences, variances, *_TWO_PEOPLE)


@njit(cache=True)
def _log_density(
    differences: np.ndarray, variances: np.ndarray, own_spreads: np.ndarray, shared_spread: float
) -> float:
    """Of a Gaussian with a variance for each length, and one that they all share."""
    cost = 0.0
    total_weight = 0.0
    weighted_sum = 0.0
    for index, difference in enumerate(differences):
        variance = own_spreads[index] ** 2 + variances[index]
        cost += difference**2 / variance + np.log(variance)
        total_weight += 1 / variance
        weighted_sum += difference / variance
    # The Sherman-Morrison formula adds the shared variance.
    growth = 1 + shared_spread**2 * total_weight
    return -0.5 * (cost - (shared_spread * weighted_sum) ** 2 / growth + np.log(growth))
