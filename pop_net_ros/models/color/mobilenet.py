"""MobileNetV4's small convolutional trunk (Qin et al., 2024), laid out to take timm's ImageNet weights."""

from collections import OrderedDict

from torch import Tensor, nn

WIDTHS = (64, 96, 128)  # at strides 8, 16 and 32
# Each block's kernel before and after it widens (0 for none), and how many times it widens.
_STRIDE_16 = ((5, 5, 3), (0, 3, 2), (0, 3, 2), (0, 3, 2), (0, 3, 2), (3, 0, 4))
_STRIDE_32 = ((3, 3, 6), (5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4))


def _unit(
    inputs: int, outputs: int, size: int, stride: int = 1, *, groups: int = 1, relu: bool = True, norm: str = "bn"
) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
    layers = {"conv": convolution, norm: nn.BatchNorm2d(outputs), "act": nn.ReLU(True) if relu else nn.Identity()}
    return nn.Sequential(OrderedDict(layers))


class _Bottleneck(nn.Module):
    def __init__(self, inputs: int, outputs: int, before: int, after: int, widening: int) -> None:
        super().__init__()
        wide, self.keeps_shape = inputs * widening, inputs == outputs
        self.dw_start = _unit(inputs, inputs, before, groups=inputs, relu=False) if before else nn.Identity()
        self.pw_exp = _unit(inputs, wide, 1)
        self.dw_mid = _unit(wide, wide, after, 1 if self.keeps_shape else 2, groups=wide) if after else nn.Identity()
        self.pw_proj = _unit(wide, outputs, 1, relu=False)

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self.keeps_shape else y


def _stage(inputs: int, outputs: int, blocks: tuple[tuple[int, int, int], ...]) -> nn.Module:
    return nn.Sequential(*(_Bottleneck(outputs if i else inputs, outputs, *block) for i, block in enumerate(blocks)))


class MobileNet(nn.Module):
    """The layers before stride 16 stay as real photographs left them."""

    def __init__(self) -> None:
        super().__init__()
        w8, w16, w32 = WIDTHS
        self.conv_stem, self.bn1 = nn.Conv2d(3, 32, 3, 2, 1, bias=False), nn.BatchNorm2d(32)
        self.blocks = nn.ModuleList(
            [
                nn.Sequential(_unit(32, 32, 3, 2, norm="bn1"), _unit(32, 32, 1, norm="bn1")),
                nn.Sequential(_unit(32, 96, 3, 2, norm="bn1"), _unit(96, w8, 1, norm="bn1")),
                _stage(w8, w16, _STRIDE_16),
                _stage(w16, w32, _STRIDE_32),
            ]
        )
        self._frozen = (self.conv_stem, self.bn1, *self.blocks[:2])
        for frozen in self._frozen:
            frozen.requires_grad_(False)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d) and layer.groups > 1:  # their gradients are slow on a CPU
                layer.requires_grad_(False)
        self.train()

    def train(self, mode: bool = True) -> "MobileNet":
        """The frozen layers keep their batch statistics too."""
        super().train(mode)
        for frozen in self._frozen:
            frozen.eval()
        return self

    def forward(self, x: Tensor) -> list[Tensor]:
        """Features at strides 8, 16 and 32."""
        features = [self.bn1(self.conv_stem(x)).relu()]
        for stage in self.blocks:
            features.append(stage(features[-1]))
        return features[2:]
