"""The units that a depth image may be in, as the metres that a value of 1 stands for."""

MILLIMETRE = 0.001  # ROS's own (REP-118), and the default
FINEST_DEPTH_UNIT = 0.00001  # with finer steps, 16 bits would not reach 0.66 m
COARSEST_DEPTH_UNIT = 0.05  # with coarser steps, an arm would not stand out from the trunk
