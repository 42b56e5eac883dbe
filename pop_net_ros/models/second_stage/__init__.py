"""A second look at each person whom a depth network proposes. It sharpens their pose, judges them and masks them."""
