"""Public datasets and bags to frame folders, and frame folders to bags."""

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
from pop_net_ros.sensors.frames import Frame

Watch = Callable[[Iterable[Frame], str], Iterable[Frame]]  # shows the progress of named frames


def convert(source: Path, out: Path, choice: Choice, watch: Watch) -> list[str]:
    """Convert whatever `source` is, and return warnings. A dataset of several sets gives a folder for each."""
    parts = [part for dataset in (mp3dhp, itop, mupots, mpi_inf_3dhp) for part in dataset.find(source)]
    if len(parts) == 1:
        _write_part(source, parts[0], out, watch)
    elif parts:
        with creating(out) as folder:
            for part in parts:
                _write_part(source, part, folder / part.name, watch)
    else:
        recording = open_recording(source, choice)
        if isinstance(recording, FrameFolder) or out.suffix == ".mcap":
            write_bag(out, watch(recording, source.name))
        else:
            write_frame_folder(out, watch(recording, source.name), timed=True)
        return recording.warnings
    return []


def _write_part(source: Path, part: Part, out: Path, watch: Watch) -> None:
    try:
        write_frame_folder(out, watch(part.frames(), part.name), timed=part.timed)
    except (KeyError, IndexError, ValueError, TypeError, EOFError, SensorError, MatReadError) as error:
        raise RecordingError(
            f"{source}: {part.name} is not laid out as published ({type(error).__name__}: {error})"
        ) from error
