"""How wrong a network's maps are. A target that is NaN has no label, and costs nothing.

The factor before each loss sets its share of the total. They were chosen on synthetic scenes.
"""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pop_net_ros.core.skeleton import JOINT_NAMES
from pop_net_ros.models import maps
from pop_net_ros.models.teaching.targets.parts import BONE_WEIGHT, SHIFT_WEIGHT, SKIN_WEIGHT

# (21,) Arms are the hardest to get right, and what people gesture with.
JOINT_EMPHASIS = torch.tensor([1.6 if name.endswith(("elbow", "wrist", "hand")) else 0.8 for name in JOINT_NAMES])


def part_losses(output: Tensor, target: Tensor, weights: Tensor) -> dict[str, Tensor]:
    """The losses of a batch of part maps, against the two arrays of `part_targets`."""
    output = output.reshape_as(target)
    emphasis = JOINT_EMPHASIS.to(output.device)
    true_heat = target[..., maps.HEAT].contiguous()
    heat_error = focal_loss(output[..., maps.HEAT].contiguous(), true_heat) * emphasis

    # The other fields matter only near a joint. Picking those cells out first saves a third of a step's time.
    weights = weights.flatten(0, -2)
    near_a_joint = (weights[:, SHIFT_WEIGHT] + weights[:, BONE_WEIGHT]).nonzero()[:, 0]
    weights = weights[near_a_joint] * emphasis[near_a_joint % len(emphasis), None]
    fields = output.flatten(0, -2).index_select(0, near_a_joint)
    error = labelled_difference(fields, target.flatten(0, -2)[near_a_joint]).abs()
    return {
        "heat": 4 * heat_error.sum() / (true_heat.nansum() + 1),
        "shift": 1.5 * weighted_mean(error[..., maps.SHIFT_FIELDS].sum(-1), weights[..., SHIFT_WEIGHT]),
        "skin": 0.7 * weighted_mean(error[..., maps.SKIN], weights[..., SKIN_WEIGHT]),
        "bone": 1.5 * weighted_mean(error[..., maps.BONE_FIELDS].sum(-1), weights[..., BONE_WEIGHT]),
    }


def squared_loss(output: Tensor, target: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    """The papers' weighted L2 loss: summed over each image, and averaged over the batch."""
    return (labelled_difference(output, target).square() * weights).sum() / len(target)


def focal_loss(logits: Tensor, target: Tensor) -> Tensor:
    """Each element's cross-entropy, faded where the answer is already right, which is nearly everywhere."""
    return cross_entropy(logits, target) * labelled_difference(logits.sigmoid(), target).square()


def cross_entropy(logits: Tensor, target: Tensor) -> Tensor:
    """Each element's binary cross-entropy against a probability, or zero where there is no label."""
    entropy = binary_cross_entropy_with_logits(logits, target.nan_to_num(), reduction="none")
    return torch.where(target.isfinite(), entropy, 0)


def labelled_difference(output: Tensor, target: Tensor) -> Tensor:
    """Output less target, or zero where there is no label."""
    return torch.where(target.isfinite(), output - target.nan_to_num(), 0)


def weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    """The mean by weight, which is zero if nothing has any weight."""
    return (values * weights).sum() / (weights.sum() + 1e-3)
