"""How wrong the network's maps are."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pop_net_ros.core.skeleton import JOINT_COUNT, JOINT_NAMES
from pop_net_ros.models import maps

# Arms are the hardest to get right and what people gesture with.
_EMPHASIS = torch.tensor([1.6 if name.endswith(("elbow", "wrist", "hand")) else 0.8 for name in JOINT_NAMES])


def part_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """Against `part_targets`."""
    output, emphasis = output.reshape_as(target), _EMPHASIS.to(output.device)
    error, weights = _difference(output, target).abs(), weights * emphasis[:, None]
    heat = target[..., maps.HEAT]
    return {
        "heat": 4 * (_focal(output[..., maps.HEAT], heat) * emphasis).sum() / (heat.nansum() + 1),
        "shift": 1.5 * _mean(error[..., maps.SHIFT : maps.SHIFT + 2].sum(-1), weights[..., 0]),
        "skin": 0.7 * _mean(error[..., maps.SKIN], weights[..., 1]),
        "bone": 1.5 * _mean(error[..., maps.BONE : maps.BONE + 3].sum(-1), weights[..., 2]),
    }


def affinity_loss(output: Tensor, target: Tensor) -> Tensor:
    """Against `affinity_targets`: the squared error, as a share of what silence would cost."""
    return _difference(output.reshape_as(target), target).square().sum() / (target.square().nansum() + 1)


def squared_loss(output: Tensor, target: Tensor, weights: Tensor) -> Tensor:
    """The papers' weighted L2, summed over each image."""
    return (_difference(output, target).square() * weights).sum() / len(target)


def pose_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """Against `pose_targets`."""
    presence, cells = target[..., maps.PRESENCE], weights[..., 1]
    joints, true_joints = (
        tensor[..., maps.POSE_JOINTS :].unflatten(-1, (JOINT_COUNT, maps.POSE_FIELDS)) for tensor in (output, target)
    )
    offset_error = _difference(joints, true_joints)[..., maps.OFFSET : maps.OFFSET + 3]
    error = (offset_error.square().sum(-1) + 1e-4).sqrt() * (maps.OFFSET_UNIT / maps.SPREAD_UNIT)
    log_spread = joints[..., maps.SPREAD].clamp(-2, 3)
    # Joints that cannot be known, hidden or out of view, must not drown out those that can.
    knowable = (-0.5 * log_spread.detach()).exp() * _EMPHASIS.to(output.device)
    shown, labelled = _entropy(joints[..., maps.SHOWN], true_joints[..., maps.SHOWN]), true_joints[..., 0].isfinite()
    return {
        "presence": 3 * (_focal(output[..., maps.PRESENCE], presence) * weights[..., 0]).sum() / (presence.sum() + 1),
        "range": 4 * _mean((output - target)[..., maps.RANGE].abs(), cells),
        "offset": 1.5 * _mean((error * knowable).mean(-1), cells),
        "spread": 0.5 * _mean((labelled * (error.detach() * (-log_spread).exp() + log_spread)).mean(-1), cells),
        "shown": _mean(shown.mean(-1), cells),
    }


def _focal(logits: Tensor, target: Tensor) -> Tensor:
    """Cross-entropy that fades where the answer is already right, which is nearly everywhere."""
    return _entropy(logits, target) * _difference(logits.sigmoid(), target).square()


def _entropy(logits: Tensor, target: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, target.nan_to_num(), reduction="none") * target.isfinite()


def _difference(output: Tensor, target: Tensor) -> Tensor:
    """Zero where there is no label."""
    return (output - target.nan_to_num()) * target.isfinite()


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 1e-3)
