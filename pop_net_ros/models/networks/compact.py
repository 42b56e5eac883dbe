"""The shipped network: PoP-Net's heads and ORPM's maps on a small U-shaped trunk."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from pop_net_ros.models import maps
from pop_net_ros.models.networks.layers import Merge, Residual, conv, start_quiet
from pop_net_ros.sensors.encoding import INPUT_CHANNELS


class CompactNet(nn.Module):
    """`widths` are the channels at strides 4, 8, 16 and 32; `blocks`, the depth of the last three."""

    def __init__(self, *, widths: Sequence[int], blocks: Sequence[int], pose_width: int) -> None:
        super().__init__()
        w4, w8, w16, w32 = widths
        self.stem = nn.Sequential(nn.Conv2d(INPUT_CHANNELS, w4, 4, 4, bias=False), nn.BatchNorm2d(w4), nn.ReLU(True))
        self.stages = nn.ModuleList(
            nn.Sequential(conv(narrow, wide, stride=2), *(Residual(wide) for _ in range(count)))
            for narrow, wide, count in zip(widths[:-1], widths[1:], blocks, strict=True)
        )
        self.merge16 = Merge(w32, w16)
        self.merge8 = Merge(w16, w8)
        self.part_head = nn.Conv2d(w8, maps.PART_CHANNELS, 1)
        # As in PoP-Net, the global poses see what the part branches found.
        self.from_parts = conv(w8, w16, stride=2, relu=False)
        self.pose_trunk = nn.Sequential(conv(w16, w16), conv(w16, pose_width, size=1))
        self.pose_head = nn.Conv2d(pose_width, maps.POSE_CHANNELS, 1)
        start_quiet(self.part_head, slice(maps.HEAT, None, maps.PART_FIELDS))
        start_quiet(self.pose_head, slice(maps.PRESENCE, maps.PRESENCE + 1))

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """Encoded depth (batch, rows, columns, 4) as floats to part and pose maps, channels last."""
        x8 = self.stages[0](self.stem((image.permute(0, 3, 1, 2) - 128) / 128))
        x16 = self.stages[1](x8)
        x16 = self.merge16(self.stages[2](x16), x16)
        x8 = self.merge8(x16, x8)
        poses = self.pose_head(self.pose_trunk(torch.relu(self.from_parts(x8) + x16)))
        return self.part_head(x8).permute(0, 2, 3, 1), poses.permute(0, 2, 3, 1)
