"""The ways to find people."""

from enum import Enum

from pop_net_ros.core.errors import PopNetError


class Mode(str, Enum):
    """The streams that people are found in.

    Attributes:
        AUTO: Every stream that there is.
        DEPTH: Depth alone.
        RGB: Colour alone.
        RGBD: Depth, with colour adding what depth loses.
    """

    AUTO = "auto"
    DEPTH = "depth"
    RGB = "rgb"
    RGBD = "rgbd"

    @classmethod
    def of(cls, *, depth: bool, color: bool) -> "Mode":
        """The mode that uses those streams."""
        if depth and color:
            return cls.RGBD
        return cls.RGB if color else cls.DEPTH

    @classmethod
    def named(cls, name: str) -> "Mode":
        """The mode of that name. Raises PopNetError if there is none."""
        if name not in tuple(cls):
            raise PopNetError(f"there is no mode '{name}': choose from {', '.join(cls)}")
        return cls(name)

    def uses(self, stream: "Mode") -> bool:
        """Whether this mode takes in a stream, which is DEPTH or RGB."""
        return self in (stream, Mode.RGBD, Mode.AUTO)
