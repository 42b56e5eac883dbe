"""What the user said about how to read a recording."""

from dataclasses import dataclass

from pop_net_ros.core.modes import Mode


@dataclass(frozen=True)
class Choice:
    """What the user picked. Whatever is left empty is found unaided."""

    depth_topic: str = ""
    labels: str | None = ""  # None where they are not wanted
    predictions: str = ""
    mode: Mode = Mode.DEPTH  # the streams that are wanted, if the bag has them
    color_topic: str = ""
