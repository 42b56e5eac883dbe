"""What the second stage's network takes and gives: the contract between its training and its use."""

from dataclasses import dataclass
from typing import Any

from pydantic import PositiveInt

from pop_net_ros.core.skeleton import JOINT_COUNT

CROP_SIDE = 96  # pixels
CROP_CHANNELS = 4
CELL = 4  # pixels on a side of the finest map's cells
GRID_SIDE = CROP_SIDE // CELL

# The fields of each joint in the network's first output. All are in the crop's frame.
PLACE = slice(0, 2)  # x and y in the crop, from -1 to 1 between its edges
SIDEWAYS = slice(2, 4)  # metres from the ray through that place
DEPTH = slice(4, 5)  # metres beyond the point that the crop is aimed at
LOG_ERROR = 5  # of the metres within which nine such joints in ten lie
SHOWN = 6  # logit: the joint is in view, and nothing but its own body covers it
JOINT_FIELDS = 7

# For one crop: the joints, the logit of "a person", and the logits of their mask, cell by cell.
OUTPUT_SHAPES = ((JOINT_COUNT, JOINT_FIELDS), (1,), (GRID_SIDE, GRID_SIDE, CELL * CELL))


@dataclass(frozen=True)
class SecondStageShape:
    """The network's size, as recipes and model folders state it."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    widths: tuple[PositiveInt, PositiveInt, PositiveInt]  # channels at strides 4, 8 and 16
    body_width: PositiveInt  # of the layers that see the whole body at once


def mask_pixels(cells: Any) -> Any:
    """The network's masks as images (crops, CROP_SIDE, CROP_SIDE). The arrays are NumPy's or torch's."""
    return cells.reshape(-1, GRID_SIDE, GRID_SIDE, CELL, CELL).swapaxes(2, 3).reshape(-1, CROP_SIDE, CROP_SIDE)


def joint_positions(fields: Any, distances: Any, tangents: Any) -> tuple[Any, Any]:
    """Where the joints are in each crop's frame. The arrays are NumPy's or torch's.

    Args:
        fields: (crops, 21, JOINT_FIELDS), the network's first output.
        distances: (crops,) metres to the point that each crop is aimed at.
        tangents: (crops,) of half of each crop's angle.

    Returns:
        x and y (crops, 21, 2), and z (crops, 21, 1), in metres.
    """
    z = distances[:, None, None] + fields[..., DEPTH]
    return fields[..., PLACE] * tangents[:, None, None] * z + fields[..., SIDEWAYS], z
