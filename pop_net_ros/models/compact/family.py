"""The `compact` kind of network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from pop_net_ros.models.compact.decoder import decode_compact, propose_compact
from pop_net_ros.models.compact.encoding import encode_depth
from pop_net_ros.models.compact.targets import compact_targets
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.pinhole import Pinhole

if TYPE_CHECKING:
    from torch import Tensor, nn


@dataclass(frozen=True)
class CompactFamily(Family):
    """Depth in; part maps at stride 8 and global poses at stride 16 out."""

    kind: Literal["compact"]
    widths: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]  # channels at strides 4, 8, 16 and 32
    blocks: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]  # residual blocks at strides 8, 16 and 32
    pose_width: PositiveInt  # channels before the global poses

    takes_color = False
    has_refiner = True

    def encode(self, image: np.ndarray) -> np.ndarray:
        return encode_depth(image)

    def preparation(self, view: CanonicalView) -> nn.Module:
        from pop_net_ros.models.compact.preparation import EncodeDepth

        return EncodeDepth()

    def build(self) -> nn.Module:
        from pop_net_ros.models.compact.network import CompactNet

        return CompactNet(widths=self.widths, blocks=self.blocks, pose_width=self.pose_width)

    def targets(self, example: Example) -> tuple[np.ndarray, ...]:
        return compact_targets(example)

    def losses(self, outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
        from pop_net_ros.models.compact.losses import compact_losses

        return compact_losses(outputs, targets)

    def decode(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
        return decode_compact(maps, depth, view, settings)

    def propose(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, least: float) -> Drafts:
        return propose_compact(maps, depth, view, settings, least)
