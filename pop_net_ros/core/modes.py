"""The ways to find people."""

from enum import Enum


class Mode(str, Enum):
    """The streams that people are found in."""

    AUTO = "auto"  # all that there are
    DEPTH = "depth"
    RGB = "rgb"
    RGBD = "rgbd"

    @classmethod
    def of(cls, *, depth: bool, color: bool) -> "Mode":
        """The mode that uses those streams."""
        return cls.RGBD if depth and color else cls.RGB if color else cls.DEPTH
