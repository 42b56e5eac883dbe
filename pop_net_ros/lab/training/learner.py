"""One network in training."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from pop_net_ros.lab.training.cluster import Cluster
from pop_net_ros.lab.training.optimiser import Optimiser
from pop_net_ros.lab.training.recipe import Recipe, SecondStageRecipe

_WARM_UP_STEPS = 100
_AVERAGED_SHARE = 0.08  # of the steps so far, that the average reaches back over
_MOST_AVERAGED = 2000  # steps

Losses = Callable[[Sequence[Tensor], Sequence[Tensor]], dict[str, Tensor]]  # from outputs and targets


class Learner:
    """A network with its optimiser, and a moving average of its weights.

    At a constant rate the weights keep shaking. Their average does not, so that is what a model folder gets.
    """

    def __init__(
        self, network: nn.Module, losses: Losses, rates: Recipe | SecondStageRecipe, cluster: Cluster, *, compiled: bool
    ) -> None:
        self.network = network.to(cluster.device)
        for layer in network.modules():
            if isinstance(layer, nn.Conv2d):
                layer.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        shared = cluster.shared(network)
        self._forward = torch.compile(shared) if compiled else shared
        self._losses = losses
        self._cluster = cluster
        self._optimiser = Optimiser(
            network, muon_rate=rates.muon_rate, adam_rate=rates.adam_rate, half=cluster.has_bfloat16
        )
        self._weights = network.state_dict()  # its tensors are the network's own
        self.average = {name: tensor.clone() for name, tensor in self._weights.items()}
        self._steps = 0

    def learn(
        self, inputs: Sequence[Tensor], targets: Sequence[Tensor], share: float
    ) -> tuple[dict[str, Tensor], list[Tensor]]:
        """Take one step.

        Args:
            inputs: A batch of each of the network's arguments.
            targets: A batch of each of the losses' targets.
            share: Of the recipe's rates.

        Returns:
            The losses, and the outputs that the network gave before the step.
        """
        device = self._cluster.device
        inputs = [tensor.to(device, non_blocking=True).float() for tensor in inputs]
        targets = [tensor.to(device, non_blocking=True) for tensor in targets]
        with torch.autocast(device.type, torch.bfloat16, enabled=self._cluster.has_bfloat16):
            outputs = [output.float() for output in self._forward(*inputs)]
        losses = self._losses(outputs, targets)
        torch.stack(list(losses.values())).sum().backward()
        self._steps += 1
        self._optimiser.step(min(share, self._steps / _WARM_UP_STEPS))
        self._update_average()
        return {name: loss.detach() for name, loss in losses.items()}, [output.detach() for output in outputs]

    def state(self) -> dict[str, Tensor]:
        """All that it takes to carry on as if the run had never stopped."""
        return {
            "steps": torch.tensor(self._steps),
            **prefixed("weights", self._weights),
            **prefixed("average", self.average),
            **prefixed("optimiser", self._optimiser.state()),
        }

    def restore(self, state: dict[str, Tensor]) -> None:
        """Take back a `state`."""
        self._steps = int(state["steps"])
        self.network.load_state_dict(section("weights", state))
        for name, tensor in section("average", state).items():
            self.average[name].copy_(tensor)
        self._optimiser.restore(section("optimiser", state))

    def _update_average(self) -> None:
        horizon = min(1 + _AVERAGED_SHARE * self._steps, _MOST_AVERAGED)
        for name, tensor in self._weights.items():
            if tensor.is_floating_point():
                self.average[name].lerp_(tensor, 1 / horizon)


def prefixed(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    """The tensors as one section of a flat file."""
    return {f"{prefix}/{name}": tensor for name, tensor in tensors.items()}


def section(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    """The tensors that `prefixed` put under a prefix."""
    start = f"{prefix}/"
    return {name.removeprefix(start): tensor for name, tensor in tensors.items() if name.startswith(start)}
