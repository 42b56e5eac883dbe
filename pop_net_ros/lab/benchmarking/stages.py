"""Times the pipeline in this process, stage by stage."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.benchmarking.frames import FPS
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.frames import Frame

STAGES = ("whole", "network", "decoding", "tracking", "the rest")
_WARM_UP = 5


class Timing(NamedTuple):
    """Milliseconds."""

    median: float
    p99: float

    @classmethod
    def of(cls, seconds: Sequence[float] | np.ndarray) -> "Timing":
        """Of calls, leaving out the first few."""
        return cls(*np.percentile(1000 * np.asarray(seconds)[_WARM_UP:], [50, 99]).tolist())

    def __str__(self) -> str:
        return f"{self.median:.2f} / {self.p99:.2f}"


def time_calls(call: Callable[[], object], repeats: int) -> Timing:
    """Time a call."""
    seconds: list[float] = []
    for _ in range(_WARM_UP + repeats):
        seconds.append(0)
        _timed(call, seconds)()
    return Timing.of(seconds)


def there_and_back(frames: list[Frame], count: int, rate: float = FPS) -> Iterator[Frame]:
    """As many frames as are wanted, with time going on and nobody jumping."""
    looped = islice(cycle(frames + frames[::-1]), count)
    return (replace(frame, stamp_ns=round(index * 1e9 / rate)) for index, frame in enumerate(looped))


def time_stages(estimator: PoseEstimator, mode: Mode, frames: list[Frame], repeats: int) -> dict[str, Timing]:
    """Image in to tracked people out. The rest is mostly the canonical view and the network's input."""
    pipeline, seconds = Pipeline(estimator, Tracker(), mode=mode), defaultdict[str, list[float]](list)
    detectors = [estimator.detector(stream) for stream in (Mode.DEPTH, Mode.RGB) if mode in (stream, Mode.RGBD)]
    parts: list[tuple[str, object, str]] = [("whole", pipeline, "process"), ("tracking", pipeline.tracker, "update")]
    parts += [part for d in detectors for part in (("network", d.engine, "infer"), ("decoding", d, "decode"))]
    with ExitStack() as stack:
        for stage, owner, name in parts:
            stack.enter_context(patch.object(owner, name, _timed(getattr(owner, name), seconds[stage])))
        for frame in there_and_back(frames, _WARM_UP + repeats):
            for times in seconds.values():
                times.append(0)
            pipeline.process(frame)
    whole, *inner = (np.array(seconds[stage]) for stage in STAGES[:-1])
    return dict(zip(STAGES, map(Timing.of, (whole, *inner, whole - sum(inner))), strict=True))


def _timed(call: Callable[..., Any], seconds: list[float]) -> Callable[..., Any]:
    """The call, adding its time to the last entry."""

    def timed(*arguments: Any) -> Any:
        started, result = time.perf_counter(), call(*arguments)
        seconds[-1] += time.perf_counter() - started
        return result

    return timed
