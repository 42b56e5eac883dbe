"""How wrong the second stage is about a batch of crops."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pop_net_ros.core.skeleton import JOINT_NAMES
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.network import cell_centres

# Arms and ankles are the hardest to get right.
_EMPHASIS = torch.tensor([1.3 if name.endswith(("elbow", "wrist", "hand", "ankle")) else 0.85 for name in JOINT_NAMES])
_BARELY_SEEN_WEIGHT = 0.25  # of the pose of somebody who is not there to be found
_HEAT_SIGMA = 0.7 * 2 / layout.GRID_SIDE  # 0.7 cells
_GOOD_ENOUGH = 0.06  # metres: below this, a smaller error earns little more
_STATED_SHARE = 0.9  # of joints, that are to lie within their stated error
_RIGHT, _WRONG = 0.35, 0.6  # mean errors in metres, between which a pose stops being that of its person


class Truth(NamedTuple):
    """What is right for each crop, in its frame. NaN marks what is not known, and all of a pose that is nobody's."""

    distances: Tensor  # (crops,) as in `Aims`
    tangents: Tensor  # (crops,)
    positions: Tensor  # (crops, 21, 3) metres from the point that the crop is aimed at
    shown: Tensor  # (crops, 21) 0 or 1
    is_person: Tensor  # (crops,) 0 or 1; NaN where too little of somebody shows to ask for them
    masks: Tensor  # (crops, CROP_SIDE, CROP_SIDE) 0 or 1


def second_stage_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
    """Named losses, from the network's outputs in training and the fields of a `Truth`."""
    joints, verdict, masks, own_joints, own_verdict, heat = outputs
    truth = Truth(*targets)
    labelled = truth.positions[..., 0].isfinite()
    weights = labelled * truth.is_person.nan_to_num(_BARELY_SEEN_WEIGHT)[:, None] * _EMPHASIS.to(joints.device)
    from_the_crop = _opinion_losses(own_joints, own_verdict, truth, weights)
    return {
        **_opinion_losses(joints, verdict, truth, weights),
        **{f"{name}, without the draft": loss for name, loss in from_the_crop.items()},
        "joint heat": 0.6 * _heat_loss(heat, truth, weights),
        "mask": 6 * _entropy(layout.mask_pixels(masks), truth.masks).mean(),
    }


def _opinion_losses(joints: Tensor, verdict: Tensor, truth: Truth, weights: Tensor) -> dict[str, Tensor]:
    errors = ((joints[..., layout.POSITION] - truth.positions.nan_to_num()).square().sum(-1) + 1e-5).sqrt()

    # Saying "a person" is right only where the pose that goes with it is theirs.
    seen = (weights > 0) * (truth.shown + 0.01)
    mean_error = (errors.detach() * seen).sum(-1) / (seen.sum(-1) + 1e-6)
    quality = ((_WRONG - mean_error) / (_WRONG - _RIGHT)).clamp(0, 1)
    understated = errors.detach().log() - joints[..., layout.LOG_ERROR]
    # This is least where the stated error is that quantile of the true ones.
    quantile_loss = torch.maximum(_STATED_SHARE * understated, (_STATED_SHARE - 1) * understated)
    return {
        # A logarithm commits to one of two places for a joint, and is not ruled by the joints that cannot be known.
        "place": 2 * _mean((1 + errors / _GOOD_ENOUGH).log(), weights),
        "error": _mean(quantile_loss, weights),
        "joint shown": 0.6 * _mean(_entropy(joints[..., layout.SHOWN], truth.shown), weights),
        "verdict": _mean(_entropy(verdict[:, 0], truth.is_person * quality), truth.is_person.isfinite()),
    }


def _heat_loss(heat: Tensor, truth: Truth, weights: Tensor) -> Tensor:
    """Cross-entropy with a Gaussian at each joint that lies in the crop."""
    positions = truth.positions.nan_to_num()
    depths = (positions[..., 2] + truth.distances[:, None]).clamp(min=0.05)
    places = positions[..., :2] / (depths * truth.tangents[:, None])[..., None]
    inside = (places.abs() < 1).all(dim=-1)
    along_axes = (-0.5 * ((places[..., None] - cell_centres().to(heat.device)) / _HEAT_SIGMA) ** 2).softmax(dim=-1)
    across, down = along_axes.unbind(dim=2)
    gaussians = (down[..., :, None] * across[..., None, :]).flatten(2)
    entropy = heat.logsumexp(dim=-1) - (gaussians * heat).sum(dim=-1)
    return _mean(entropy, weights * inside * (0.4 + 0.6 * truth.shown))


def _entropy(logits: Tensor, target: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, target.nan_to_num(), reduction="none") * target.isfinite()


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 1e-3)
