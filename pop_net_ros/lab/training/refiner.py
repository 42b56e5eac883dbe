"""Trains the refiner beside the network, on the mistakes that the network makes on examples it has not yet seen."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.features import gather_features
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.refinement import corrections, layer_shapes
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.maps import by_joint
from pop_net_ros.models.teaching.examples import MIN_SHOWN, Example

_FEWEST, _MOST = 5_000, 80_000  # lessons in memory
_BATCH = 256
_REPLAYS = 10  # of each lesson, on average
_RATE = 0.003
_WEIGHT_DECAY = 0.1
_SAVED_UP = 10  # seconds of rest that may be made up for later
_SETTINGS = Settings(min_confidence=0.35)  # lower than in use, for more of the hard cases
_SAME_PERSON = 0.5  # metres, as the mean over the joints
_TIME_SHARE = 0.15  # at most: it decodes on the CPU, and would starve a GPU


class Lessons(NamedTuple):
    """A row for each draft of a real person."""

    features: Tensor  # (drafts, 21, features)
    positions: Tensor  # (drafts, 21, 3) metres
    truths: Tensor  # (drafts, 21, 3) over the scale; NaN where a joint has no label
    scales: Tensor  # (drafts,) true range over drafted, where there is no depth to say it; else 1


class RefinerTraining:
    """Starts from `weights`, or else from a refiner that changes nothing."""

    def __init__(self, family: Family, weights: Mapping[str, np.ndarray] | None, device: torch.device) -> None:
        self._family = family
        self._device = device
        self._weights = {
            name: (torch.tensor(weights[name]) if weights else _fresh(name, *sizes))
            .to(device, torch.float32)
            .requires_grad_()
            for name, sizes in layer_shapes(with_depth=not family.takes_color).items()
        }
        self._optimiser = torch.optim.AdamW(
            self._weights.values(), betas=(0.9, 0.98), weight_decay=_WEIGHT_DECAY, fused=True
        )
        self._memory: Lessons | None = None
        self._seen = 0  # lessons
        self._owed = 0  # replays
        self._rests_until = time.monotonic()

    @property
    def weights(self) -> dict[str, np.ndarray]:
        """As a model folder stores them."""
        return {name: layer.detach().half().cpu().numpy() for name, layer in self._weights.items()}

    def learn(self, examples: Sequence[Example], outputs: Sequence[Tensor], share: float) -> None:
        """Take in a batch and the network's maps of it, and step at a share of the rate."""
        if (started := time.monotonic()) < self._rests_until:
            return
        batches = [output.float().contiguous().numpy(force=True) for output in outputs]
        for example, maps in zip(examples, zip(*batches, strict=True), strict=True):
            depth = NO_DEPTH if self._family.takes_color else example.image
            drafts = self._family.decode(maps, depth, example.view, _SETTINGS)
            features = gather_features(by_joint(maps[0]), depth, example.view, drafts)
            self._remember(features.swapaxes(0, 1), drafts, example)
        while self._memory and self._owed >= _BATCH:
            self._owed -= _BATCH
            self._step(self._memory, share)
        spent = time.monotonic() - started
        self._rests_until = max(self._rests_until, started - _SAVED_UP) + spent / _TIME_SHARE

    def _step(self, memory: Lessons, share: float) -> None:
        rows = torch.randint(min(self._seen, _MOST), (_BATCH,))
        lessons = Lessons(*(field[rows].to(self._device, torch.float32) for field in memory))
        _loss(lessons, self._weights).backward()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1)
        warm_up = min(1, self._seen / _FEWEST - 1)
        self._optimiser.param_groups[0]["lr"] = _RATE * share * warm_up
        self._optimiser.step()
        self._optimiser.zero_grad()

    def _remember(self, features: np.ndarray, drafts: Drafts, example: Example) -> None:
        truths, scales = _truths(drafts, example, scaled=self._family.takes_color)
        fields = features.clip(-99, 99).astype(np.float16), drafts.positions, truths, scales
        real = np.isfinite(truths).any(axis=(1, 2))
        lessons = [torch.from_numpy(field[real]) for field in fields]
        self._memory = self._memory or Lessons(*(field.new_empty(_MOST, *field.shape[1:]) for field in lessons))
        rows = torch.arange(self._seen, self._seen + len(lessons[0])) % _MOST
        for stored, field in zip(self._memory, lessons, strict=True):
            stored[rows] = field
        self._seen += len(rows)
        if self._seen > _FEWEST:
            self._owed += _REPLAYS * len(rows)


def _fresh(name: str, groups: int, inputs: int, outputs: int) -> Tensor:
    return torch.randn(groups, inputs, outputs) * (0 if name == "head" else inputs**-0.5)


def _truths(drafts: Drafts, example: Example, *, scaled: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each draft's own person. If `scaled`, they are brought to its range and known by the joints that show.

    Returns:
        The `truths` and `scales` of `Lessons`. The truth of a draft that is nobody is NaN.
    """
    scales = example.ranges[:, None] / drafts.positions[:, Joint.TORSO, 2].clip(0.2)
    scales = scales if scaled else np.ones_like(scales)
    candidates = example.joints[:, None] / scales[..., None, None]
    counted = (example.shown if scaled else np.isfinite(example.joints[..., 0]))[:, None]
    apart = np.linalg.norm(np.nan_to_num(candidates - drafts.positions), axis=-1) * scales[..., None]
    costs = np.where(counted.sum(-1) >= MIN_SHOWN, (apart * counted).sum(-1) / counted.sum(-1).clip(1), np.inf)
    truths = np.full_like(drafts.positions, np.nan)
    chosen = np.ones(len(drafts.positions))
    near = costs < _SAME_PERSON
    for person, draft in zip(*linear_sum_assignment(np.where(near, costs, 1)), strict=True):
        if near[person, draft]:
            truths[draft] = candidates[person, draft]
            chosen[draft] = scales[person, draft]
    return truths, chosen


def _dense(inputs: Tensor, layer: Tensor) -> Tensor:
    weights, bias = layer[:, :-1], layer[:, -1:]
    return torch.baddbmm(bias, inputs, weights)


def _loss(lessons: Lessons, weights: Mapping[str, Tensor]) -> Tensor:
    found = corrections(lessons.features.swapaxes(0, 1), lessons.positions, weights, _dense)
    known = lessons.truths[..., 0].isfinite()
    apart = ((lessons.positions + found.moves - lessons.truths.nan_to_num()).square().sum(-1) + 1e-4).sqrt()
    # A logarithm commits to one of two places for a joint, where a distance would settle between them.
    place = (apart + 0.08).log()
    reach = (found.log_range - lessons.scales.log()).abs()[:, None]
    return ((place + 0.5 * reach) * known).sum() / (known.sum() + 1)
