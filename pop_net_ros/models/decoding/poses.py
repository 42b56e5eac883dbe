"""What every decoder ends with: drafts, and then the poses to report."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.proportions import keep_proportions
from pop_net_ros.models.decoding.readout import Bones
from pop_net_ros.models.decoding.settings import Settings

_WITNESSES = 6  # how many of a person's best-seen joints vouch for them

# Fitted on synthetic scenes.
_ERROR_SHAPE = 1.4  # of the Weibull distribution that a joint's error follows
_NINE_IN_TEN = 2.1  # the 90th percentile of a global joint's error, over its mean
_EVIDENCE_WORTH = 0.65  # full evidence shrinks a joint's error by e to this power


class Drafts(NamedTuple):
    """Everybody who may be there, as a decoder leaves them. Positions are in metres, in the view's optical frame."""

    positions: np.ndarray  # (people, 21, 3)
    priors: np.ndarray  # (people, 21, 3) the poses as the network gave them, before their parts were fitted
    confidence: np.ndarray  # (people,) from 0 to 1, with all the evidence weighed
    errors: np.ndarray  # (people, 21) metres; nine joints in ten are within theirs
    evidence: np.ndarray  # (people, 21) from 0 to 1: how well each joint was seen
    shown: np.ndarray  # (people, 21) the network's probability that the joint is in view and not covered
    presence: np.ndarray  # (people,) the network's own confidence in the person, before their parts were checked
    # A colour network keeps these, so that depth can be fitted to them after refinement.
    parts: Parts | None = None
    bones: Bones | None = None

    def select(self, people: np.ndarray) -> "Drafts":
        """A copy with only some people, given as indices or as a mask."""
        return Drafts(
            positions=self.positions[people],
            priors=self.priors[people],
            confidence=self.confidence[people],
            errors=self.errors[people],
            evidence=self.evidence[people],
            shown=self.shown[people],
            presence=self.presence[people],
            parts=None if self.parts is None else self.parts.select(people),
            bones=None if self.bones is None else self.bones.select(people),
        )


class Poses(NamedTuple):
    """The fields of `Person`, but for its pixels, with a row for each person."""

    positions: np.ndarray  # (people, 21, 3) metres
    confidence: np.ndarray  # (people,) from 0 to 1
    joint_confidences: np.ndarray  # (people, 21) the chance that the joint is within 10 cm
    errors: np.ndarray  # (people, 21) metres; nine joints in ten are within theirs
    measured: np.ndarray  # (people, 21) whether the joint was seen, and not inferred


def support(evidence: np.ndarray) -> np.ndarray:
    """How well each person's joints bear them out, (people,) from 0 to 1, given (people, 21) from 0 to 1."""
    best_seen = np.sort(evidence, axis=1)[:, -_WITNESSES:]
    return np.asarray(best_seen.sum(axis=1) / _WITNESSES)


def joint_errors(spread: np.ndarray, evidence: np.ndarray) -> np.ndarray:
    """`Drafts.errors`, from the mean error in metres of each global joint and the evidence that was fused with it."""
    return _NINE_IN_TEN * spread * np.exp(-_EVIDENCE_WORTH * evidence)


def within_10_cm(errors: np.ndarray) -> np.ndarray:
    """The chance that a joint is within 10 cm of the truth, given the error in metres that nine in ten are within."""
    share_beyond_error = 0.1
    tolerance = 0.1  # metres
    return 1 - share_beyond_error ** ((tolerance / errors) ** _ERROR_SHAPE)


def confident_poses(drafts: Drafts, settings: Settings) -> Poses:
    """The people who pass the threshold, most confident first, with limbs of human length."""
    count = np.count_nonzero(drafts.confidence >= settings.min_confidence)
    kept = np.argsort(-drafts.confidence)[:count]
    positions = drafts.positions[kept]
    errors = drafts.errors[kept]
    keep_proportions(positions, errors)
    return Poses(
        positions=positions,
        confidence=drafts.confidence[kept],
        joint_confidences=within_10_cm(errors),
        errors=errors,
        measured=drafts.evidence[kept] > settings.valid_heat,
    )
