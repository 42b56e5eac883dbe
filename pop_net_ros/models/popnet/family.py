"""The `popnet` kind of network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import PositiveInt

from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.popnet.decoder import decode_popnet
from pop_net_ros.models.popnet.targets import popnet_targets
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.pinhole import Pinhole

if TYPE_CHECKING:
    from torch import Tensor, nn


@dataclass(frozen=True)
class PopNetFamily(Family):
    """Depth in metres in; three branches at stride 8 and anchored global poses at stride 16 out."""

    kind: Literal["popnet"]
    width: PositiveInt  # channels in a branch

    takes_color = False
    has_refiner = False

    def encode(self, image: np.ndarray) -> np.ndarray:
        return image[..., None] * np.float32(0.001)  # millimetres to metres

    def preparation(self, view: CanonicalView) -> nn.Module:
        from pop_net_ros.models.popnet.network import ToMetres

        return ToMetres()

    def build(self) -> nn.Module:
        from pop_net_ros.models.popnet.network import PopNet

        return PopNet(width=self.width)

    def targets(self, example: Example) -> tuple[np.ndarray, ...]:
        return popnet_targets(example)

    def losses(self, outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
        from pop_net_ros.models.popnet.losses import popnet_losses

        return popnet_losses(outputs, targets)

    def decode(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
        return decode_popnet(maps, view, settings)
