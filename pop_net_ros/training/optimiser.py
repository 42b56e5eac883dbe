"""Muon for the hidden convolutions, AdamW for the rest."""

import torch
from torch import Tensor, nn

_WARM_UP_STEPS = 100
_DECAY_SHARE = 0.6


class Optimiser:
    """Steps a channels-last network, at a rate that falls linearly over the last 60% of a run."""

    def __init__(self, network: nn.Module, *, muon_rate: float, adam_rate: float) -> None:
        named = dict(network.named_parameters())
        hidden = [
            name for name, p in named.items() if p.ndim == 4 and not name.startswith("stem") and "head" not in name
        ]
        self._kernels = [named.pop(name) for name in hidden]
        # torch's Muon takes matrices only. These share their memory with the kernels.
        self._matrices = [_as_matrix(kernel.detach()) for kernel in self._kernels]
        self._network, self._rates = network, (muon_rate, adam_rate)
        self._optimisers = (
            torch.optim.Muon(self._matrices, lr=muon_rate, weight_decay=0.01),
            torch.optim.AdamW(named.values(), lr=adam_rate, betas=(0.9, 0.98), weight_decay=0.0, fused=True),
        )
        self._steps = 0

    def step(self, progress: float) -> None:
        """Apply and clear the gradients, `progress` (0 to 1) of the way through the run."""
        self._steps += 1
        share = min(1.0, self._steps / _WARM_UP_STEPS) * min(1.0, max(0.0, 1 - progress) / _DECAY_SHARE)
        for matrix, kernel in zip(self._matrices, self._kernels, strict=True):
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad.contiguous(memory_format=torch.channels_last))
        for optimiser, rate in zip(self._optimisers, self._rates, strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        self._network.zero_grad()


def _as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)
