"""What every decoder ends with."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.models.decoding.proportions import keep_proportions
from pop_net_ros.models.decoding.settings import Settings

_WITNESSES = 6  # the best-seen joints, whose heat vouches for a person
_ERROR_SHAPE = 1.4  # of the Weibull distribution that errors follow, on synthetic scenes


class Drafts(NamedTuple):
    """Everybody who may be there, as a decoder leaves them."""

    positions: np.ndarray  # (people, 21, 3)
    priors: np.ndarray  # (people, 21, 3) the poses as they were read, before their parts were fitted
    confidence: np.ndarray  # (people,)
    errors: np.ndarray  # (people, 21) metres
    evidence: np.ndarray  # (people, 21) from 0 to 1: how well each joint was seen


class Poses(NamedTuple):
    """The fields of `Person`, but for its pixels, with a row for each person."""

    positions: np.ndarray
    confidence: np.ndarray
    joint_confidences: np.ndarray
    errors: np.ndarray
    measured: np.ndarray


def support(evidence: np.ndarray) -> np.ndarray:
    """How well each person's parts, (people, 21) from 0 to 1, bear them out."""
    return np.asarray(np.sort(evidence, axis=1)[:, -_WITNESSES:].sum(axis=1) / _WITNESSES)


def within_10_cm(errors: np.ndarray) -> np.ndarray:
    """The chance of that, for joints with these stated errors."""
    return 1 - 0.1 ** ((0.1 / errors) ** _ERROR_SHAPE)


def confident_poses(drafts: Drafts, settings: Settings) -> Poses:
    """The people who pass the threshold, most confident first, with limbs of human length."""
    positions, _, confidence, errors, evidence = drafts
    keep_proportions(positions, errors)
    kept = np.argsort(-confidence)[: np.count_nonzero(confidence >= settings.min_confidence)]
    measured = evidence[kept] > settings.valid_heat
    return Poses(positions[kept], confidence[kept], within_10_cm(errors[kept]), errors[kept], measured)
