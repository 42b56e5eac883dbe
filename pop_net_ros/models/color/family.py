"""The `color` kind of network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from pop_net_ros.models.color.decoder import decode_color
from pop_net_ros.models.color.targets import color_targets
from pop_net_ros.models.decoding.poses import Drafts, Poses
from pop_net_ros.models.decoding.ranging import finish_with_depth
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.pinhole import Pinhole

if TYPE_CHECKING:
    from torch import Tensor, nn


@dataclass(frozen=True)
class ColorFamily(Family):
    """RGB in; part maps and affinity fields at stride 8 out."""

    kind: Literal["color"]
    width: PositiveInt  # channels after the trunk
    hourglass: NonNegativeInt = 0  # residual blocks in a further pass at stride 32; 0 for no such pass

    takes_color = True
    has_refiner = True

    def encode(self, image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(image)

    def preparation(self, view: CanonicalView) -> nn.Module:
        from pop_net_ros.models.layers.pictures import WarpPicture

        return WarpPicture(view)

    def build(self) -> nn.Module:
        from pop_net_ros.models.color.network import ColorNet

        return ColorNet(width=self.width, hourglass=self.hourglass)

    def targets(self, example: Example) -> tuple[np.ndarray, ...]:
        return color_targets(example)

    def losses(self, outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
        from pop_net_ros.models.color.losses import color_losses

        return color_losses(outputs, targets)

    def decode(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
        return decode_color(maps, view, settings)

    def finish(self, drafts: Drafts, depth: np.ndarray, view: Pinhole, settings: Settings) -> Poses:
        return finish_with_depth(drafts, depth, view, settings)
