"""From a first stage's proposals to the people whom a second look bears out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.special import expit

from pop_net_ros.core.geometry import distance
from pop_net_ros.core.skeleton import JOINT_COUNT, MAX_SKIN_DEPTH, MIRRORED
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.crops import Aims, aim_at, cut_crops, describe_drafts, pose_centres
from pop_net_ros.sensors.pinhole import Pinhole

# From crops and their drafts to the network's three outputs. All have a row for each crop.
RunNetwork = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, ...]]

MOST_PROPOSALS = 48  # in one image; it bounds the time that a frame can take

# Chosen on synthetic scenes.
_VERDICT_BIAS = 1.0  # logits: it puts the default threshold where ghosts are rare
_SAME_POSE = 0.3  # metres, as the mean over the joints that show
_SAME_PIXELS = 0.7  # the share of a mask that others may have claimed, before it counts as one of theirs

_READING_REACH = 0.03  # metres across the line of sight, within which a joint's surface is sought


class Looks(NamedTuple):
    """What the network made of each crop."""

    aims: Aims
    positions: np.ndarray  # (crops, 21, 3) metres in the view's frame
    errors: np.ndarray  # (crops, 21) metres; nine joints in ten are within theirs
    shown: np.ndarray  # (crops, 21) the probability that the joint is in view and not covered
    verdicts: np.ndarray  # (crops,) the probability that this is a person
    masks: np.ndarray  # logits of "this pixel shows that person", as `layout.mask_pixels` takes them


def look_again(run_network: RunNetwork, drafts: Drafts, depth: np.ndarray, view: Pinhole) -> Drafts:
    """The drafts, each sharpened and judged. Of several that turn out to be one person, only the best is confident.

    Args:
        run_network: An engine's `run_second_stage`.
        drafts: The first stage's proposals.
        depth: (rows, columns) uint16 millimetres in the canonical view.
        view: That view's camera.
    """
    if len(drafts.presence) > MOST_PROPOSALS:
        drafts = drafts.select(np.argsort(-drafts.presence)[:MOST_PROPOSALS])
    return judge(drafts, look_at(run_network, drafts, depth, view), depth, view)


def look_at(run_network: RunNetwork, drafts: Drafts, depth: np.ndarray, view: Pinhole) -> Looks:
    """Run the network on a crop around each draft."""
    aims = aim_at(pose_centres(drafts.positions, drafts.shown))
    described = describe_drafts(drafts.positions, drafts.errors, drafts.shown, drafts.evidence, drafts.presence, aims)
    joints, verdicts, masks = run_network(cut_crops(depth, view, aims), described)
    return Looks(
        aims=aims,
        positions=aims.to_view(joints[..., layout.POSITION]),
        errors=np.exp(joints[..., layout.LOG_ERROR], dtype=float),
        shown=expit(joints[..., layout.SHOWN], dtype=float),
        verdicts=expit(verdicts[:, 0] - _VERDICT_BIAS, dtype=float),
        masks=masks,
    )


def judge(drafts: Drafts, looks: Looks, depth: np.ndarray, view: Pinhole) -> Drafts:
    """The drafts as the looks have them, with no confidence in a second look at the same person."""
    return drafts._replace(
        positions=looks.positions,
        confidence=np.where(_duplicates(looks), 0.0, looks.verdicts),
        errors=looks.errors,
        evidence=looks.shown**2 * _on_a_reading(looks.positions, depth, view),
        shown=looks.shown,
    )


@njit(cache=True)
def _duplicates(looks: Looks) -> np.ndarray:
    """Which looks (crops,) have the pose, or most of the pixels, of people with a better verdict."""
    is_duplicate = np.zeros(len(looks.verdicts), np.bool_)
    kept = np.empty(0, np.int64)
    for crop in np.argsort(-looks.verdicts):
        for better in kept:
            apart = _pose_distance(looks.positions[crop], looks.shown[crop], looks.positions[better])
            is_duplicate[crop] |= apart < _SAME_POSE
        if len(kept) and not is_duplicate[crop]:
            is_duplicate[crop] = _claimed_share(looks, crop, kept) > _SAME_PIXELS
        if not is_duplicate[crop]:
            kept = np.append(kept, crop)
    return is_duplicate


@njit(cache=True, fastmath=True)
def _claimed_share(looks: Looks, crop: int, others: np.ndarray) -> float:
    """The share of one crop's mask that lies in the masks of other crops too. One pixel of each cell is tried."""
    aims = looks.aims
    ray = np.empty(3)
    own = 0
    claimed = 0
    for row in range(layout.CELL // 2, layout.CROP_SIDE, layout.CELL):
        for column in range(layout.CELL // 2, layout.CROP_SIDE, layout.CELL):
            if not _is_masked(looks.masks[crop], row, column):
                continue
            own += 1
            x = ((2 * column + 1) / layout.CROP_SIDE - 1) * aims.tangents[crop]
            y = ((2 * row + 1) / layout.CROP_SIDE - 1) * aims.tangents[crop]
            for axis in range(3):
                ray[axis] = x * aims.axes[crop, 0, axis] + y * aims.axes[crop, 1, axis] + aims.axes[crop, 2, axis]
            for other in others:
                if _in_mask(looks.masks[other], aims.axes[other], aims.tangents[other], ray):
                    claimed += 1
                    break
    return claimed / max(own, 1)


@njit(cache=True, fastmath=True, inline="always")
def _in_mask(mask: np.ndarray, axes: np.ndarray, tangent: float, ray: np.ndarray) -> bool:
    """Whether a ray (3,) of the view's frame passes through one crop's mask."""
    x = axes[0, 0] * ray[0] + axes[0, 1] * ray[1] + axes[0, 2] * ray[2]
    y = axes[1, 0] * ray[0] + axes[1, 1] * ray[1] + axes[1, 2] * ray[2]
    half_width = tangent * (axes[2, 0] * ray[0] + axes[2, 1] * ray[1] + axes[2, 2] * ray[2])
    if max(abs(x), abs(y)) >= 0.999 * half_width:
        return False
    row = int((y / half_width + 1) * layout.CROP_SIDE / 2)
    column = int((x / half_width + 1) * layout.CROP_SIDE / 2)
    return _is_masked(mask, row, column)


@njit(cache=True, inline="always")
def _is_masked(mask: np.ndarray, row: int, column: int) -> bool:
    """Whether a crop's pixel is in its mask, which is stored cell by cell."""
    cell_row, row_in_cell = divmod(row, layout.CELL)
    cell_column, column_in_cell = divmod(column, layout.CELL)
    return mask[cell_row, cell_column, row_in_cell * layout.CELL + column_in_cell] > 0


@njit(cache=True)
def _pose_distance(pose: np.ndarray, shown: np.ndarray, other: np.ndarray) -> float:
    """The mean distance of a pose's joints that show from another pose's, whichever way round left and right are."""
    total = 0.0
    weights = 0.0
    for joint in range(JOINT_COUNT):
        weight = shown[joint] ** 2 + 1e-3
        total += weight * min(distance(pose[joint], other[joint]), distance(pose[joint], other[MIRRORED[joint]]))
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
