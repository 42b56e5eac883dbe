"""The second stage's network.

A small U finds each joint in the crop, and a perceptron makes a body of them. Neither is shown the first stage's draft,
which they would only learn to copy. A last small part then weighs their opinion against that draft.
"""

import torch
from torch import Tensor, nn

from pop_net_ros.core.skeleton import JOINT_COUNT, MIRRORED
from pop_net_ros.models.layers.blocks import Merge, Residual, conv
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.layout import CELL, CROP_CHANNELS, GRID_SIDE, SecondStageShape

_CONTEXT_CHANNELS = 24  # for each of the coarsest cells, into and out of the layer that sees them all
_JOINT_WIDTH = 48
# Of `_Body`'s fields. A small gain keeps the optimiser's steps from shaking an offset.
_GAINS = (0.1, 0.1, 0.1, 0.5, 1.0)
_FUSION_JOINT_WIDTH, _FUSION_BODY_WIDTH = 32, 80
_DISAGREEMENT = 0.2  # metres: the unit in which the two opinions' difference is told
_MOVE_GAIN, _ERROR_GAIN = 0.05, 0.5  # likewise, of the fusion's changes
_SHARPENING = 2.0  # of the heat before pooling: between two places for a joint, take the likelier and not the middle


def cell_centres() -> Tensor:
    """(GRID_SIDE,) along either axis of a crop, from -1 to 1 between its edges."""
    return (2 * torch.arange(GRID_SIDE) + 1) / GRID_SIDE - 1


class SecondStageNet(nn.Module):
    """Takes crops (batch, CROP_SIDE, CROP_SIDE, 4) and their drafts (batch, 21, DRAFT_FIELDS), as floats."""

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
        self.fusion = _Fusion(shape.body_width)
        y, x = torch.cartesian_prod(cell_centres(), cell_centres()).T
        self.register_buffer("cells", torch.stack([x, y], dim=1), persistent=False)

    def forward(self, crops: Tensor, drafts: Tensor) -> tuple[Tensor, ...]:
        """A batch of each of `OUTPUT_SHAPES`.

        In training, the joints and the verdict from the crop alone follow, and each joint's heat (batch, 21, cells).
        """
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
        fields, own_verdict, body = self.body(features, places.to(features.dtype), summary)
        own_joints = _in_metres(places, fields.float(), drafts.float())
        joints, verdict = self.fusion(own_joints.detach(), own_verdict.detach(), body.detach(), drafts.float())
        mask = self.mask_head(x4).permute(0, 2, 3, 1)
        return (joints, verdict, mask, own_joints, own_verdict, heat) if self.training else (joints, verdict, mask)


def _in_metres(places: Tensor, fields: Tensor, drafts: Tensor) -> Tensor:
    """Joints as the layout has them, from their places in the crop (batch, 21, 2) and `_Body`'s fields."""
    sideways, depth, error_and_shown = fields.split([2, 1, 2], dim=-1)
    half_width = _field(drafts, layout.TANGENT) * (_field(drafts, layout.DISTANCE) + depth)
    return torch.cat([places * half_width + sideways, depth, error_and_shown], dim=-1)


def _field(joints: Tensor, index: int) -> Tensor:
    return joints[..., index : index + 1]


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

    def forward(self, features: Tensor, places: Tensor, summary: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each joint's fields (batch, 21, 5), the verdict (batch, 1), and what was made of the body (batch, width).

        The fields are metres sideways from the ray through the joint's place (2), its depth, LOG_ERROR and SHOWN.
        """
        joints = self.describe(features)
        body = self.gather(joints.relu().flatten(1)) + self.locate(4 * places.flatten(1)) + summary
        body = body + self.think(body)
        joints = torch.relu(joints + self.scatter(body).view(-1, JOINT_COUNT, _JOINT_WIDTH))
        own = (joints.transpose(0, 1) @ self.joint_head).transpose(0, 1)
        shared = self.body_head(body).view(-1, JOINT_COUNT, len(_GAINS))
        return (own + shared) * self.get_buffer("gains"), self.verdict_head(body), body


class _Fusion(nn.Module):
    """Moves each joint toward its draft as far as the draft deserves, and revises the errors and the verdict."""

    def __init__(self, body_width: int) -> None:
        super().__init__()
        flat = JOINT_COUNT * _FUSION_JOINT_WIDTH
        self.describe = nn.Linear(18, _FUSION_JOINT_WIDTH)  # as many as `_compare` gives
        self.gather = _Dense(flat + body_width, _FUSION_BODY_WIDTH)
        self.scatter = nn.Linear(_FUSION_BODY_WIDTH, flat)
        self.joint_head = nn.Linear(_FUSION_JOINT_WIDTH, 7)  # as many as `forward` splits
        self.verdict_head = nn.Linear(_FUSION_BODY_WIDTH, 1)
        nn.init.zeros_(self.joint_head.weight)
        nn.init.zeros_(self.verdict_head.weight)
        self.register_buffer("twins", torch.tensor(MIRRORED), persistent=False)

    def forward(self, own: Tensor, verdict: Tensor, body: Tensor, drafts: Tensor) -> tuple[Tensor, Tensor]:
        """The joints and the verdict, from those that the crop alone gave."""
        drafted = (_field(drafts, layout.PRESENCE) > 0).float()
        to_draft = drafted * (drafts[..., layout.POSITION] - own[..., layout.POSITION])
        joints = self.describe(self._compare(own, verdict, drafts, to_draft).to(body.dtype))
        whole = self.gather(torch.cat([joints.relu().flatten(1), body], dim=1))
        joints = torch.relu(joints + self.scatter(whole).view(-1, JOINT_COUNT, _FUSION_JOINT_WIDTH))
        revisions = self.joint_head(joints).float()
        trust_across, trust_in_depth, move, error_change, shown_change = revisions.split([1, 1, 3, 1, 1], dim=-1)

        # Untrained, it weighs the two by their precisions.
        by_precision = 2 * (_field(own, layout.LOG_ERROR) - _field(drafts, layout.LOG_ERROR))
        trust = torch.sigmoid(by_precision + torch.cat([trust_across, trust_across, trust_in_depth], dim=-1))
        changes = torch.cat([trust * to_draft + _MOVE_GAIN * move, _ERROR_GAIN * error_change, shown_change], dim=-1)
        return own + changes, verdict + self.verdict_head(whole)

    def _compare(self, own: Tensor, verdict: Tensor, drafts: Tensor, to_draft: Tensor) -> Tensor:
        """Features (batch, 21, 18) of about unit size. They show when a draft has left and right the other way."""
        to_twin = drafts[..., layout.POSITION].index_select(1, self.get_buffer("twins")) - own[..., layout.POSITION]
        log_distance = (to_draft.square().sum(dim=-1, keepdim=True) + 0.02**2).log() / 2
        features = [  # the factors and offsets only bring each near zero mean and unit size
            (to_draft / _DISAGREEMENT).clamp(-3, 3),
            (to_twin / _DISAGREEMENT).clamp(-3, 3),
            2 * own[..., layout.POSITION],
            log_distance + 2,
            _field(own, layout.LOG_ERROR) + 1.5,
            _field(own, layout.SHOWN) / 3,
            _field(drafts, layout.LOG_ERROR) + 1.5,
            2 * _field(drafts, layout.SHOWN) - 1,
            3 * _field(drafts, layout.EVIDENCE) - 1,
            4 * _field(drafts, layout.PRESENCE) - 2,
            _field(drafts, layout.DISTANCE).log(),
            verdict[:, None].float().expand(-1, JOINT_COUNT, -1) / 3,
        ]
        return torch.cat(features, dim=-1)


class _Dense(nn.Sequential):
    """A dense layer with batch norm and ReLU.

    It is a convolution of one pixel, because OpenVINO 2026.5 crashes on, or miscompiles, a chain of linear layers.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(*conv(inputs, outputs, size=1))

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x[..., None, None]).flatten(1)
