"""The losses of PoP-Net as published."""

from collections.abc import Sequence

import torch
from torch import Tensor

from pop_net_ros.models.maps import HEAT
from pop_net_ros.models.popnet import layout
from pop_net_ros.models.teaching.losses import squared_loss

_POSE_SHARE = 50  # the branches sum over a hundred times as many cells, and would drown the poses out
_POSE_LOGITS = [layout.PRESENCE, *layout.joint_channels(layout.COVERED)]


def popnet_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
    """The losses of a batch of outputs in training mode, against a batch of `popnet_targets`."""
    last_branches, poses, first_branches, last_background, first_background = outputs
    true_branches, branch_weights, true_poses, pose_weights = targets
    poses = _with_probabilities(poses.reshape_as(true_poses), _POSE_LOGITS)
    return {
        "stage 2": _stage_loss(last_branches, last_background, true_branches, branch_weights),
        "stage 1": _stage_loss(first_branches, first_background, true_branches, branch_weights),
        "poses": _POSE_SHARE * squared_loss(poses, true_poses, pose_weights),
    }


def _stage_loss(branches: Tensor, background: Tensor, true_branches: Tensor, weights: Tensor) -> Tensor:
    """The loss of one stage's three branches, and of its heat for "no joint here"."""
    branches = _with_probabilities(branches.reshape_as(true_branches), [HEAT])
    true_background = 1 - true_branches[..., HEAT].amax(-1)
    background_weights = weights[..., HEAT].amin(-1)  # it is known only if every joint has a label
    background_loss = squared_loss(background.sigmoid(), true_background, background_weights)
    return squared_loss(branches, true_branches, weights) + background_loss


def _with_probabilities(fields: Tensor, logits: list[int]) -> Tensor:
    """The fields, with a sigmoid on those channels of the last axis that are logits."""
    is_logit = torch.tensor([index in logits for index in range(fields.shape[-1])], device=fields.device)
    return torch.where(is_logit, fields.sigmoid(), fields)
