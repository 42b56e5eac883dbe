"""Every file format of results."""

from pathlib import Path

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.io.writers.bvh import BvhOutput
from pop_net_ros.io.writers.jsonl import JsonLinesOutput
from pop_net_ros.io.writers.mcap import McapOutput
from pop_net_ros.io.writers.mp3dhp import Mp3dhpOutput
from pop_net_ros.io.writers.output import Output
from pop_net_ros.io.writers.video import VideoOutput

FORMATS: list[type[Output]] = [
    JsonLinesOutput,
    McapOutput,
    VideoOutput,
    BvhOutput,
    Mp3dhpOutput,
]


def writer_for(path: Path, *, pin_pelvis: bool = False) -> Output:
    """The output that a file's suffix asks for. Nothing is written yet.

    Raises:
        RecordingError: If no format has that suffix.
    """
    for output in FORMATS:
        if path.suffix.lower() == output.suffix:
            return output(path, pin_pelvis)
    raise RecordingError(f"{path}: the output must end in one of {', '.join(output.suffix for output in FORMATS)}")
