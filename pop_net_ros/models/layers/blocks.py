"""Building blocks. Their attributes' names are the keys of saved weights, so they must not change."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

_RARE = -4.0  # the starting logit of heat and presence, which are off nearly everywhere
_QUIET = 0.1  # an output layer's starting weights, against torch's default


def channels_first(images: Tensor) -> Tensor:
    """(batch, rows, columns, channels) as (batch, channels, rows, columns), which torch's layers take."""
    return images.permute(0, 3, 1, 2)


def channels_last(images: Tensor) -> Tensor:
    """(batch, channels, rows, columns) as (batch, rows, columns, channels), which the decoders take."""
    return images.permute(0, 2, 3, 1)


def conv(inputs: int, outputs: int, *, size: int = 3, stride: int = 1, relu: bool = True) -> nn.Sequential:
    """A convolution from `inputs` to `outputs` channels, a batch norm and a ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding=size // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True) if relu else nn.Identity(),
    )


def downsample(inputs: int, outputs: int, blocks: int) -> nn.Sequential:
    """A convolution that halves the resolution, and then a number of residual blocks."""
    halving = conv(inputs, outputs, stride=2)
    residuals = [Residual(outputs) for _ in range(blocks)]
    return nn.Sequential(halving, *residuals)


class Residual(nn.Module):
    """ResNet's basic block."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(width, width), conv(width, width, relu=False))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.body(x) + x)


class Merge(nn.Module):
    """Brings a coarse stage's context to the one that is twice as fine. The arguments are their channels."""

    def __init__(self, coarse: int, fine: int, *, relu: bool = True) -> None:
        super().__init__()
        self.narrow = conv(coarse, fine, size=1, relu=False)
        self.mix = conv(fine, fine, relu=relu)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.mix(fine + interpolate(self.narrow(coarse), scale_factor=2.0))


@torch.no_grad()
def start_quiet(head: nn.Conv2d, rare_channels: slice | None = None) -> None:
    """Start an output layer near zero, with the logits of rare things off."""
    assert head.bias is not None
    head.weight.mul_(_QUIET)
    head.bias.zero_()
    if rare_channels is not None:
        head.bias[rare_channels] = _RARE
