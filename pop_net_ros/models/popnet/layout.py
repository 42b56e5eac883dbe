"""What the channels of the published PoP-Net's maps mean."""

import numpy as np

from pop_net_ros.core.skeleton import JOINT_COUNT

# The branches, at PART_STRIDE, have for each joint a part map's HEAT, SHIFT_X and SHIFT_Y, and then:
DEPTH = 3  # metres
BRANCH_FIELDS = 4

# The global poses have ANCHOR_FIELDS for each anchor box.
POSE_STRIDE = 16
ANCHORS = np.array([[96.0, 192.0], [48.0, 96.0]])  # width and height in pixels: a near person and a far one
PRESENCE = 0  # logit
BOX_CENTRE = slice(1, 3)  # x and y from the cell's centre, in cells
BOX_SIZE = slice(3, 5)  # the log of the width and of the height, over the anchor's
FIRST_JOINT = 5  # where the joints' fields start

# The fields of one joint.
JOINT_OFFSET = slice(0, 2)  # x and y from the cell's centre, in OFFSET_UNIT
JOINT_DEPTH = 2  # metres
COVERED = 3  # logit
JOINT_FIELDS = 4
OFFSET_UNIT = 32.0  # pixels

ANCHOR_FIELDS = FIRST_JOINT + JOINT_COUNT * JOINT_FIELDS


def joint_channels(field: int) -> list[int]:
    """Where one field of every joint lies among an anchor's fields."""
    return list(range(FIRST_JOINT + field, ANCHOR_FIELDS, JOINT_FIELDS))
