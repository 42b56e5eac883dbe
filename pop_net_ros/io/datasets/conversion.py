"""Public datasets and recordings to frame folders, and frame folders to bags."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scipy.io.matlab import MatReadError

from pop_net_ros.core.errors import RecordingError, SensorError
from pop_net_ros.core.files import creating
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.datasets import itop, mp3dhp, mpi_inf_3dhp, mupots
from pop_net_ros.io.datasets.common import Part
from pop_net_ros.io.folders import FrameFolder, write_frame_folder
from pop_net_ros.io.recording import open_recording
from pop_net_ros.io.source import Recording
from pop_net_ros.sensors.frames import Frame

Watch = Callable[[Iterable[Frame], str], Iterable[Frame]]  # shows the progress of named frames

_DATASETS = (mp3dhp, itop, mupots, mpi_inf_3dhp)  # each has `find(source) -> list[Part]`
# What the readers' libraries raise for a file that is laid out otherwise.
_MISREADINGS = (KeyError, IndexError, ValueError, TypeError, AttributeError, EOFError, SensorError, MatReadError)


def convert(source: Path, out: Path, choice: Choice, watch: Watch, calibration: Path | None = None) -> Recording | None:
    """Convert whatever `source` is. A dataset of several sets gives a folder for each.

    Args:
        source: A public dataset, or whatever `open_recording` takes.
        out: A new folder, or a `.mcap` file.
        choice: The streams and topics to take from a recording.
        watch: Is given the frames on their way.
        calibration: As for `open_recording`.

    Returns:
        The recording that was read, for its notes and warnings; None for a dataset.
    """
    parts = [part for dataset in _DATASETS for part in dataset.find(source)]
    if len(parts) == 1:
        _write_part(source, parts[0], out, watch)
        return None
    if parts:
        with creating(out) as folder:
            for part in parts:
                _write_part(source, part, folder / part.name, watch)
        return None
    recording = open_recording(source, choice, calibration)
    frames = watch(recording, source.name)
    if isinstance(recording, FrameFolder) or out.suffix.lower() == ".mcap":
        write_bag(out, frames)
    else:
        write_frame_folder(out, frames, timed=True)
    return recording


def _write_part(source: Path, part: Part, out: Path, watch: Watch) -> None:
    try:
        write_frame_folder(out, watch(part.frames(), part.name), timed=part.timed)
    except _MISREADINGS as error:
        cause = f"{type(error).__name__}: {error}"
        raise RecordingError(f"{source}: {part.name} is not laid out as published ({cause})") from error
