"""The first stages of a ResNet (He et al., 2016), laid out to take timm's ImageNet weights."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn
from torch.nn.functional import max_pool2d

from pop_net_ros.models.networks.layers import conv


class _Block(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int, *, bottleneck: bool) -> None:
        super().__init__()
        widths, sizes = (
            ((inputs, width, width, 4 * width), (1, 3, 1)) if bottleneck else ((inputs, width, width), (3, 3))
        )
        self._depth, self.outputs = len(sizes), widths[-1]
        for index, (channels, size) in enumerate(zip(pairwise(widths), sizes, strict=True)):
            convolution, norm, _ = conv(*channels, size=size, stride=stride if index == sizes.index(3) else 1)
            self.add_module(f"conv{index + 1}", convolution)
            self.add_module(f"bn{index + 1}", norm)
        reshapes = stride > 1 or inputs != self.outputs
        self.downsample = conv(inputs, self.outputs, size=1, stride=stride, relu=False) if reshapes else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        y = x
        for index in range(1, self._depth + 1):
            y = getattr(self, f"bn{index}")(getattr(self, f"conv{index}")(y.relu() if index > 1 else y))
        return (y + self.downsample(x)).relu()


class ResNet(nn.Module):
    """`blocks` are the depths of the stages at strides 4, 8 and so on."""

    def __init__(self, inputs: int, blocks: Sequence[int], *, bottleneck: bool) -> None:
        super().__init__()
        self.conv1, self.bn1, _ = conv(inputs, 64, size=7, stride=2)
        self.widths = [64]
        for stage, count in enumerate(blocks):
            layer, channels = nn.Sequential(), self.widths[-1]
            for index in range(count):
                block = _Block(channels, 64 << stage, 2 if stage and not index else 1, bottleneck=bottleneck)
                layer, channels = layer.append(block), block.outputs
            self.add_module(f"layer{stage + 1}", layer)
            self.widths.append(channels)

    def forward(self, x: Tensor) -> list[Tensor]:
        """The features of every stage."""
        features = [max_pool2d(self.bn1(self.conv1(x)).relu(), 3, 2, 1)]
        for stage in range(1, len(self.widths)):
            features.append(getattr(self, f"layer{stage}")(features[-1]))
        return features[1:]
