"""What the second stage learns from: the first stage's own proposals, on scenes that it had not yet seen."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numba import njit
from numpy.random import Generator
from torch import Tensor

from pop_net_ros.core.skeleton import JOINT_COUNT, MIRRORED
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.second_stage.crops import (
    OUT_OF_VIEW,
    Aims,
    aim_at,
    describe_drafts,
    encode_crop,
    pose_centres,
    source_pixels,
)
from pop_net_ros.models.second_stage.layout import CROP_CHANNELS, CROP_SIDE
from pop_net_ros.models.second_stage.loss import Truth
from pop_net_ros.models.teaching.examples import Example

_NOBODY = -1
_CAPACITY = 4000  # proposals
_LEAST_PRESENCE = 0.25  # a little lower than in use; much lower, and most crops would show nobody
_MOST_A_SCENE = 8  # an untrained first stage proposes everything
_ON_SOMEBODY = 0.4  # metres from a joint that shows
_RANGE_TRUST = 0.6  # a proposal's range is rough, so a difference in it counts for less
_MISSED_JITTER = 0.08  # metres
_AIM_JITTER = 0.035  # metres, new for each use of a proposal
_ROLL_JITTER = 0.1  # radians
_SIZE_JITTER = 0.04


_NO_DRAFT = Drafts(
    positions=np.zeros((1, JOINT_COUNT, 3)),
    priors=np.zeros((1, JOINT_COUNT, 3)),
    confidence=np.zeros(1),
    errors=np.ones((1, JOINT_COUNT)),
    evidence=np.zeros((1, JOINT_COUNT)),
    shown=np.zeros((1, JOINT_COUNT)),
    presence=np.zeros(1),
)


class Proposal(NamedTuple):
    """A place in a scene at which somebody may be."""

    example: Example
    centre: np.ndarray  # (3,) metres in the view's frame
    person: int  # who of the example's people is there, or _NOBODY
    draft: Drafts  # with one row


class ProposalMemory:
    """The most recent proposals. Each is drawn a few times, and cut a little differently every time."""

    def __init__(self, family: Family, rng: Generator) -> None:
        self._family = family
        self._rng = rng
        self._proposals: list[Proposal] = []

    def add(self, examples: Sequence[Example], outputs: Sequence[Tensor]) -> None:
        """Take in a batch of scenes and the first stage's maps of them."""
        batches = [output.contiguous().numpy(force=True) for output in outputs]
        for index, example in enumerate(examples):
            maps = tuple(batch[index] for batch in batches)
            drafts = self._family.propose(maps, example.image, example.view, Settings(), _LEAST_PRESENCE)
            sound = np.flatnonzero(np.isfinite(drafts.positions).all(axis=(1, 2)))
            self._proposals += self._labelled(example, drafts.select(sound[:_MOST_A_SCENE]))
        if not self._proposals:
            self._proposals.append(Proposal(examples[0], np.array([0.0, 0.0, 12.0]), _NOBODY, _NO_DRAFT))
        del self._proposals[:-_CAPACITY]

    def draw(self, count: int) -> tuple[list[Tensor], Truth]:
        """A batch of the second stage's two inputs, and what is right for them."""
        rng = self._rng
        proposals = [self._proposals[index] for index in rng.integers(len(self._proposals), size=count)]
        centres = np.array([proposal.centre for proposal in proposals])
        mirrored = rng.random(count) < 0.5
        aims = _shaken(rng, aim_at(centres + rng.normal(0, _AIM_JITTER, centres.shape)), mirrored)

        crops = np.empty((count, CROP_SIDE, CROP_SIDE, CROP_CHANNELS), np.uint8)
        positions = np.full((count, JOINT_COUNT, 3), np.nan)
        shown = np.zeros((count, JOINT_COUNT))
        is_person = np.zeros(count)
        masks = np.zeros((count, CROP_SIDE, CROP_SIDE), np.float32)
        for row, (example, _, person, _) in enumerate(proposals):
            indices, factors = source_pixels(example.view, aims.axes[row], aims.tangents[row])
            encode_crop(example.image, indices, factors, aims.distances[row], crops[row])
            if person == _NOBODY:
                continue
            sides = MIRRORED if mirrored[row] else slice(None)
            positions[row] = example.joints[person, sides]
            shown[row] = example.shown[person, sides]
            is_person[row] = 1 if example.findable[person] else np.nan
            masks[row] = np.nan if example.owners is None else _mask(example.owners, indices, person)

        fields = (aims.distances, aims.tangents, aims.from_view(positions), shown, is_person, masks)
        truth = Truth(*(torch.from_numpy(field).float() for field in fields))
        drafts = _described([proposal.draft for proposal in proposals], aims)
        drafts[mirrored] = drafts[mirrored][:, MIRRORED]
        return [torch.from_numpy(crops), torch.from_numpy(drafts)], truth

    def _labelled(self, example: Example, drafts: Drafts) -> list[Proposal]:
        """A proposal for each draft, and one without a draft for everybody whom they all miss."""
        centres = pose_centres(drafts.positions, drafts.shown)
        # Somebody of whom no joint shows is known by the joints that are near the view.
        counted = np.where(example.shown.any(axis=1, keepdims=True), example.shown, example.nearest_to_view)
        true_centres = pose_centres(np.nan_to_num(example.joints), counted.astype(float))
        people = _whose(centres, example.joints, counted, true_centres)
        proposals = [
            Proposal(example, centres[row], person, drafts.select(np.array([row]))) for row, person in enumerate(people)
        ]
        for person in np.flatnonzero(example.findable).tolist():
            if person not in people:
                centre = self._rng.normal(true_centres[person], _MISSED_JITTER)
                proposals.append(Proposal(example, centre, person, _NO_DRAFT))
        return proposals


def _described(drafts: list[Drafts], aims: Aims) -> np.ndarray:
    return describe_drafts(
        np.concatenate([draft.positions for draft in drafts]),
        np.concatenate([draft.errors for draft in drafts]),
        np.concatenate([draft.shown for draft in drafts]),
        np.concatenate([draft.evidence for draft in drafts]),
        np.concatenate([draft.presence for draft in drafts]),
        aims,
    )


def _shaken(rng: Generator, aims: Aims, mirrored: np.ndarray) -> Aims:
    """The aims, each rolled and zoomed a little, and some flipped left for right."""
    count = len(mirrored)
    roll = rng.normal(0, _ROLL_JITTER, (count, 1))
    x, y, z = aims.axes.swapaxes(0, 1)
    x = np.where(mirrored[:, None], -x, x)
    axes = np.stack([np.cos(roll) * x + np.sin(roll) * y, np.cos(roll) * y - np.sin(roll) * x, z], axis=1)
    return Aims(axes, aims.distances, aims.tangents * np.exp(rng.normal(0, _SIZE_JITTER, count)))


@njit(cache=True)
def _whose(centres: np.ndarray, joints: np.ndarray, counted: np.ndarray, true_centres: np.ndarray) -> np.ndarray:
    """For each proposal's centre (proposals, 3), the person whom it lies on, or _NOBODY.

    `counted` (people, 21) picks among their `joints`. Of several people, it takes the one that it is most central to.
    """
    people = np.full(len(centres), _NOBODY)
    for proposal, centre in enumerate(centres):
        least_cost = np.inf
        for person in range(len(joints)):
            gap = np.inf
            for joint in np.flatnonzero(counted[person]):
                gap = min(gap, _distance(centre, joints[person, joint]))
            cost = gap + _distance(centre, true_centres[person])
            if gap < _ON_SOMEBODY and cost < least_cost:
                people[proposal] = person
                least_cost = cost
    return people


@njit(cache=True)
def _distance(centre: np.ndarray, point: np.ndarray) -> float:
    """Metres between two points (3,), with what lies along the line of sight discounted."""
    offset = point - centre
    along_squared = (offset * centre).sum() ** 2 / max((centre**2).sum(), 1e-6)
    return np.sqrt((offset**2).sum() - (1 - _RANGE_TRUST**2) * along_squared)


@njit(cache=True)
def _mask(owners: np.ndarray, indices: np.ndarray, person: int) -> np.ndarray:
    """Which of a crop's pixels, given their `source_pixels`, show a person of the view's `owners`."""
    flat = owners.ravel()
    mask = np.zeros(indices.shape, np.float32)
    for row in range(CROP_SIDE):
        for column in range(CROP_SIDE):
            index = indices[row, column]
            mask[row, column] = index != OUT_OF_VIEW and flat[index] == person
    return mask
