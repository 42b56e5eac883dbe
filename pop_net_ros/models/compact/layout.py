"""What the channels of the compact network's pose map mean. Its part maps are described in `models/maps.py`.

Each cell on a person's trunk holds their whole pose: two channels for the person, then JOINT_FIELDS for each joint.
"""

from pop_net_ros.core.skeleton import JOINT_COUNT

POSE_STRIDE = 16

PRESENCE = 0  # logit: somebody's trunk is here
RANGE = 1  # the log of the torso's depth over TYPICAL_RANGE
FIRST_JOINT = 2  # where the joints' fields start

# The fields of one joint.
OFFSET_X = 0  # the sheared vector to the joint from the point at that depth on the line of sight, in OFFSET_UNIT
OFFSET_Y = 1
OFFSET_Z = 2
SHOWN = 3  # logit: the joint is in view, and nothing but its own body covers it
SPREAD = 4  # the log of the offset's expected error, in SPREAD_UNIT
JOINT_FIELDS = 5
OFFSET_FIELDS = slice(OFFSET_X, OFFSET_Z + 1)

POSE_CHANNELS = FIRST_JOINT + JOINT_COUNT * JOINT_FIELDS

OFFSET_UNIT = 0.4  # metres
SPREAD_UNIT = 0.1  # metres
MIN_LOG_SPREAD = -2  # 1.4 cm
MAX_LOG_SPREAD = 3  # 2 m
