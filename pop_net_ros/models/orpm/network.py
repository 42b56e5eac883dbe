"""The ORPM network as published (Mehta et al., 2018)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.layers.blocks import Merge, Residual, channels_last, conv, start_quiet
from pop_net_ros.models.layers.pictures import Standardise
from pop_net_ros.models.layers.resnet import ResNet
from pop_net_ros.models.maps import AFFINITY_CHANNELS

_BONE_CHANNELS = 3 * JOINT_COUNT


class OrpmNet(nn.Module):
    """A ResNet-50 to stride 16, then a 2D and a 3D stream of `width` channels. A number in a name is a stride."""

    def __init__(self, *, width: int) -> None:
        super().__init__()
        self.standardise = Standardise()
        self.backbone = ResNet(3, (3, 4, 6), bottleneck=True)
        width4, width8, width16 = self.backbone.widths

        self.side8 = conv(width8, width, size=1, relu=False)
        self.merge8 = Merge(width16, width)
        self.stream_2d = nn.Sequential(Residual(width), Residual(width))
        self.heat_head = nn.Conv2d(width, JOINT_COUNT, 1)
        self.affinity_head = nn.Conv2d(width, AFFINITY_CHANNELS, 1)

        self.stream_3d = nn.Sequential(conv(width16 + width, width, size=1), Residual(width))
        self.side4 = conv(width4, width // 2, size=1, relu=False)
        self.merge4 = Merge(width, width // 2)
        self.bone_head = nn.Conv2d(width // 2, _BONE_CHANNELS + JOINT_COUNT, 1)  # the bones, and then heat again

        start_quiet(self.heat_head, slice(None))
        start_quiet(self.affinity_head)
        start_quiet(self.bone_head, slice(_BONE_CHANNELS, None))

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """RGB (batch, rows, columns, 3) to the logits of heat and the affinity at stride 8, and the bones at stride 4.

        In training, the 3D stream's heat follows. All are channels last.
        """
        x4, x8, x16 = self.backbone(self.standardise(image))
        features_2d = self.stream_2d(self.merge8(x16, self.side8(x8)))
        features_3d = self.stream_3d(torch.cat([interpolate(x16, scale_factor=2.0), features_2d], dim=1))
        features_3d = self.merge4(features_3d, self.side4(x4))
        bones, fine_heat = self.bone_head(features_3d).split(_BONE_CHANNELS, dim=1)
        outputs = [self.heat_head(features_2d), self.affinity_head(features_2d), bones]
        if self.training:
            outputs.append(fine_heat)
        return tuple(channels_last(output) for output in outputs)
