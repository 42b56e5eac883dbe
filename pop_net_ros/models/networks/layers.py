"""Building blocks."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

_RARE = -4.0  # starting logit of heat and presence, which are off nearly everywhere


def conv(inputs: int, outputs: int, *, size: int = 3, stride: int = 1, relu: bool = True) -> nn.Sequential:
    """Convolution, batch norm and ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding=size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True) if relu else nn.Identity(),
    )


class Residual(nn.Module):
    """ResNet's basic block."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(width, width), conv(width, width, relu=False))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.body(x) + x)


class Merge(nn.Module):
    """Brings a coarse stage's context to the next finer one."""

    def __init__(self, coarse: int, fine: int, *, relu: bool = True) -> None:
        super().__init__()
        self.narrow = conv(coarse, fine, size=1, relu=False)
        self.mix = conv(fine, fine, relu=relu)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.mix(fine + interpolate(self.narrow(coarse), scale_factor=2.0))


class Hourglass(nn.Module):
    """A further pass at half the resolution, where a whole body is in reach. It starts by changing nothing."""

    def __init__(self, width: int, coarse: int, blocks: int) -> None:
        super().__init__()
        self.down = nn.Sequential(conv(width, coarse, stride=2), *(Residual(coarse) for _ in range(blocks)))
        self.up = Merge(coarse, width, relu=False)
        nn.init.zeros_(self.up.mix.get_parameter("1.weight"))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.up(self.down(x), x) + x)


@torch.no_grad()
def start_quiet(head: nn.Conv2d, rare_channels: slice) -> None:
    """Start an output layer near zero, with its rare logits off."""
    assert head.bias is not None
    head.weight.mul_(0.1)
    head.bias.zero_()[rare_channels] = _RARE
