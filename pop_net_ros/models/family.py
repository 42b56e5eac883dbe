"""What a kind of network must provide."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

import numpy as np
from pydantic import ConfigDict

from pop_net_ros.models.decoding.poses import Drafts, Poses, confident_poses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import Maps
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.pinhole import Pinhole

if TYPE_CHECKING:
    from torch import Tensor, nn


class Family(ABC):
    """A kind of network: how it is fed, built, taught and decoded.

    A subclass is a frozen dataclass. Its fields are the `network:` section of a recipe or of `model.yaml`: a literal
    `kind`, and the network's sizes.

    A robot without a GPU has no torch. So `build`, `preparation` and `losses` import it only when they are called.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")

    takes_color: ClassVar[bool]  # whether its images are RGB, and not depth
    has_refiner: ClassVar[bool]  # whether its drafts can be refined; see `decoding/refinement.py`

    @abstractmethod
    def encode(self, image: np.ndarray) -> np.ndarray:
        """The network's input (rows, columns, channels), from a canonical image of uint16 millimetres or uint8 RGB."""

    @abstractmethod
    def preparation(self, view: CanonicalView) -> nn.Module:
        """A torch module that makes the same input from a batch of `Detector.infer`'s images, on their device."""

    @abstractmethod
    def build(self) -> nn.Module:
        """The network, with random weights. It takes a batch of inputs and gives a tuple of maps, channels last."""

    @abstractmethod
    def targets(self, example: Example) -> tuple[np.ndarray, ...]:
        """The maps that a perfect network would give for an example, and how much each cell matters."""

    @abstractmethod
    def losses(self, outputs: Sequence[Tensor], targets: Sequence[Tensor]) -> dict[str, Tensor]:
        """Named scalars whose sum training minimises, from a batch of the network's outputs and one of `targets`."""

    @abstractmethod
    def decode(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings) -> Drafts:
        """Everybody whom one image's maps show, in the view's frame.

        Args:
            maps: The network's outputs for the image.
            depth: (rows, columns) uint16 millimetres in the same view. A colour network may get `NO_DEPTH`.
            view: The canonical view's camera.
            settings: The thresholds.
        """

    def propose(self, maps: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, least: float) -> Drafts:
        """As `decode`, but everybody whose presence is at least `least`, for a second stage to judge."""
        return self.decode(maps, depth, view, settings._replace(min_confidence=least))

    def finish(self, drafts: Drafts, depth: np.ndarray, view: Pinhole, settings: Settings) -> Poses:
        """The people to report, in the view's frame, from drafts that may have been refined since `decode`."""
        return confident_poses(drafts, settings)
