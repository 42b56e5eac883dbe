"""Muon for the hidden convolutions, AdamW for the rest."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

from pop_net_ros.models.compact.encoding import INPUT_CHANNELS

_MOMENTUM, _WEIGHT_DECAY = 0.95, 0.01
_BACKBONE_SHARE = 0.12  # at 0.3, a thousand steps leave nothing of what it knew
_WARM_UP_STEPS = 100
_DECAY_SHARE = 0.6


class Optimiser:
    """Steps a network, at a rate that falls linearly over the last 60% of a run."""

    def __init__(self, network: nn.Module, *, muon_rate: float, adam_rate: float, half: bool) -> None:
        """`half` says that bfloat16 is fast here. A pretrained `backbone` learns at a fraction of the rates."""
        groups: dict[tuple[bool, bool], list[Tensor]] = defaultdict(list)
        for name, weights in network.named_parameters():
            hidden = weights.ndim == 4 and weights.shape[1] > INPUT_CHANNELS and "head" not in name
            groups[hidden, name.startswith("backbone")] += [weights] * weights.requires_grad

        def chosen(muon: bool, rate: float) -> list[dict[str, Any]]:
            return [
                {"params": params, "peak": rate * (_BACKBONE_SHARE if pretrained else 1)}
                for (hidden, pretrained), params in groups.items()
                if hidden == muon and params
            ]

        self._network, self._steps = network, 0
        self._optimisers = (
            _Muon(chosen(True, muon_rate), {"precision": torch.bfloat16 if half else torch.float32}),
            torch.optim.AdamW(chosen(False, adam_rate), betas=(0.9, 0.98), weight_decay=0.0, fused=True),
        )

    def step(self, progress: float, share: float) -> float:
        """Apply and clear the gradients, `progress` (0 to 1) through the run. Returns the share that it took."""
        self._steps += 1
        share = min(share, self._steps / _WARM_UP_STEPS) * min(1.0, max(0.0, 1 - progress) / _DECAY_SHARE)
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * share
            optimiser.step()
        self._network.zero_grad()
        return share


class _Muon(torch.optim.Optimizer):
    """torch's own takes no convolutions, and insists on bfloat16, which halves the speed of a CPU without it."""

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for kernel in group["params"]:
                momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
                update = kernel.grad.lerp(momentum.lerp_(kernel.grad, 1 - _MOMENTUM), _MOMENTUM).flatten(1)
                gain = max(1, update.shape[0] / update.shape[1]) ** 0.5
                kernel.mul_(1 - group["lr"] * _WEIGHT_DECAY)
                kernel.sub_(_orthogonalised(update.to(group["precision"])).view_as(kernel), alpha=group["lr"] * gain)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps, with the coefficients of Jordan et al. (2024)."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T.contiguous()
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix
