"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pop_net_ros.core.modes import Mode


def _text_option(description: str, metavar: str | None = None) -> Any:
    """One that is empty unless it is given."""
    return Option(help=description, metavar=metavar, show_default=False)


# What to read.
Input = Annotated[Path, Argument(metavar="INPUT", help="A bag, a frame folder, a Kinect's .mkv, a picture or a video.")]
ModeOption = Annotated[Mode, Option(help="The streams to use; auto takes all that there are.")]
DepthTopic = Annotated[str, _text_option("The bag's depth topic, where it has several cameras.")]
ColorTopic = Annotated[str, _text_option("The bag's colour topic, where it is not found unaided.")]
Labels = Annotated[str, _text_option("The bag's label topic: a Person3DArray, or body_tracking_data.")]
CameraInfo = Annotated[
    Path | None, Option(help="A calibration of ROS, OpenCV, Open3D or the Kinect SDK, in place of the input's own.")
]
DepthUnit = Annotated[
    float | None, Option(help="Metres in one step of the depth images, such as 0.00025, where that is not the usual.")
]

# How to find people.
ModelOption = Annotated[str, _text_option("A model to use in place of the shipped one of its stream.", "NAME_OR_DIR")]
ColorModel = Annotated[str, _text_option("A colour model, where --model is a depth one.", "NAME_OR_DIR")]
DeviceOption = Annotated[str, Option(help="auto, cpu (OpenVINO int8), cuda, or reference (torch on the CPU).")]
Threads = Annotated[int, Option(min=1, help="CPU threads for the network.")]
Confidence = Annotated[float, Option(help="Lower finds more people, and more ghosts.")]
SingleShot = Annotated[
    bool, Option("--single-shot", help="Skip depth's second stage or refiner: quicker, and less accurate.")
]
NoTrack = Annotated[bool, Option("--no-track", help="Treat every frame on its own.")]
TargetFrame = Annotated[str, _text_option("Give positions in this frame of the bag's tf, or in detected_floor.")]
Rotation = Annotated[int | None, Option(help="Clockwise degrees that bring the image upright. By default tf tells.")]
