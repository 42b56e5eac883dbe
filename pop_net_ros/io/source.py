"""What every kind of recording has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median

from pop_net_ros.core.modes import Mode
from pop_net_ros.sensors.frames import DEFAULT_FPS, Frame


class Recording(ABC):
    """Frames in order, read one at a time, with depth in millimetres.

    One damaged image does not end the recording: its frame has a `fault` in its place.

    Attributes:
        fps: Frames a second, or None where the frames are not a sequence in time.
        streams: The images that the frames have.
        notes: Which streams and calibrations are used and which are left, where there was a choice.
        warnings: What could not be read. It is complete once the frames have been.
    """

    fps: float | None
    streams: Mode

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        self.warnings: list[str] = []

    @abstractmethod
    def __len__(self) -> int:
        """How many frames there are. For a video or a damaged bag, this is an estimate."""

    @abstractmethod
    def _frames(self) -> Iterator[Frame]:
        """Read the frames, from the first."""

    def __iter__(self) -> Iterator[Frame]:
        faulty = 0
        first_fault = ""
        for frame in self._frames():
            if frame.fault:
                faulty += 1
                first_fault = first_fault or f"frame {frame.name}: {frame.fault}"
            yield frame
        if faulty:
            self.warn(f"{faulty} frames lack an image. The first is {first_fault}")

    def warn(self, text: str) -> None:
        """Add a warning about this recording, unless an earlier pass over it has."""
        warning = f"{self.path}: {text}"
        if warning not in self.warnings:
            self.warnings.append(warning)


def frame_rate(stamps_ns: Sequence[int]) -> float:
    """The frames a second that stamps show. Dropped frames and steps back in time do not change it."""
    gaps = [later - earlier for earlier, later in pairwise(stamps_ns) if later > earlier]
    return 1e9 / median(gaps) if gaps else DEFAULT_FPS
