"""The shipped colour network: ORPM's heatmaps, affinity fields and pose-maps on a pretrained trunk."""

import torch
from torch import Tensor, nn

from pop_net_ros.models.color.mobilenet import WIDTHS, MobileNet
from pop_net_ros.models.layers.blocks import Merge, Residual, channels_last, conv, downsample, start_quiet
from pop_net_ros.models.layers.pictures import Standardise
from pop_net_ros.models.maps import AFFINITY_CHANNELS, HEAT_CHANNELS, PART_CHANNELS


class ColorNet(nn.Module):
    """`ColorFamily` describes the arguments. A number at the end of a name is a stride."""

    def __init__(self, *, width: int, hourglass: int) -> None:
        super().__init__()
        width8, width16, width32 = WIDTHS
        self.standardise = Standardise()
        self.backbone = MobileNet()
        self.side16 = conv(width16, width, size=1, relu=False)
        self.side8 = conv(width8, width, size=1, relu=False)
        self.merge16 = Merge(width32, width)
        self.context = Residual(width)
        self.hourglass = _Hourglass(width, width32, hourglass) if hourglass else nn.Identity()
        self.merge8 = Merge(width, width)
        self.part_head = nn.Conv2d(width, PART_CHANNELS, 1)
        self.affinity_head = nn.Conv2d(width, AFFINITY_CHANNELS, 1)
        start_quiet(self.part_head, HEAT_CHANNELS)
        start_quiet(self.affinity_head)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """RGB (batch, rows, columns, 3), as floats from 0 to 255, to part and affinity maps, channels last."""
        x8, x16, x32 = self.backbone(self.standardise(image))
        x16 = self.merge16(x32, self.side16(x16))
        x16 = self.hourglass(self.context(x16))
        x8 = self.merge8(x16, self.side8(x8))
        return channels_last(self.part_head(x8)), channels_last(self.affinity_head(x8))


class _Hourglass(nn.Module):
    """A further pass at half the resolution, where a whole body is in reach. It starts by changing nothing."""

    def __init__(self, width: int, coarse_width: int, blocks: int) -> None:
        super().__init__()
        self.down = downsample(width, coarse_width, blocks)
        self.up = Merge(coarse_width, width, relu=False)
        _, last_norm, _ = self.up.mix
        nn.init.zeros_(last_norm.get_parameter("weight"))

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu(self.up(self.down(x), x) + x)
