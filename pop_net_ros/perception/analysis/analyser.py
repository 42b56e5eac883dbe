"""One thing that is said about a track."""

from abc import ABC, abstractmethod

from pop_net_ros.core.people import Finding, Track
from pop_net_ros.perception.sight import Sight


class Analyser(ABC):
    """Says one thing about one person, frame after frame.

    Each track gets an instance of its own, made with no arguments, which may remember that person's past.
    It is dropped when the tracker forgets them.

    Attributes:
        name: The key of its finding in `Track.findings`, and on a person in a `.jsonl` file.
    """

    name: str

    @abstractmethod
    def analyse(self, track: Track, sight: Sight, stamp: float) -> Finding | None:
        """Look at the person in one frame.

        Args:
            track: The person. Its `findings` hold those of the analysers that come earlier in the list.
            sight: What the camera can see.
            stamp: Seconds.

        Returns:
            A bool, a number, a string, a list of strings, or named lists of numbers.
            None leaves the finding out, as unknown.
        """
