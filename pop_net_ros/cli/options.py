"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pop_net_ros.core.modes import Mode

Input = Annotated[Path, Argument(metavar="INPUT", help="A bag, a frame folder, a picture or a video.")]
ModeOption = Annotated[Mode, Option(help="The streams to use; auto takes all that there are.")]
ModelOption = Annotated[
    str,
    Option(metavar="NAME_OR_DIR", help="A model to use in place of the shipped one of its stream.", show_default=False),
]
ColorModel = Annotated[
    str, Option(metavar="NAME_OR_DIR", help="A colour model, where --model is a depth one.", show_default=False)
]
CameraInfo = Annotated[Path | None, Option(help="The calibration of a picture or a video, as ROS writes it.")]
ColorTopic = Annotated[str, Option(help="The bag's colour topic, where it is not found unaided.", show_default=False)]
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
