"""The shipped colour network: ORPM's heatmaps, affinity fields and pose-maps on a pretrained trunk."""

import torch
from torch import Tensor, nn

from pop_net_ros.models import maps
from pop_net_ros.models.networks.layers import Hourglass, Merge, Residual, conv, start_quiet
from pop_net_ros.models.networks.mobilenet import WIDTHS, MobileNet


class ColorNet(nn.Module):
    """`width` is the channels at strides 16 and 8 after the trunk; `hourglass`, its blocks, or 0 for none."""

    def __init__(self, *, width: int, hourglass: int) -> None:
        super().__init__()
        w8, w16, w32 = WIDTHS
        self.standardise, self.backbone = Standardise(), MobileNet()
        self.side16, self.side8 = conv(w16, width, size=1, relu=False), conv(w8, width, size=1, relu=False)
        self.merge16, self.context = Merge(w32, width), Residual(width)
        self.hourglass = Hourglass(width, w32, hourglass) if hourglass else nn.Identity()
        self.merge8 = Merge(width, width)
        self.part_head = nn.Conv2d(width, maps.PART_CHANNELS, 1)
        self.affinity_head = nn.Conv2d(width, maps.AFFINITY_CHANNELS, 1)
        start_quiet(self.part_head, slice(maps.HEAT, None, maps.PART_FIELDS))
        start_quiet(self.affinity_head, slice(0))

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """RGB (batch, rows, columns, 3) as floats from 0 to 255, to part and affinity maps, channels last."""
        x8, x16, x32 = self.backbone(self.standardise(image))
        x16 = self.hourglass(self.context(self.merge16(x32, self.side16(x16))))
        x8 = self.merge8(x16, self.side8(x8))
        return self.part_head(x8).permute(0, 2, 3, 1), self.affinity_head(x8).permute(0, 2, 3, 1)


class Standardise(nn.Module):
    """RGB, channels last, as ImageNet's networks take it."""

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor([123.7, 116.3, 103.5]), persistent=False)
        self.register_buffer("deviation", torch.tensor([58.4, 57.1, 57.4]), persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        return (image.permute(0, 3, 1, 2) - self.get_buffer("mean")[:, None, None]) / self.get_buffer("deviation")[
            :, None, None
        ]
