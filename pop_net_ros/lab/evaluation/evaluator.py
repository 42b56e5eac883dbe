"""Scores each recording, and all of them together."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.scorecard import Scorecard
from pop_net_ros.lab.evaluation.worst import WorstFrames
from pop_net_ros.sensors.frames import Frame, Result


class Evaluator:
    """Takes recordings one after another.

    Args:
        warm_up: How many frames of each kind, in each recording, are left out of the latency. A network is compiled
            for each camera and stream at its first frame, and the steps after it at the first person.

    Attributes:
        worst: The frames that went worst.
    """

    def __init__(self, warm_up: int = 1) -> None:
        self._warm_up = warm_up
        self._pooled = Scorecard()
        self._recordings: list[dict[str, Any]] = []
        self.worst = WorstFrames()

    def add(self, name: str, results: Iterable[Result], *, tracked: bool, warnings: list[str]) -> None:
        """Score one recording. A frame without a result counts as one in which nobody was found.

        Args:
            name: What the scores call it.
            results: One for each frame, in order.
            tracked: Whether ids last from frame to frame.
            warnings: What went amiss with it. The list may grow while the results are taken.
        """
        own = Scorecard() if self._recordings else self._pooled  # the first recording's scores are the pool's
        scorecards = {own, self._pooled}
        for scorecard in scorecards:
            scorecard.start_recording(tracked=tracked)
        frames_by_kind: Counter[tuple[Mode, bool]] = Counter()
        for result in results:
            sample = Sample.of(result)
            seconds = None
            if result.observation and math.isfinite(result.seconds):
                kind = (result.observation.mode, bool(result.people))
                frames_by_kind[kind] += 1
                seconds = result.seconds if frames_by_kind[kind] > self._warm_up else None
            for scorecard in scorecards:
                scorecard.add(sample, has_result=result.observation is not None, seconds=seconds)
            self.worst.consider(name, result, sample)
        self._recordings.append({"name": name, "warnings": warnings} | own.scores())

    def scores(self) -> dict[str, Any]:
        """The pooled scores, with each recording's own under "recordings"."""
        return self._pooled.scores() | {"recordings": self._recordings}


def recorded_results(frames: Iterable[Frame]) -> Iterator[Result]:
    """What a node published, as results. The frames that it skipped have none."""
    for frame in frames:
        if frame.recorded:
            observation = Observation(frame.recorded.people, depth_coverage=math.nan, frame_id=frame.frame_id)
            yield Result(frame, observation, seconds=frame.recorded.latency)
        else:
            yield Result(frame, None, "the recorded topic has no message for the frame")
