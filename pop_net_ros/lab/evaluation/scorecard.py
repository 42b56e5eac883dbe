"""Every score of one recording, or of several together."""

from array import array
from typing import Any

import numpy as np

from pop_net_ros.lab.evaluation.mp3dhp import Mp3dhpTally
from pop_net_ros.lab.evaluation.mupots import MupotsTally
from pop_net_ros.lab.evaluation.photo import PhotoTally
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import StrictTally
from pop_net_ros.lab.evaluation.tallies import Mean, Tally
from pop_net_ros.lab.evaluation.temporal import TrackingTally

# The tallies that take frames in any order, by their key in the scores.
_TALLIES: dict[str, type[Tally]] = {
    "strict": StrictTally,
    "mp3dhp": Mp3dhpTally,
    "mupots": MupotsTally,
    "photo_pck": PhotoTally,
}


class Scorecard:
    """One of each tally."""

    def __init__(self) -> None:
        self._people = Mean()  # by frame
        self._right_count = Mean()
        self._frames_without_result = 0
        self._tallies = {key: make() for key, make in _TALLIES.items()}
        self._tracking = TrackingTally()
        self._tracked = False
        self._latencies = array("d")  # milliseconds

    def start_recording(self, *, tracked: bool) -> None:
        """Begin the next recording. `tracked` says whether its ids last from frame to frame."""
        self._tracked = tracked
        self._tracking.start_sequence()

    def add(self, sample: Sample, *, has_result: bool, seconds: float | None) -> None:
        """Take in one frame, and its latency if that counts."""
        self._people.add(len(sample.predictions))
        # Labels in 2D alone are those of photos, in which not everybody is labelled.
        if sample.count is not None and (sample.truths is None or sample.in_3d):
            self._right_count.add(len(sample.predictions) == sample.count)
        if not has_result:
            self._frames_without_result += 1
        for tally in self._tallies.values():
            tally.add(sample)
        if self._tracked:
            self._tracking.add(sample)
        if seconds is not None:
            self._latencies.append(1000 * seconds)

    def scores(self) -> dict[str, Any]:
        """What JSON can hold. Whatever could not be measured is None."""
        latency = None
        if self._latencies:
            latency = {"median": float(np.median(self._latencies)), "p95": float(np.percentile(self._latencies, 95))}
        return {
            "frames": self._people.count,
            "frames_without_result": self._frames_without_result,
            "people_per_frame": self._people.value,
            "count_accuracy": self._right_count.value,
            **{key: tally.scores() for key, tally in self._tallies.items()},
            "tracking": self._tracking.scores(),
            "latency_ms": latency,
        }
