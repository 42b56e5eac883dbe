"""What each kind of network is taught: its targets, and the losses that compare its outputs with them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d

from pop_net_ros.models import maps
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.losses import affinity_loss, part_losses, pose_losses, squared_loss
from pop_net_ros.models.teaching.targets.affinity import affinity_targets
from pop_net_ros.models.teaching.targets.anchors import anchor_targets, branch_targets
from pop_net_ros.models.teaching.targets.parts import bone_targets, part_targets
from pop_net_ros.models.teaching.targets.poses import pose_targets

Losses = dict[str, Tensor]


class Method(NamedTuple):
    """`losses` takes a batch of the network's outputs, and a batch of `targets`."""

    targets: Callable[[Example], tuple[np.ndarray, ...]]
    losses: Callable[[Sequence[Tensor], Sequence[Tensor]], Losses]
    refined: bool = False  # whether a refiner is trained with it


def _compact_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> Losses:
    return part_losses(outputs[0], *targets[:2]) | pose_losses(outputs[1], *targets[2:])


def _color_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> Losses:
    # A camera without depth has no use for skin, and cannot see bones as well as pixels.
    shares = {"heat": 2.0, "shift": 0.6, "skin": 0.3, "bone": 0.8}
    losses = {name: shares[name] * loss for name, loss in part_losses(outputs[0], *targets[:2]).items()}
    return losses | {"affinity": 3 * affinity_loss(outputs[1], targets[2])}


def _popnet_targets(example: Example) -> tuple[np.ndarray, ...]:
    branches, weights = branch_targets(example)
    return branches, weights, *anchor_targets(example, branches)


def _popnet_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> Losses:
    (last, poses, first, *backgrounds), (branches, weights, true_poses, pose_weights) = outputs, targets
    nobody, known = 1 - branches[..., maps.HEAT].amax(-1), weights[..., maps.HEAT].amin(-1)
    losses = {}
    for name, stage, background in zip(("stage 2", "stage 1"), (last, first), backgrounds, strict=True):
        fields = _with_probabilities(stage.reshape_as(branches), [maps.HEAT])
        losses[name] = squared_loss(fields, branches, weights) + squared_loss(background.sigmoid(), nobody, known)
    logits = [maps.PRESENCE, *range(maps.ANCHOR_JOINTS + 3, maps.ANCHOR_FIELDS, 4)]
    poses = _with_probabilities(poses.reshape_as(true_poses), logits)
    # The branches sum over a hundred times as many cells, and would drown the poses out.
    return losses | {"poses": 50 * squared_loss(poses, true_poses, pose_weights)}


def _with_probabilities(fields: Tensor, logits: list[int]) -> Tensor:
    is_logit = torch.tensor([index in logits for index in range(fields.shape[-1])], device=fields.device)
    return torch.where(is_logit, fields.sigmoid(), fields)


def _orpm_targets(example: Example) -> tuple[np.ndarray, ...]:
    heat = part_targets(example)[0][..., maps.HEAT]
    return heat, affinity_targets(example), *bone_targets(example, maps.FINE_STRIDE)


def _orpm_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> Losses:
    (heat, affinity, bones, fine_heat), (true_heat, true_affinity, true_bones, weights) = outputs, targets
    pooled, everywhere = avg_pool2d(fine_heat.permute(0, 3, 1, 2), 2).permute(0, 2, 3, 1), weights.new_ones(())
    return {
        "heat": 4 * sum(squared_loss(logits.sigmoid(), true_heat, everywhere) for logits in (heat, pooled)),  # type: ignore[dict-item]
        "affinity": squared_loss(affinity.reshape_as(true_affinity), true_affinity, everywhere),
        "bone": squared_loss(bones.reshape_as(true_bones), true_bones, weights[..., None]),
    }


METHODS = {
    "compact": Method(lambda example: (*part_targets(example), *pose_targets(example)), _compact_losses, refined=True),
    "color": Method(lambda example: (*part_targets(example), affinity_targets(example)), _color_losses, refined=True),
    "popnet": Method(_popnet_targets, _popnet_losses),
    "orpm": Method(_orpm_targets, _orpm_losses),
}
