"""From a first stage's proposals to the people whom a second look bears out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.special import expit

from pop_net_ros.core.skeleton import JOINT_COUNT, MAX_SKIN_DEPTH, MIRRORED
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.crops import Aims, aim_at, cut_crops, pose_centres
from pop_net_ros.sensors.pinhole import Pinhole

# From crops (crops, CROP_SIDE, CROP_SIDE, 4) to the network's three outputs, each with a row for each crop.
RunNetwork = Callable[[np.ndarray], tuple[np.ndarray, ...]]

MOST_PROPOSALS = 48  # in one image; it bounds the time that a frame can take

# Chosen on synthetic scenes.
_SAME_PERSON = 0.25  # metres, as the mean over the joints that show
_DRAFT_DOUBT = 1.3  # a draft's stated error counts as this many times as large
_AGREEMENT = 0.15  # metres: a draft's joint that is much further off than this speaks of something else
_PRESENCE_SHARE = 0.3  # the first stage's share in a person's confidence

_READING_REACH = 0.03  # metres across the line of sight, within which a joint's surface is sought


class Looks(NamedTuple):
    """What the network made of each crop."""

    aims: Aims
    positions: np.ndarray  # (crops, 21, 3) metres in the view's frame
    errors: np.ndarray  # (crops, 21) metres; nine joints in ten are within theirs
    shown: np.ndarray  # (crops, 21) the probability that the joint is in view and not covered
    verdicts: np.ndarray  # (crops,) the probability that this is a person
    masks: np.ndarray  # logits of "this pixel shows that person", as `layout.mask_pixels` takes them


def look_at(run_network: RunNetwork, centres: np.ndarray, depth: np.ndarray, view: Pinhole) -> Looks:
    """Look for a person around each of some points (crops, 3), in a canonical image of millimetres."""
    aims = aim_at(centres)
    fields, verdicts, masks = run_network(cut_crops(depth, view, aims))
    in_crops = np.concatenate(layout.joint_positions(fields, aims.distances, aims.tangents), axis=-1)
    return Looks(
        aims=aims,
        positions=in_crops @ aims.axes,
        errors=np.exp(fields[..., layout.LOG_ERROR], dtype=float),
        shown=expit(fields[..., layout.SHOWN], dtype=float),
        verdicts=expit(verdicts[:, 0], dtype=float),
        masks=masks,
    )


def look_again(run_network: RunNetwork, drafts: Drafts, depth: np.ndarray, view: Pinhole) -> Drafts:
    """The drafts, each sharpened and judged. Of several that turn out to be one person, the best is kept."""
    if len(drafts.presence) > MOST_PROPOSALS:
        drafts = drafts.select(np.argsort(-drafts.presence)[:MOST_PROPOSALS])
    looks = look_at(run_network, pose_centres(drafts.positions, drafts.shown), depth, view)
    return combine(drafts, looks, depth, view)


def combine(drafts: Drafts, looks: Looks, depth: np.ndarray, view: Pinhole) -> Drafts:
    """Both stages' opinions of each proposal as one. A second proposal of the same person gets no confidence."""
    positions = _blend(looks.positions, looks.errors, drafts.positions, _DRAFT_DOUBT * drafts.errors)
    confidence = looks.verdicts ** (1 - _PRESENCE_SHARE) * drafts.presence**_PRESENCE_SHARE
    _silence_duplicates(confidence, positions, looks.shown)
    return drafts._replace(
        positions=positions,
        confidence=confidence,
        errors=looks.errors,
        evidence=looks.shown**2 * _on_a_reading(positions, depth, view),
        shown=looks.shown,
    )


@njit(cache=True)
def _blend(positions: np.ndarray, errors: np.ndarray, drafted: np.ndarray, drafted_errors: np.ndarray) -> np.ndarray:
    """Each joint (people, 21, 3), drawn toward its draft by precision, and by how well the two agree."""
    blended = positions.copy()
    for person in range(len(positions)):
        for joint in range(JOINT_COUNT):
            error = errors[person, joint]
            apart = _distance(positions[person, joint], drafted[person, joint])
            agreement = np.exp(-0.5 * (apart / (_AGREEMENT + error)) ** 2)
            share = agreement * error**2 / (error**2 + drafted_errors[person, joint] ** 2)
            for axis in range(3):
                blended[person, joint, axis] += share * (drafted[person, joint, axis] - positions[person, joint, axis])
    return blended


@njit(cache=True)
def _silence_duplicates(confidence: np.ndarray, positions: np.ndarray, shown: np.ndarray) -> None:
    """Set to zero the confidence (people,) of everybody whose pose (21, 3) is that of somebody more confident."""
    order = np.argsort(-confidence)
    for rank, person in enumerate(order):
        for better in order[:rank]:
            if (
                confidence[better] > 0
                and _pose_distance(positions[person], shown[person], positions[better]) < _SAME_PERSON
            ):
                confidence[person] = 0


@njit(cache=True)
def _pose_distance(pose: np.ndarray, shown: np.ndarray, other: np.ndarray) -> float:
    """The mean distance of a pose's joints that show from another pose's, whichever way round left and right are."""
    total = 0.0
    weights = 0.0
    for joint in range(JOINT_COUNT):
        weight = shown[joint] ** 2 + 1e-3
        total += weight * min(_distance(pose[joint], other[joint]), _distance(pose[joint], other[MIRRORED[joint]]))
        weights += weight
    return total / weights


@njit(cache=True)
def _on_a_reading(positions: np.ndarray, depth: np.ndarray, view: Pinhole) -> np.ndarray:
    """Which joints (people, 21, 3) have a reading on or beside their pixel that could be their own skin."""
    found = np.zeros(positions.shape[:2], np.bool_)
    for person in range(len(positions)):
        for joint in range(JOINT_COUNT):
            x, y, z = positions[person, joint]
            scale = view.focal / max(z, 0.01)
            for down in (-_READING_REACH, 0.0, _READING_REACH):
                for across in (-_READING_REACH, 0.0, _READING_REACH):
                    row = round((y + down) * scale + view.cy)
                    column = round((x + across) * scale + view.cx)
                    if 0 <= row < view.height and 0 <= column < view.width and depth[row, column] > 0:
                        skin = z - depth[row, column] / 1000
                        found[person, joint] |= -_READING_REACH < skin < MAX_SKIN_DEPTH[joint]
    return found


@njit(cache=True, inline="always")
def _distance(first: np.ndarray, second: np.ndarray) -> float:
    return np.sqrt((first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2 + (first[2] - second[2]) ** 2)
