"""The losses of ORPM as published."""

from collections.abc import Sequence

from torch import Tensor
from torch.nn.functional import avg_pool2d

from pop_net_ros.models.layers.blocks import channels_first, channels_last
from pop_net_ros.models.teaching.losses import squared_loss


def orpm_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
    """The losses of a batch of outputs in training mode, against a batch of `orpm_targets`."""
    heat, affinity, bones, fine_heat = outputs
    true_heat, true_affinity, true_bones, bone_weights = targets
    # Both streams learn heat. The 3D stream's is twice as fine as the target.
    pooled_heat = channels_last(avg_pool2d(channels_first(fine_heat), 2))
    heat_loss = squared_loss(heat.sigmoid(), true_heat) + squared_loss(pooled_heat.sigmoid(), true_heat)
    return {
        "heat": 4 * heat_loss,
        "affinity": squared_loss(affinity.reshape_as(true_affinity), true_affinity),
        "bone": squared_loss(bones.reshape_as(true_bones), true_bones, bone_weights[..., None]),
    }
