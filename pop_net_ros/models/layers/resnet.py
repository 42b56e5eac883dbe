"""The first stages of a ResNet (He et al., 2016), with timm's names so that it takes timm's ImageNet weights."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn.functional import max_pool2d

from pop_net_ros.models.layers.blocks import conv

_STEM_WIDTH = 64  # channels; each stage after the first doubles them
_EXPANSION = 4  # of a bottleneck's outputs over its inner width


class _BasicBlock(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.outputs = width
        self.conv1, self.bn1, _ = conv(inputs, width, stride=stride)
        self.conv2, self.bn2, _ = conv(width, width)
        self.downsample = _shortcut(inputs, self.outputs, stride)

    def forward(self, x: Tensor) -> Tensor:
        y = self.bn1(self.conv1(x)).relu()
        y = self.bn2(self.conv2(y))
        return (y + self.downsample(x)).relu()


class _Bottleneck(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.outputs = _EXPANSION * width
        self.conv1, self.bn1, _ = conv(inputs, width, size=1)
        self.conv2, self.bn2, _ = conv(width, width, stride=stride)
        self.conv3, self.bn3, _ = conv(width, self.outputs, size=1)
        self.downsample = _shortcut(inputs, self.outputs, stride)

    def forward(self, x: Tensor) -> Tensor:
        y = self.bn1(self.conv1(x)).relu()
        y = self.bn2(self.conv2(y)).relu()
        y = self.bn3(self.conv3(y))
        return (y + self.downsample(x)).relu()


def _shortcut(inputs: int, outputs: int, stride: int) -> nn.Module:
    """Brings a block's input to the shape of its output."""
    if stride == 1 and inputs == outputs:
        return nn.Identity()
    return conv(inputs, outputs, size=1, stride=stride, relu=False)


class ResNet(nn.Module):
    """Takes `inputs` channels. `blocks` are the depths of the stages at strides 4, 8 and so on."""

    def __init__(self, inputs: int, blocks: Sequence[int], *, bottleneck: bool) -> None:
        super().__init__()
        self.conv1, self.bn1, _ = conv(inputs, _STEM_WIDTH, size=7, stride=2)
        self.widths: list[int] = []  # the channels that each stage gives
        self._stage_names: list[str] = []
        block_type = _Bottleneck if bottleneck else _BasicBlock
        channels = _STEM_WIDTH
        for stage, count in enumerate(blocks):
            layer = nn.Sequential()
            for index in range(count):
                halves = stage > 0 and index == 0
                block = block_type(channels, _STEM_WIDTH * 2**stage, stride=2 if halves else 1)
                layer.append(block)
                channels = block.outputs
            name = f"layer{stage + 1}"
            self.add_module(name, layer)
            self._stage_names.append(name)
            self.widths.append(channels)

    def forward(self, x: Tensor) -> list[Tensor]:
        """The features of every stage."""
        x = self.bn1(self.conv1(x)).relu()
        x = max_pool2d(x, kernel_size=3, stride=2, padding=1)
        features = []
        for name in self._stage_names:
            x = getattr(self, name)(x)
            features.append(x)
        return features
