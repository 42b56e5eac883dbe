"""The first layers of a colour network."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, grid_sample

from pop_net_ros.models.layers.blocks import channels_first, channels_last
from pop_net_ros.sensors.canonical import CanonicalView

# Of ImageNet's red, green and blue, from 0 to 255.
_IMAGENET_MEAN = (123.7, 116.3, 103.5)
_IMAGENET_DEVIATION = (58.4, 57.1, 57.4)


class WarpPicture(nn.Module):
    """`CanonicalView.warp_picture` for a batch, on its own device."""

    grid: Tensor

    def __init__(self, view: CanonicalView) -> None:
        super().__init__()
        self._block = 2**view.halvings  # the side of the squares of pixels that are averaged first
        size = np.array([view.camera.width, view.camera.height])
        pooled_size = size - size % self._block
        # grid_sample's coordinates run from -1 to 1 between the image's outer edges.
        grid = 2 * (view.source_pixels + 0.5) / pooled_size - 1
        self.register_buffer("grid", torch.tensor(grid).float())

    def forward(self, pictures: Tensor) -> Tensor:
        """The camera's RGB (batch, rows, columns, 3) to the view's, as floats from 0 to 255."""
        pooled = avg_pool2d(channels_first(pictures).float(), self._block)
        grids = self.grid.expand(len(pictures), -1, -1, -1)
        return channels_last(grid_sample(pooled, grids, align_corners=False))


class Standardise(nn.Module):
    """Scales RGB as networks that were trained on ImageNet expect it."""

    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(_IMAGENET_MEAN).view(3, 1, 1), persistent=False)
        self.register_buffer("deviation", torch.tensor(_IMAGENET_DEVIATION).view(3, 1, 1), persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        """(batch, rows, columns, 3) from 0 to 255, to (batch, 3, rows, columns) of about unit size."""
        return (channels_first(image) - self.mean) / self.deviation
