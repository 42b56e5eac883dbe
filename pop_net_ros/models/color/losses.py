"""How wrong the colour network's maps are. The factors were chosen on synthetic scenes."""

from collections.abc import Sequence

from torch import Tensor

from pop_net_ros.models.teaching.losses import labelled_difference, part_losses

# Against a depth network's. A camera without depth has little use for skin, and cannot see bones as well as pixels.
_PART_SHARES = {"heat": 2.0, "shift": 0.6, "skin": 0.3, "bone": 0.8}


def color_losses(outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
    """The losses of a batch of outputs, against a batch of `color_targets`."""
    parts, affinity = outputs
    true_parts, part_weights, true_affinity = targets
    losses = {name: _PART_SHARES[name] * loss for name, loss in part_losses(parts, true_parts, part_weights).items()}
    losses["affinity"] = 3 * _affinity_loss(affinity, true_affinity)
    return losses


def _affinity_loss(output: Tensor, target: Tensor) -> Tensor:
    """The squared error, as a share of what a field of zeros would cost."""
    error = labelled_difference(output.reshape_as(target), target)
    return error.square().sum() / (target.square().nansum() + 1)
