"""The stage that runs the analysers."""

from collections.abc import Sequence
from dataclasses import replace

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.people import Finding, Track
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.perception.tracking.tracker import Tracker

_TAKEN_NAMES = ("id", "confidence", "state", "velocity", "joints")


class Analysis(Stage):
    """Fills each track's `findings`, and keeps a person's analysers for as long as the tracker knows them.

    Attributes:
        is_wanted: With False, nothing is analysed, and all that the analysers remember is dropped.
    """

    name = "analysis"

    def __init__(self, kinds: Sequence[type[Analyser]], tracker: Tracker | None) -> None:
        for kind in kinds:
            if kind.name in _TAKEN_NAMES:
                raise PopNetError(f"an analyser cannot be named '{kind.name}': results have that key already")
        self.is_wanted = True
        self._kinds = kinds
        self._tracker = tracker
        self._analysers: dict[int, list[Analyser]] = {}  # by the track's id

    def run(self, state: FrameState) -> None:
        if not (self._kinds and self.is_wanted):
            self._analysers.clear()
            return
        sight = state.sight
        state.tracks = [self._analysed(track, sight, state.frame.stamp) for track in state.tracks]
        known_ids = self._tracker.known_ids if self._tracker else set()
        for forgotten in self._analysers.keys() - known_ids:
            del self._analysers[forgotten]

    def _analysed(self, track: Track, sight: Sight, stamp: float) -> Track:
        if track.id not in self._analysers:
            self._analysers[track.id] = [kind() for kind in self._kinds]
        findings: dict[str, Finding] = {}
        track = replace(track, findings=findings)
        for analyser in self._analysers[track.id]:
            finding = analyser.analyse(track, sight, stamp)
            if finding is not None:
                findings[analyser.name] = finding
        return track
