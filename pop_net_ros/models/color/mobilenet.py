"""MobileNetV4's small convolutional trunk (Qin et al., 2024), with timm's names so that it takes timm's weights."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

WIDTHS = (64, 96, 128)  # channels at strides 8, 16 and 32


class _BlockShape(NamedTuple):
    """One inverted bottleneck. A kernel is the side of a depthwise convolution, or 0 for none."""

    kernel_before: int  # before the block widens
    kernel_after: int
    widening: int


_STRIDE_16 = [_BlockShape(5, 5, 3), *[_BlockShape(0, 3, 2)] * 4, _BlockShape(3, 0, 4)]
_STRIDE_32 = [
    _BlockShape(3, 3, 6),
    _BlockShape(5, 5, 4),
    _BlockShape(0, 5, 4),
    _BlockShape(0, 5, 3),
    _BlockShape(0, 3, 4),
    _BlockShape(0, 3, 4),
]


class MobileNet(nn.Module):
    """The layers before stride 16 do not learn: they stay as real photographs left them."""

    def __init__(self) -> None:
        super().__init__()
        width8, width16, width32 = WIDTHS
        self.conv_stem = nn.Conv2d(3, 32, kernel_size=3, stride=2, padding=1, bias=False)
        self.bn1 = nn.BatchNorm2d(32)
        to_stride4 = _plain_stage(32, 32, 32)
        to_stride8 = _plain_stage(32, 96, width8)
        to_stride16 = _bottleneck_stage(width8, width16, _STRIDE_16)
        to_stride32 = _bottleneck_stage(width16, width32, _STRIDE_32)
        self.blocks = nn.ModuleList([to_stride4, to_stride8, to_stride16, to_stride32])

        self._frozen = (self.conv_stem, self.bn1, to_stride4, to_stride8)
        for frozen in self._frozen:
            frozen.requires_grad_(False)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:  # depthwise gradients are slow on a CPU
                layer.requires_grad_(False)
        self.train()

    def train(self, mode: bool = True) -> "MobileNet":
        """As torch's, but the frozen layers keep their batch statistics too."""
        super().train(mode)
        for frozen in self._frozen:
            frozen.eval()
        return self

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Features at strides 8, 16 and 32."""
        x2 = self.bn1(self.conv_stem(x)).relu()
        x4 = self.blocks[0](x2)
        x8 = self.blocks[1](x4)
        x16 = self.blocks[2](x8)
        x32 = self.blocks[3](x16)
        return x8, x16, x32


class _Bottleneck(nn.Module):
    """One that changes the number of channels also halves the resolution."""

    def __init__(self, inputs: int, outputs: int, shape: _BlockShape) -> None:
        super().__init__()
        self._keeps_shape = inputs == outputs
        wide = inputs * shape.widening
        self.dw_start = _depthwise(inputs, shape.kernel_before, stride=1, relu=False)
        self.pw_exp = _unit(inputs, wide, size=1)
        self.dw_mid = _depthwise(wide, shape.kernel_after, stride=1 if self._keeps_shape else 2, relu=True)
        self.pw_proj = _unit(wide, outputs, size=1, relu=False)

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self._keeps_shape else y


def _plain_stage(inputs: int, middle: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        _unit(inputs, middle, size=3, stride=2, norm_name="bn1"),
        _unit(middle, outputs, size=1, norm_name="bn1"),
    )


def _bottleneck_stage(inputs: int, outputs: int, shapes: Sequence[_BlockShape]) -> nn.Module:
    stage = nn.Sequential(_Bottleneck(inputs, outputs, shapes[0]))
    for shape in shapes[1:]:
        stage.append(_Bottleneck(outputs, outputs, shape))
    return stage


def _depthwise(channels: int, size: int, *, stride: int, relu: bool) -> nn.Module:
    if size == 0:
        return nn.Identity()
    return _unit(channels, channels, size=size, stride=stride, groups=channels, relu=relu)


def _unit(
    inputs: int, outputs: int, *, size: int, stride: int = 1, groups: int = 1, relu: bool = True, norm_name: str = "bn"
) -> nn.Module:
    """A convolution, a batch norm and a ReLU, under the names that timm gives them."""
    layers = OrderedDict[str, nn.Module]()
    layers["conv"] = nn.Conv2d(inputs, outputs, size, stride, padding=size // 2, groups=groups, bias=False)
    layers[norm_name] = nn.BatchNorm2d(outputs)
    layers["act"] = nn.ReLU(inplace=True) if relu else nn.Identity()
    return nn.Sequential(layers)
