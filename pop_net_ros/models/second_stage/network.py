"""The second stage's network: a small U that finds each joint, and a perceptron that makes a body of them."""

import torch
from torch import Tensor, nn

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.layers.blocks import Merge, Residual, conv
from pop_net_ros.models.second_stage.layout import CELL, CROP_CHANNELS, GRID_SIDE, SecondStageShape

_CONTEXT_CHANNELS = 24  # for each of the coarsest cells, into and out of the layer that sees them all
_JOINT_WIDTH = 48
# Of the fields after a joint's place. A small gain keeps the optimiser's steps from shaking an offset.
_GAINS = (0.1, 0.1, 0.1, 0.5, 1.0)
_SHARPENING = 2.0  # of the heat before pooling: between two places for a joint, take the likelier and not the middle


def cell_centres() -> Tensor:
    """(GRID_SIDE,) along either axis of a crop, from -1 to 1 between its edges."""
    return (2 * torch.arange(GRID_SIDE) + 1) / GRID_SIDE - 1


class SecondStageNet(nn.Module):
    """Takes encoded crops (batch, CROP_SIDE, CROP_SIDE, 4) as floats."""

    def __init__(self, shape: SecondStageShape) -> None:
        super().__init__()
        w4, w8, w16 = shape.widths
        self.stem = nn.Sequential(nn.Conv2d(CROP_CHANNELS, w4, CELL, CELL, bias=False), nn.BatchNorm2d(w4), nn.ReLU())
        self.down8 = conv(w4, w8, stride=2)
        # Convolutions cannot tell where they are, and the person who is meant is the one in the middle.
        self.position_bias = nn.Parameter(0.1 * torch.randn(1, GRID_SIDE // 2, GRID_SIDE // 2, w8))
        self.stage8 = nn.Sequential(Residual(w8), Residual(w8))
        self.stage16 = nn.Sequential(conv(w8, w16, stride=2), Residual(w16))
        self.context = _Context(w16, shape.body_width)
        self.after_context = Residual(w16)
        self.merge8 = Merge(w16, w8)
        self.after_merge = Residual(w8)
        self.merge4 = Merge(w8, w4)
        self.heat_head = nn.Conv2d(w4, JOINT_COUNT, 1, bias=False)
        self.mask_head = nn.Conv2d(w4, CELL * CELL, 1)
        self.body = _Body(w4, shape.body_width)
        self.register_buffer("cells", torch.cartesian_prod(cell_centres(), cell_centres()).flip(1), persistent=False)

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """A batch of each of `OUTPUT_SHAPES`. In training, each joint's heat (batch, 21, cells) follows."""
        x4 = self.stem((crops.permute(0, 3, 1, 2) - 128) / 128)
        x8 = self.down8(x4)
        x8 = self.stage8(x8 + self.position_bias.permute(0, 3, 1, 2).to(x8.dtype))
        x16, summary = self.context(self.stage16(x8))
        x8 = self.after_merge(self.merge8(self.after_context(x16), x8))
        x4 = self.merge4(x8, x4)

        heat = self.heat_head(x4).flatten(2).float()
        attention = (_SHARPENING * heat).softmax(dim=-1)
        features = attention.to(x4.dtype) @ x4.permute(0, 2, 3, 1).flatten(1, 2)
        with torch.autocast(crops.device.type, enabled=False):  # bfloat16 would round a place by centimetres
            places = attention @ self.get_buffer("cells").float()
        fields, verdict = self.body(features, places.to(features.dtype), summary)
        joints = torch.cat([places, fields.float()], dim=-1)
        mask = self.mask_head(x4).permute(0, 2, 3, 1)
        return (joints, verdict, mask, heat) if self.training else (joints, verdict, mask)


class _Context(nn.Module):
    """Lets every one of the coarsest cells see all the others."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        flat = _CONTEXT_CHANNELS * (GRID_SIDE // 4) ** 2
        self.narrow = conv(channels, _CONTEXT_CHANNELS, size=1)
        self.gather = _Dense(flat, width)
        self.scatter = nn.Linear(width, flat)
        self.widen = conv(_CONTEXT_CHANNELS, channels, size=1, relu=False)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The map with the context added, and the summary (batch, width) that the context was made from."""
        narrow = self.narrow(x).permute(0, 2, 3, 1)
        summary = self.gather(narrow.flatten(1))
        context = self.scatter(summary).view(-1, GRID_SIDE // 4, GRID_SIDE // 4, _CONTEXT_CHANNELS)
        return torch.relu(x + self.widen(context.permute(0, 3, 1, 2))), summary


class _Body(nn.Module):
    """From what was found of each joint to the whole pose, hidden joints included, and the verdict."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.describe = nn.Linear(channels, _JOINT_WIDTH)
        self.locate = nn.Linear(2 * JOINT_COUNT, width)
        self.gather = _Dense(JOINT_COUNT * _JOINT_WIDTH, width)
        self.think = nn.Sequential(_Dense(width, width), _Dense(width, width))
        self.scatter = nn.Linear(width, JOINT_COUNT * _JOINT_WIDTH)
        self.joint_head = nn.Parameter(0.01 * torch.randn(JOINT_COUNT, _JOINT_WIDTH, len(_GAINS)))
        self.body_head = nn.Linear(width, JOINT_COUNT * (len(_GAINS)))
        self.verdict_head = nn.Linear(width, 1)
        nn.init.zeros_(self.body_head.weight)
        self.register_buffer("gains", torch.tensor(_GAINS), persistent=False)

    def forward(self, features: Tensor, places: Tensor, summary: Tensor) -> tuple[Tensor, Tensor]:
        joints = self.describe(features)
        body = self.gather(joints.relu().flatten(1)) + self.locate(4 * places.flatten(1)) + summary
        body = body + self.think(body)
        joints = torch.relu(joints + self.scatter(body).view(-1, JOINT_COUNT, _JOINT_WIDTH))
        own = (joints.transpose(0, 1) @ self.joint_head).transpose(0, 1)
        shared = self.body_head(body).view(-1, JOINT_COUNT, len(_GAINS))
        return (own + shared) * self.get_buffer("gains"), self.verdict_head(body)


class _Dense(nn.Sequential):
    """A dense layer with batch norm and ReLU.

    It is a convolution of one pixel, because OpenVINO 2026.5 crashes on, or miscompiles, a chain of linear layers.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(*conv(inputs, outputs, size=1))

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x[..., None, None]).flatten(1)
