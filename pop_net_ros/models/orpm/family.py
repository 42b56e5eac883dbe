"""The `orpm` kind of network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from pydantic import PositiveInt

from pop_net_ros.models.decoding.poses import Drafts, Poses
from pop_net_ros.models.decoding.ranging import finish_with_depth
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.family import Family
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.orpm.decoder import decode_orpm
from pop_net_ros.models.orpm.targets import orpm_targets
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.pinhole import Pinhole

if TYPE_CHECKING:
    from torch import Tensor, nn


@dataclass(frozen=True)
class OrpmFamily(Family):
    """RGB in; heat and affinity fields at stride 8 and pose-maps at stride 4 out."""

    kind: Literal["orpm"]
    width: PositiveInt  # channels in each of the two streams

    takes_color = True
    has_refiner = False

    def encode(self, image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(image)

    def preparation(self, view: CanonicalView) -> nn.Module:
        from pop_net_ros.models.layers.pictures import WarpPicture

        return WarpPicture(view)

    def build(self) -> nn.Module:
        from pop_net_ros.models.orpm.network import OrpmNet

        return OrpmNet(width=self.width)

    def targets(self, example: Example) -> tuple[np.ndarray, ...]:
        return orpm_targets(example)

    def losses(self, outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
        from pop_net_ros.models.orpm.losses import orpm_losses

        return orpm_losses(outputs, targets)

    def decode(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
        return decode_orpm(maps, view, settings)

    def finish(self, drafts: Drafts, depth: np.ndarray, view: Pinhole, settings: Settings) -> Poses:
        return finish_with_depth(drafts, depth, view, settings)
