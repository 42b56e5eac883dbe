"""How wrong the compact network's maps are. The factors were chosen on synthetic scenes."""

from collections.abc import Sequence

import torch
from torch import Tensor

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.compact import layout
from pop_net_ros.models.compact.targets import POSE_WEIGHT, PRESENCE_WEIGHT
from pop_net_ros.models.teaching.losses import (
    JOINT_EMPHASIS,
    cross_entropy,
    focal_loss,
    labelled_difference,
    part_losses,
    weighted_mean,
)


def compact_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
    """The losses of a batch of outputs, against a batch of `compact_targets`."""
    parts, poses = outputs
    true_parts, part_weights, true_poses, pose_weights = targets
    return part_losses(parts, true_parts, part_weights) | pose_losses(poses, true_poses, pose_weights)


def pose_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """The losses of a batch of global poses, against the two arrays of `pose_targets`."""
    true_presence = target[..., layout.PRESENCE]
    presence_error = focal_loss(output[..., layout.PRESENCE], true_presence) * weights[..., PRESENCE_WEIGHT]

    # The other fields matter only in the few cells that lie on somebody.
    on_somebody = weights[..., POSE_WEIGHT] > 0
    output = output[on_somebody]
    target = target[on_somebody]
    range_error = (output[..., layout.RANGE] - target[..., layout.RANGE]).abs()

    joints = _by_joint(output)
    true_joints = _by_joint(target)
    offset_error = labelled_difference(joints, true_joints)[..., layout.OFFSET_FIELDS]
    distance = (offset_error.square().sum(-1) + 1e-4).sqrt()  # the small term keeps the slope finite at zero
    distance = distance * (layout.OFFSET_UNIT / layout.SPREAD_UNIT)
    log_spread = joints[..., layout.SPREAD].clamp(layout.MIN_LOG_SPREAD, layout.MAX_LOG_SPREAD)
    # Joints that cannot be known, hidden or out of view, must not drown out those that can.
    knowable = (-0.5 * log_spread.detach()).exp() * JOINT_EMPHASIS.to(output.device)
    # The negative log-likelihood of an exponential distribution, which is least where the spread is the mean distance.
    spread_error = distance.detach() * (-log_spread).exp() + log_spread
    spread_error = torch.where(true_joints[..., layout.OFFSET_X].isfinite(), spread_error, 0)
    shown_error = cross_entropy(joints[..., layout.SHOWN], true_joints[..., layout.SHOWN])

    cell_weights = weights[..., POSE_WEIGHT][on_somebody]
    return {
        "presence": 3 * presence_error.sum() / (true_presence.sum() + 1),
        "range": 4 * weighted_mean(range_error, cell_weights),
        "offset": 1.5 * weighted_mean((distance * knowable).mean(-1), cell_weights),
        "spread": 0.5 * weighted_mean(spread_error.mean(-1), cell_weights),
        "shown": weighted_mean(shown_error.mean(-1), cell_weights),
    }


def _by_joint(poses: Tensor) -> Tensor:
    """The joints' channels of some cells of a pose map, as (cells, 21, JOINT_FIELDS)."""
    return poses[..., layout.FIRST_JOINT :].unflatten(-1, (JOINT_COUNT, layout.JOINT_FIELDS))
