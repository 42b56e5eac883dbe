"""The ORPM network as published (Mehta et al., 2018)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models import maps
from pop_net_ros.models.networks.color import Standardise
from pop_net_ros.models.networks.layers import Merge, Residual, conv, start_quiet
from pop_net_ros.models.networks.resnet import ResNet


class OrpmNet(nn.Module):
    """A ResNet-50 core to stride 16. `width` is the channels in each of the two streams."""

    def __init__(self, *, width: int) -> None:
        super().__init__()
        self.standardise, self.backbone = Standardise(), ResNet(3, (3, 4, 6), bottleneck=True)
        _, w4, w8, w16 = self.backbone.widths
        self.side8, self.merge8 = conv(w8, width, size=1, relu=False), Merge(w16, width)
        self.stream_2d = nn.Sequential(Residual(width), Residual(width))
        self.heat_head = nn.Conv2d(width, JOINT_COUNT, 1)
        self.affinity_head = nn.Conv2d(width, maps.AFFINITY_CHANNELS, 1)
        self.stream_3d = nn.Sequential(conv(w16 + width, width, size=1), Residual(width))
        self.side4, self.merge4 = conv(w4, width // 2, size=1, relu=False), Merge(width, width // 2)
        self.bone_head = nn.Conv2d(width // 2, 4 * JOINT_COUNT, 1)
        start_quiet(self.heat_head, slice(None))
        start_quiet(self.affinity_head, slice(0))
        start_quiet(self.bone_head, slice(3 * JOINT_COUNT, None))

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """RGB to heat and affinity at stride 8 and bones at stride 4. In training, the 3D stream's heat follows."""
        x4, x8, x16 = self.backbone(self.standardise(image))
        flat = self.stream_2d(self.merge8(x16, self.side8(x8)))
        deep = self.stream_3d(torch.cat([interpolate(x16, scale_factor=2.0), flat], dim=1))
        bones, fine_heat = self.bone_head(self.merge4(deep, self.side4(x4))).split(3 * JOINT_COUNT, dim=1)
        outputs = self.heat_head(flat), self.affinity_head(flat), bones, fine_heat
        return tuple(output.permute(0, 2, 3, 1) for output in outputs[: 4 if self.training else 3])
