"""PoP-Net as published (Guo et al., 2022): section A of its supplement."""

import torch
from torch import Tensor, nn

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.layers.blocks import channels_first, channels_last, conv, start_quiet
from pop_net_ros.models.layers.resnet import ResNet
from pop_net_ros.models.maps import TYPICAL_RANGE
from pop_net_ros.models.popnet import layout

# Metres. The input is cut off and then standardised with these.
_FARTHEST = 6.0
_MEAN_DEPTH = 3
_DEPTH_DEVIATION = 2

_HEAT_CHANNELS = JOINT_COUNT + 1  # the last is the background's
_SHIFT_CHANNELS = 2 * JOINT_COUNT  # every joint's x, and then every joint's y
_DEPTH_CHANNELS = JOINT_COUNT
_POSE_WIDTH = 256


class ToMetres(nn.Module):
    """Makes the network's input on its own device."""

    def forward(self, depth: Tensor) -> Tensor:
        """Millimetres (batch, rows, columns) to metres (batch, rows, columns, 1)."""
        return depth.float()[..., None] / 1000


class _Branch(nn.Module):
    """Four convolutions and a head."""

    def __init__(self, inputs: int, width: int, outputs: int, *, rare_channels: slice | None = None) -> None:
        super().__init__()
        self.body = nn.Sequential(conv(inputs, width), conv(width, width), conv(width, width), conv(width, width))
        self.head = nn.Conv2d(width, outputs, 3, padding=1)
        start_quiet(self.head, rare_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.body(x))


class _Stage(nn.ModuleList):
    """The heat, shift and depth branches, side by side."""

    def __init__(self, inputs: int, width: int) -> None:
        heat = _Branch(inputs, width, _HEAT_CHANNELS, rare_channels=slice(JOINT_COUNT))
        shift = _Branch(inputs, width, _SHIFT_CHANNELS)
        depth = _Branch(inputs, width, _DEPTH_CHANNELS)
        super().__init__([heat, shift, depth])

    def forward(self, x: Tensor, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The next stage's input, the branches as `layout.py` has them, and the logit of the background's heat."""
        heat, shift, depth = (branch(x) for branch in self)
        joined = torch.cat([features, heat.sigmoid(), shift, depth], dim=1)
        shift_x, shift_y = shift.chunk(2, dim=1)
        by_joint = torch.stack([heat[:, :JOINT_COUNT], shift_x, shift_y, depth + TYPICAL_RANGE], dim=2)
        return joined, channels_last(by_joint.flatten(1, 2)), heat[:, JOINT_COUNT]


class PopNet(nn.Module):
    """`width` is the channels in a branch. The supplement gives only the total cost, 6.2 GMAC at 224 x 224."""

    typical_poses: Tensor

    def __init__(self, *, width: int) -> None:
        super().__init__()
        self.backbone = ResNet(1, (3, 4), bottleneck=False)
        feature_channels = self.backbone.widths[-1]
        joined_channels = feature_channels + _HEAT_CHANNELS + _SHIFT_CHANNELS + _DEPTH_CHANNELS
        self.stages = nn.ModuleList([_Stage(feature_channels, width), _Stage(joined_channels, width)])
        self.pose_trunk = nn.Sequential(
            conv(joined_channels, _POSE_WIDTH),
            nn.MaxPool2d(2),
            conv(_POSE_WIDTH, _POSE_WIDTH),
            conv(_POSE_WIDTH, _POSE_WIDTH),
        )
        self.pose_head = nn.Conv2d(_POSE_WIDTH, len(layout.ANCHORS) * layout.ANCHOR_FIELDS, 3, padding=1)
        start_quiet(self.pose_head, slice(layout.PRESENCE, None, layout.ANCHOR_FIELDS))
        # The head learns each joint's depth as a difference from a typical one.
        typical_poses = torch.zeros(len(layout.ANCHORS), layout.ANCHOR_FIELDS)
        typical_poses[:, layout.joint_channels(layout.JOINT_DEPTH)] = TYPICAL_RANGE
        self.register_buffer("typical_poses", typical_poses.flatten(), persistent=False)

    def forward(self, image: Tensor) -> tuple[Tensor, ...]:
        """Metres (batch, rows, columns, 1) to the last stage's branches and the global poses, channels last.

        In training, the first stage's branches follow, and then the last and the first stage's background heat.
        """
        standardised = (channels_first(image).clamp(max=_FARTHEST) - _MEAN_DEPTH) / _DEPTH_DEVIATION
        features = self.backbone(standardised)[-1]
        first_stage, last_stage = self.stages
        joined, first_branches, first_background = first_stage(features, features)
        joined, last_branches, last_background = last_stage(joined, features)
        poses = channels_last(self.pose_head(self.pose_trunk(joined))) + self.typical_poses
        if self.training:
            return last_branches, poses, first_branches, last_background, first_background
        return last_branches, poses
