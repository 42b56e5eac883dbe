"""The compact network: PoP-Net's heads and ORPM's pose-maps on a small U-shaped trunk."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from pop_net_ros.models.compact.encoding import INPUT_CHANNELS
from pop_net_ros.models.compact.layout import POSE_CHANNELS, PRESENCE
from pop_net_ros.models.layers.blocks import Merge, channels_first, channels_last, conv, downsample, start_quiet
from pop_net_ros.models.maps import HEAT_CHANNELS, PART_CHANNELS


class CompactNet(nn.Module):
    """`CompactFamily` describes the arguments. A number at the end of a name is a stride."""

    def __init__(self, *, widths: Sequence[int], blocks: Sequence[int], pose_width: int) -> None:
        super().__init__()
        width4, width8, width16, width32 = widths
        blocks8, blocks16, blocks32 = blocks
        self.stem = nn.Sequential(
            nn.Conv2d(INPUT_CHANNELS, width4, kernel_size=4, stride=4, bias=False),
            nn.BatchNorm2d(width4),
            nn.ReLU(inplace=True),
        )
        self.stages = nn.ModuleList(
            [
                downsample(width4, width8, blocks8),
                downsample(width8, width16, blocks16),
                downsample(width16, width32, blocks32),
            ]
        )
        self.merge16 = Merge(width32, width16)
        self.merge8 = Merge(width16, width8)
        self.part_head = nn.Conv2d(width8, PART_CHANNELS, 1)
        # As in PoP-Net, the global poses see what the part branches found.
        self.from_parts = conv(width8, width16, stride=2, relu=False)
        self.pose_trunk = nn.Sequential(conv(width16, width16), conv(width16, pose_width, size=1))
        self.pose_head = nn.Conv2d(pose_width, POSE_CHANNELS, 1)
        start_quiet(self.part_head, HEAT_CHANNELS)
        start_quiet(self.pose_head, slice(PRESENCE, PRESENCE + 1))

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """Encoded depth (batch, rows, columns, 4), as floats from 0 to 255, to part and pose maps, channels last."""
        x4 = self.stem((channels_first(image) - 128) / 128)
        x8 = self.stages[0](x4)
        x16 = self.stages[1](x8)
        x32 = self.stages[2](x16)
        x16 = self.merge16(x32, x16)
        x8 = self.merge8(x16, x8)
        poses = self.pose_head(self.pose_trunk(torch.relu(self.from_parts(x8) + x16)))
        return channels_last(self.part_head(x8)), channels_last(poses)
