"""What a file format provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from pop_net_ros.sensors.frames import Result


@dataclass(frozen=True)
class Output(ABC):
    """One file format of results.

    Args:
        path: The file that the user named.
        pin_pelvis: In a format for animation, keep each person's root at the origin.
    """

    suffix: ClassVar[str]  # in lower case, with its dot

    path: Path
    pin_pelvis: bool = False

    @abstractmethod
    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        """Write a whole recording's results.

        It writes through `core.files.replacing`, so that a failure leaves any earlier file as it was.

        Args:
            results: One for each frame, in order. They are made as they are taken, and should not be kept.
            fps: The recording's frames a second.

        Returns:
            The files that were written.

        Raises:
            PopNetError: If they cannot be.
        """
