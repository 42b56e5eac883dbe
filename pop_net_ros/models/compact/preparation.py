"""The compact network's input, made on its own device. `encoding.py` has the same steps without torch."""

import torch
from torch import Tensor, nn
from torch.nn.functional import max_pool2d

from pop_net_ros.models.compact.encoding import FAR, HALF_RELIEF, HALF_SLOPE, NEARNESS, RELIEF_WINDOW


class EncodeDepth(nn.Module):
    """`encode_depth` for a batch."""

    nearness: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("nearness", torch.tensor(NEARNESS).float())

    def forward(self, depth: Tensor) -> Tensor:
        """Millimetres (batch, rows, columns) to (batch, rows, columns, 4), as whole floats from 0 to 255."""
        millimetres = depth.int()
        z = ((millimetres - 1) & FAR).float()  # a hole wraps around to FAR
        slope_x = _slope(z.diff(dim=2, append=z[:, :, -1:]))
        slope_y = _slope(z.diff(dim=1, append=z[:, -1:]))
        rise = z - _nearest_in_window(z)
        relief = torch.where(z < FAR, 255 * HALF_RELIEF / (rise + HALF_RELIEF), 0)
        return torch.stack([self.nearness[millimetres], slope_x, slope_y, relief], dim=-1).floor()


def _slope(step: Tensor) -> Tensor:
    return 128.5 + 127 * step / (step.abs() + HALF_SLOPE)


def _nearest_in_window(z: Tensor) -> Tensor:
    """A minimum filter, along the rows and then along the columns."""
    margin = RELIEF_WINDOW // 2
    along_rows = max_pool2d(-z, (1, RELIEF_WINDOW), stride=1, padding=(0, margin))
    return -max_pool2d(along_rows, (RELIEF_WINDOW, 1), stride=1, padding=(margin, 0))
