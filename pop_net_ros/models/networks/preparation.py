"""A network's input, made on its own device. The CPU's engine has the same steps in `sensors`, without torch."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, grid_sample, max_pool2d

from pop_net_ros.sensors import encoding
from pop_net_ros.sensors.canonical import CanonicalView


class EncodeDepth(nn.Module):
    """`encode_depth` for a batch."""

    def __init__(self, _: CanonicalView) -> None:
        super().__init__()
        self.register_buffer("nearness", torch.tensor(encoding.NEARNESS).float())

    def forward(self, depth: Tensor) -> Tensor:
        millimetres, side = depth.int(), encoding.RELIEF_WINDOW
        z = ((millimetres - 1) & encoding.FAR).float()
        steps = torch.stack([z.diff(dim=2, append=z[:, :, -1:]), z.diff(dim=1, append=z[:, -1:])])
        slopes = 128.5 + 127 * steps / (steps.abs() + encoding.HALF_SLOPE)
        rise = z + max_pool2d(max_pool2d(-z, (1, side), 1, (0, side // 2)), (side, 1), 1, (side // 2, 0))
        relief = 255 * encoding.HALF_RELIEF / (rise + encoding.HALF_RELIEF) * (z < encoding.FAR)
        return torch.stack([self.get_buffer("nearness")[millimetres], *slopes, relief], dim=-1).floor()


class ToMetres(nn.Module):
    """The published PoP-Net's input."""

    def __init__(self, _: CanonicalView) -> None:
        super().__init__()

    def forward(self, depth: Tensor) -> Tensor:
        return depth.float()[..., None] / 1000


class WarpPicture(nn.Module):
    """`CanonicalView.warp_picture` for a batch."""

    def __init__(self, view: CanonicalView) -> None:
        super().__init__()
        self._block = 2**view.halvings
        covered = self._block * (np.array([view.camera.width, view.camera.height]) // self._block)
        self.register_buffer("grid", torch.tensor(2 * (view.source_pixels + 0.5) / covered - 1).float())

    def forward(self, pictures: Tensor) -> Tensor:
        small = avg_pool2d(pictures.permute(0, 3, 1, 2).float(), self._block)
        grid = self.get_buffer("grid").expand(len(pictures), -1, -1, -1)
        return grid_sample(small, grid, align_corners=False).permute(0, 2, 3, 1)


PREPARATIONS = {"compact": EncodeDepth, "popnet": ToMetres, "color": WarpPicture, "orpm": WarpPicture}
