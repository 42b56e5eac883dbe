"""How wrong the network's maps are."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pop_net_ros import maps
from pop_net_ros.skeleton import JOINT_COUNT, JOINT_NAMES

# Arms are the hardest to get right and what people gesture with.
_EMPHASIS = torch.tensor([1.6 if name.endswith(("elbow", "wrist", "hand")) else 0.8 for name in JOINT_NAMES])


def part_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """Losses of the part maps, against `Targets.parts` and `Targets.part_weights`."""
    output = output.float().unflatten(-1, (JOINT_COUNT, maps.PART_FIELDS))
    emphasis = _EMPHASIS.to(output.device)
    error, weights = (output - target).abs(), weights * emphasis[:, None]
    heat = target[..., maps.HEAT]
    return {
        "heat": 4 * (_focal(output[..., maps.HEAT], heat) * emphasis).sum() / (heat.sum() + 1),
        "shift": 1.5 * _mean(error[..., maps.SHIFT : maps.SHIFT + 2].sum(-1), weights[..., 0]),
        "skin": 0.7 * _mean(error[..., maps.SKIN], weights[..., 1]),
        "bone": 1.5 * _mean(error[..., maps.BONE : maps.BONE + 3].sum(-1), weights[..., 2]),
    }


def pose_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """Losses of the global poses, against `Targets.poses` and `Targets.pose_weights`."""
    output = output.float()
    presence, cells = target[..., maps.PRESENCE], weights[..., 1]
    joints, true_joints = (
        tensor[..., maps.POSE_JOINTS :].unflatten(-1, (JOINT_COUNT, maps.POSE_FIELDS)) for tensor in (output, target)
    )
    offset_error = (joints - true_joints)[..., maps.OFFSET : maps.OFFSET + 3]
    error = (offset_error.square().sum(-1) + 1e-4).sqrt() * (maps.OFFSET_UNIT / maps.SPREAD_UNIT)
    log_spread = joints[..., maps.SPREAD].clamp(-2, 3)
    # Joints that cannot be known, hidden or out of view, must not drown out those that can.
    knowable = (-0.5 * log_spread.detach()).exp() * _EMPHASIS.to(output.device)
    shown = binary_cross_entropy_with_logits(joints[..., maps.SHOWN], true_joints[..., maps.SHOWN], reduction="none")
    return {
        "presence": 3 * (_focal(output[..., maps.PRESENCE], presence) * weights[..., 0]).sum() / (presence.sum() + 1),
        "range": 4 * _mean((output - target)[..., maps.RANGE].abs(), cells),
        "offset": 1.5 * _mean((error * knowable).mean(-1), cells),
        "spread": 0.5 * _mean((error.detach() * (-log_spread).exp() + log_spread).mean(-1), cells),
        "shown": _mean(shown.mean(-1), cells),
    }


def _focal(logits: Tensor, target: Tensor) -> Tensor:
    """Cross-entropy that fades where the answer is already right, which is nearly everywhere."""
    entropy = binary_cross_entropy_with_logits(logits, target, reduction="none")
    return entropy * (logits.sigmoid() - target).square()


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 1e-3)
