"""Options that several commands share."""

from enum import Enum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class Mode(str, Enum):
    """The streams that people are found in."""

    AUTO = "auto"
    DEPTH = "depth"
    RGB = "rgb"
    RGBD = "rgbd"


Input = Annotated[Path, Argument(metavar="INPUT", help="A bag or a frame folder.")]
ModeOption = Annotated[Mode, Option(help="The streams to use. Only depth has a model.")]
ModelOption = Annotated[str, Option(metavar="NAME_OR_DIR", help="A shipped model, or a model folder.")]
DeviceOption = Annotated[str, Option(help="auto, cpu (OpenVINO int8), cuda, or reference (torch on the CPU).")]
Threads = Annotated[int, Option(min=1, help="CPU threads for the network.")]
NoTrack = Annotated[bool, Option("--no-track", help="Treat every frame on its own.")]
DepthTopic = Annotated[str, Option(help="The bag's depth topic, where it has several cameras.", show_default=False)]
Labels = Annotated[
    str, Option(help="The bag's label topic: a Person3DArray, or body_tracking_data.", show_default=False)
]
TargetFrame = Annotated[str, Option(help="Give positions in this frame, by the bag's tf.", show_default=False)]
Rotation = Annotated[int | None, Option(help="Clockwise degrees that bring the image upright. By default tf tells.")]
Confidence = Annotated[float | None, Option(help="Lower finds more people, and more ghosts.")]
