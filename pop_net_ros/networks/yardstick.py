"""A network of PoP-Net's published layout and size, to time the compact one against. It is never trained."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.utils.flop_counter import FlopCounterMode

from pop_net_ros.networks.layers import Residual, conv

_JOINTS = 15
_BRANCH_OUTPUTS = (_JOINTS + 1, _JOINTS, 2 * _JOINTS)  # heat, depth, displacement
_WIDTH = 150  # the supplement gives the total, 6.2 GMAC, and not the branches' widths


class _PaperSizedNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.Sequential(  # ResNet-34 to stride 8
            conv(1, 64, size=7, stride=2),
            nn.MaxPool2d(3, 2, 1),
            *(Residual(64) for _ in range(3)),
            conv(64, 128, stride=2),
            conv(128, 128),
            *(Residual(128) for _ in range(3)),
        )
        joined = 128 + sum(_BRANCH_OUTPUTS)
        self.stages = nn.ModuleList(
            nn.ModuleList(_branch(inputs, out) for out in _BRANCH_OUTPUTS) for inputs in (128, joined)
        )
        self.poses = nn.Sequential(
            conv(joined, 256),
            nn.MaxPool2d(2),
            conv(256, 256),
            conv(256, 256),
            nn.Conv2d(256, 2 * (5 + 4 * _JOINTS), 3, padding=1),
        )

    def forward(self, image: Tensor) -> Tensor:
        joined = features = self.trunk(image)
        for branches in self.stages:
            joined = torch.cat([features, *(branch(joined) for branch in branches.children())], dim=1)
        return self.poses(joined)


def _branch(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        conv(inputs, _WIDTH), *(conv(_WIDTH, _WIDTH) for _ in range(3)), nn.Conv2d(_WIDTH, outputs, 3, padding=1)
    )


def paper_sized_pass(threads: int) -> tuple[Callable[[], object], float]:
    """One float32 pass at the paper's 224 x 224, and its cost in GMAC."""
    torch.set_num_threads(threads)
    network, image = _PaperSizedNet().eval(), torch.rand(1, 1, 224, 224)
    run = torch.no_grad()(lambda: network(image))
    with FlopCounterMode(display=False) as counter:
        run()
    return run, counter.get_total_flops() / 2e9
