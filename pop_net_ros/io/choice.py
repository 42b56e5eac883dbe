"""What the user said about how to read a recording."""

from dataclasses import dataclass

from pop_net_ros.core.modes import Mode
from pop_net_ros.perception.images import check_depth_unit


@dataclass(frozen=True)
class Choice:
    """What the user picked. Whatever is left empty is found unaided."""

    depth_topic: str = ""
    labels: str | None = ""  # a bag's label topic; None where labels are not wanted
    predictions: str = ""  # a bag's topic of people whom a node found
    mode: Mode = Mode.DEPTH  # the streams that are wanted, if the recording has them
    color_topic: str = ""
    depth_unit: float | None = None  # metres for each step of the depth images

    def __post_init__(self) -> None:
        if self.depth_unit is not None:
            check_depth_unit(self.depth_unit)
