"""Muon for the hidden layers, AdamW for the rest."""

from collections import defaultdict

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.01
_ADAM_BETAS = (0.9, 0.98)
_BACKBONE_SHARE = 0.12  # of the rates, for a pretrained trunk: at 0.3, a thousand steps leave nothing of what it knew
_IMAGE_CHANNELS = 4  # at most; a layer with no more inputs than this reads the image
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # the coefficients of Jordan et al. (2024)


class Optimiser:
    """Steps a network.

    Args:
        network: Its `backbone`, if it has one, learns at a fraction of the rates.
        muon_rate: The full rate of the hidden layers.
        adam_rate: The full rate of the first and last layers, and of the normalisations.
        half: Whether bfloat16 is fast here.
    """

    def __init__(self, network: nn.Module, *, muon_rate: float, adam_rate: float, half: bool) -> None:
        self._parameters = {name: weights for name, weights in network.named_parameters() if weights.requires_grad}
        by_muon_rate: dict[float, list[Tensor]] = defaultdict(list)
        by_adam_rate: dict[float, list[Tensor]] = defaultdict(list)
        for name, weights in self._parameters.items():
            share = _BACKBONE_SHARE if name.startswith("backbone") else 1
            if _is_hidden(name, weights):
                by_muon_rate[share * muon_rate].append(weights)
            else:
                by_adam_rate[share * adam_rate].append(weights)
        muon = _Muon(_groups(by_muon_rate), {"precision": torch.bfloat16 if half else torch.float32})
        adam = torch.optim.AdamW(_groups(by_adam_rate), betas=_ADAM_BETAS, weight_decay=0.0, fused=True)
        self._optimisers = {"muon": muon, "adam": adam}

    def step(self, share: float) -> None:
        """Apply the gradients at a share of the full rates, and clear them."""
        for optimiser in self._optimisers.values():
            for group in optimiser.param_groups:
                group["lr"] = group["full_rate"] * share
            optimiser.step()
            optimiser.zero_grad()

    def state(self) -> dict[str, Tensor]:
        """What it remembers of past gradients, named "optimiser/parameter/moment"."""
        tensors = {}
        for kind, optimiser in self._optimisers.items():
            for name, weights in self._parameters.items():
                for moment, tensor in optimiser.state.get(weights, {}).items():
                    tensors[f"{kind}/{name}/{moment}"] = tensor
        return tensors

    def restore(self, tensors: dict[str, Tensor]) -> None:
        """Take back a `state`."""
        for key, tensor in tensors.items():
            kind, name, moment = key.split("/")
            weights = self._parameters[name]
            # Fused AdamW needs each moment laid out in memory as its parameter is.
            restored = torch.empty_like(weights).copy_(tensor) if tensor.ndim else tensor.to(weights.device)
            self._optimisers[kind].state[weights][moment] = restored


def _is_hidden(name: str, weights: Tensor) -> bool:
    is_matrix = name.endswith("weight") and weights.ndim > 1
    return is_matrix and weights.shape[1] > _IMAGE_CHANNELS and "head" not in name


def _groups(by_rate: dict[float, list[Tensor]]) -> list[dict]:
    return [{"params": parameters, "full_rate": rate} for rate, parameters in by_rate.items()]


class _Muon(torch.optim.Optimizer):
    """torch's own takes no convolutions, and insists on bfloat16, which halves the speed of a CPU without it."""

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weights in group["params"]:
                if "momentum" not in self.state[weights]:
                    self.state[weights]["momentum"] = torch.zeros_like(weights)
                momentum = self.state[weights]["momentum"].lerp_(weights.grad, 1 - _MOMENTUM)
                nesterov = weights.grad.lerp(momentum, _MOMENTUM).to(group["precision"]).flatten(1)
                outputs, inputs = nesterov.shape
                gain = max(1, outputs / inputs) ** 0.5
                weights.mul_(1 - group["lr"] * _WEIGHT_DECAY)
                weights.sub_(_orthogonalised(nesterov).view_as(weights), alpha=group["lr"] * gain)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with all its singular values near 1, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T.contiguous()
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=linear)
    return matrix
