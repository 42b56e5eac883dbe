"""What the second stage's network takes and gives: the contract between its training and its use."""

from dataclasses import dataclass
from typing import Any

from pydantic import PositiveInt

from pop_net_ros.core.skeleton import JOINT_COUNT

CROP_SIDE = 96  # pixels
CROP_CHANNELS = 4
CELL = 4  # pixels on a side of the finest map's cells
GRID_SIDE = CROP_SIDE // CELL

# The fields of each joint in the network's first output.
POSITION = slice(0, 3)  # metres in the crop's frame, from the point that it is aimed at
LOG_ERROR = 3  # of the metres within which nine such joints in ten lie
SHOWN = 4  # logit: the joint is in view, and nothing but its own body covers it
JOINT_FIELDS = 5

# Beside a crop, the network takes a draft. Its joints have the fields above, with SHOWN as a probability, and these.
EVIDENCE = 5  # from 0 to 1: how well the first stage saw the joint
PRESENCE = 6  # the first stage's confidence in the person, or 0 for no draft. From here on, all joints are alike
DISTANCE = 7  # metres to the point that the crop is aimed at
TANGENT = 8  # of half of the crop's angle
DRAFT_FIELDS = 9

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
