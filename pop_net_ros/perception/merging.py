"""Makes one set of people from those that depth found and those that colour found."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from pop_net_ros.core.skeleton import MIRRORED, Joint
from pop_net_ros.models.decoding.poses import Poses, within_10_cm
from pop_net_ros.models.decoding.proportions import keep_proportions

_SAME_PERSON = 0.35  # metres across the line of sight, as the median over two poses' joints
_SAME_RANGE = 0.5  # metres, besides the stated errors
_SAME_JOINT = 0.25  # metres
_SAME_PLACE = 0.15  # metres
_COLOR_LIMB_ERROR = 0.28  # metres, once depth has given the range
_COLOR_DOUBT = 0.3  # of the way from the threshold to certainty: what somebody needs whom only colour finds


def merge(by_depth: Poses, by_color: Poses, in_holes: np.ndarray, min_confidence: float) -> Poses:
    """Colour adds the people that depth lost, and the joints that it sees where depth has no reading (`in_holes`).

    Both are in the depth camera's frame.
    """
    if not len(by_color.confidence):
        return by_depth
    distances = _distances(by_depth, by_color)
    for row, column in zip(*linear_sum_assignment(distances.clip(0, _SAME_PERSON)), strict=True):
        if distances[row, column] < _SAME_PERSON:
            person, seen = Poses(*(field[row] for field in by_depth)), Poses(*(field[column] for field in by_color))
            _add_limbs(person, seen, in_holes[column])

    sure = by_color.confidence >= min_confidence + _COLOR_DOUBT * (1 - min_confidence)
    new = sure & (distances >= _SAME_PERSON).all(axis=0)
    both = Poses(*(np.concatenate([old, more[new]]) for old, more in zip(by_depth, by_color, strict=True)))
    order = np.argsort(-both.confidence)
    return Poses(*(field[order] for field in both._replace(joint_confidences=within_10_cm(both.errors))))


def _at_range(poses: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Poses scaled about the camera to the others' range, which leaves their pixels where they are."""
    return poses * (others[..., Joint.TORSO, 2] / poses[..., Joint.TORSO, 2])[..., None, None]


def _distances(by_depth: Poses, by_color: Poses) -> np.ndarray:
    """(depth's people, colour's people), whichever way round colour has left and right."""
    first, second = by_depth.positions[:, None], by_color.positions[None]
    scaled = _at_range(second, first)
    across = np.minimum(
        *(
            np.median(np.linalg.norm((first - pose)[..., :2], axis=-1), axis=-1)
            for pose in (scaled, scaled[:, :, MIRRORED])
        )
    )
    gap = np.abs(first[..., Joint.TORSO, 2] - second[..., Joint.TORSO, 2])
    # Colour that has taken the range of a wall behind somebody still shows the same pose in the same place.
    return np.where(gap < _SAME_RANGE + 2 * by_color.errors[:, Joint.TORSO], across, 2 * across)


def _add_limbs(person: Poses, seen: Poses, in_holes: np.ndarray) -> None:
    """Move the joints that depth only inferred toward where colour saw them."""
    positions = _at_range(seen.positions, person.positions)
    both = person.measured & seen.measured
    if not both.any() or np.linalg.norm((positions - person.positions)[both], axis=1).mean() > _SAME_JOINT:
        return
    # Colour places a joint only roughly, so it helps only where depth's guess is rougher still.
    positions *= person.positions[:, 2:] / positions[:, 2:].clip(0.1)  # and it knows the pixel, not the depth
    elsewhere = np.linalg.norm(positions - person.positions, axis=1) > _SAME_PLACE
    lost = ~person.measured & seen.measured & in_holes & elsewhere & (person.errors > _COLOR_LIMB_ERROR)
    share = person.errors[lost] ** 2 / (person.errors[lost] ** 2 + _COLOR_LIMB_ERROR**2)
    person.positions[lost] += share[:, None] * (positions - person.positions)[lost]
    person.errors[lost], person.measured[lost] = _COLOR_LIMB_ERROR, True
    if lost.any():
        keep_proportions(person.positions[None], person.errors[None])
