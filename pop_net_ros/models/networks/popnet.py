"""PoP-Net as published (Guo et al., 2022): section A of its supplement."""

import torch
from torch import Tensor, nn

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models import maps
from pop_net_ros.models.networks.layers import conv, start_quiet
from pop_net_ros.models.networks.resnet import ResNet

_FARTHEST = 6.0  # metres
_BRANCHES = {"heat": JOINT_COUNT + 1, "shift": 2 * JOINT_COUNT, "depth": JOINT_COUNT}


class _Branch(nn.Module):
    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(inputs, width), *(conv(width, width) for _ in range(3)))
        self.head = nn.Conv2d(width, outputs, 3, padding=1)
        start_quiet(self.head, slice(JOINT_COUNT if outputs == _BRANCHES["heat"] else 0))

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


class PopNet(nn.Module):
    """`width` is the channels in a branch. The supplement gives only the total cost, 6.2 GMAC at 224 x 224."""

    def __init__(self, *, width: int) -> None:
        super().__init__()
        self.backbone = ResNet(1, (3, 4), bottleneck=False)
        features = self.backbone.widths[-1]
        joined = features + sum(_BRANCHES.values())
        self.stages = nn.ModuleList(
            nn.ModuleList(_Branch(inputs, width, outputs) for outputs in _BRANCHES.values())
            for inputs in (features, joined)
        )
        self.pose_trunk = nn.Sequential(conv(joined, 256), nn.MaxPool2d(2), conv(256, 256), conv(256, 256))
        self.pose_head = nn.Conv2d(256, len(maps.ANCHORS) * maps.ANCHOR_FIELDS, 3, padding=1)
        start_quiet(self.pose_head, slice(maps.PRESENCE, None, maps.ANCHOR_FIELDS))
        typical = torch.zeros(len(maps.ANCHORS), maps.ANCHOR_FIELDS)
        typical[:, maps.ANCHOR_JOINTS + 2 :: 4] = maps.TYPICAL_RANGE
        self.register_buffer("typical", typical.flatten(), persistent=False)

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """Metres (batch, rows, columns, 1) to the last stage's branches and the global poses.

        In training, the first stage's branches and both stages' background heat follow.
        """
        joined = features = self.backbone((image.permute(0, 3, 1, 2).clamp(max=_FARTHEST) - 3) / 2)[-1]
        parts, backgrounds = [], []
        for branches in self.stages:
            heat, shift, depth = (branch(joined) for branch in branches.children())
            joined = torch.cat([features, heat.sigmoid(), shift, depth], dim=1)
            fields = heat[:, :-1], *shift.chunk(2, dim=1), depth + maps.TYPICAL_RANGE
            parts.append(torch.stack(fields, dim=2).flatten(1, 2).permute(0, 2, 3, 1))
            backgrounds.append(heat[:, -1])
        poses = self.pose_head(self.pose_trunk(joined)).permute(0, 2, 3, 1) + self.get_buffer("typical")
        return (parts[1], poses, parts[0], *backgrounds[::-1]) if self.training else (parts[1], poses)
