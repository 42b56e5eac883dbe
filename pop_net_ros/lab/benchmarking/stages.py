"""Times the pipeline in this process, from the times that it keeps of its own stages."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.benchmarking.frames import FPS
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import Frame

# A column adds up the stages whose names end in its own: "network" is "depth network" and "rgb network".
_COLUMNS = ("check", "view", "network", "decoding", "refining", "tracking", "floor", "analysis")
STAGES = ("whole", *_COLUMNS, "the rest")
_WARM_UP = 5  # calls that are left out: they compile the network for the image's size, and fill caches


class Timing(NamedTuple):
    """Milliseconds."""

    median: float
    p99: float

    @classmethod
    def of(cls, seconds: Sequence[float] | np.ndarray) -> "Timing":
        """The timing of calls that took these seconds, leaving out the first few."""
        milliseconds = 1000 * np.asarray(seconds)[_WARM_UP:]
        return cls(median=float(np.median(milliseconds)), p99=float(np.percentile(milliseconds, 99)))

    def __str__(self) -> str:
        return f"{self.median:.2f} / {self.p99:.2f}"


def time_calls(call: Callable[[], object], repeats: int) -> Timing:
    """Time `repeats` calls, after a warm-up."""
    seconds = []
    for _ in range(_WARM_UP + repeats):
        started = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - started)
    return Timing.of(seconds)


def there_and_back(frames: list[Frame], count: int, rate: float = FPS) -> Iterator[Frame]:
    """`count` frames at `rate` Hz. The clip plays forward and backward in turn, so that nobody jumps."""
    looped = cycle(frames + frames[::-1])
    for index, frame in enumerate(islice(looped, count)):
        yield replace(frame, stamp_ns=round(index * 1e9 / rate))


def time_stages(estimator: PoseEstimator, mode: Mode, frames: list[Frame], repeats: int) -> dict[str, Timing]:
    """Time `repeats` frames from image to tracked people, and return a timing for each of `STAGES`."""
    pipeline = Pipeline(estimator, mode=mode)
    seconds: dict[str, list[float]] = defaultdict(list)
    for frame in there_and_back(frames, _WARM_UP + repeats):
        started = time.perf_counter()
        by_stage = pipeline.process(frame).stage_seconds
        whole = time.perf_counter() - started
        seconds["whole"].append(whole)
        rest = whole
        for column in _COLUMNS:
            spent = sum(part for name, part in by_stage.items() if name.endswith(column))
            seconds[column].append(spent)
            rest -= spent
        seconds["the rest"].append(rest)
    return {column: Timing.of(seconds[column]) for column in STAGES}
