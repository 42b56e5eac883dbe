"""Gathers results, and scores each recording and all of them together."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import cv2
import numpy as np

from pop_net_ros.core.people import Observation
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.lab.evaluation.mp3dhp import mp3dhp_scores
from pop_net_ros.lab.evaluation.mupots import mupots_scores
from pop_net_ros.lab.evaluation.photo import photo_pck
from pop_net_ros.lab.evaluation.samples import Sample, mean
from pop_net_ros.lab.evaluation.strict import THRESHOLD, joint_errors, match, strict_scores
from pop_net_ros.lab.evaluation.temporal import tracking_scores
from pop_net_ros.sensors.frames import Frame, Result

_WORST_KEPT = 9
_TRUTH_COLOUR = (255, 255, 255)


class WorstFrame(NamedTuple):
    """A frame that went badly, drawn."""

    badness: float
    caption: str
    jpeg: bytes


@dataclass
class _Run:
    name: str
    tracked: bool
    warnings: list[str]
    samples: list[Sample] = field(default_factory=list)


class Evaluator:
    """Keeps every frame's people, and the pictures of only the worst."""

    def __init__(self) -> None:
        self._runs: list[_Run] = []
        self._worst: list[WorstFrame] = []

    def add(self, name: str, results: Iterable[Result], *, tracked: bool, warnings: list[str]) -> None:
        """Take in one recording. A frame without a result counts as one in which nobody was found."""
        run = _Run(name, tracked, warnings)
        self._runs.append(run)
        for result in results:
            run.samples.append(Sample.of(result))
            self._consider(name, result, run.samples[-1])

    def scores(self) -> dict[str, Any]:
        """The pooled scores, with each recording's own under "recordings"."""
        pooled = _scores(self._runs)
        each = (pooled if len(self._runs) == 1 else _scores([run]) for run in self._runs)
        named = [{"name": run.name, "warnings": run.warnings} | own for run, own in zip(self._runs, each, strict=True)]
        return pooled | {"recordings": named}

    @property
    def worst(self) -> list[WorstFrame]:
        """The worst first."""
        return sorted(self._worst, reverse=True)

    def _consider(self, name: str, result: Result, sample: Sample) -> None:
        badness, fault = _judge(sample)
        if badness > (self._worst[0].badness if len(self._worst) == _WORST_KEPT else 0):
            overlay = Overlay(result.frame, result.observation)
            for truth in sample.truths or ():
                overlay.skeleton(truth.pixels, _TRUTH_COLOUR, thickness=1)
            picture = cv2.cvtColor(overlay.people(sample.predictions).picture, cv2.COLOR_RGB2BGR)
            entry = WorstFrame(
                badness, f"{name}, frame {result.frame.name}: {fault}", cv2.imencode(".jpg", picture)[1].tobytes()
            )
            (heapq.heapreplace if len(self._worst) == _WORST_KEPT else heapq.heappush)(self._worst, entry)


def recorded_results(frames: Iterable[Frame]) -> Iterator[Result]:
    """What a node published, as results. The frames that it skipped have none."""
    for frame in frames:
        if frame.recorded:
            yield Result(
                frame, Observation(frame.recorded.people, np.nan, frame.frame_id), seconds=frame.recorded.latency
            )
        else:
            yield Result(frame, None, "the recorded topic has no message for the frame")


def _judge(sample: Sample) -> tuple[float, str]:
    """How wrong a frame is, in people, and in what way."""
    found = len(sample.predictions)
    if sample.in_3d:
        matches = match(sample)
        errors = joint_errors(sample, matches)
        wrong, labelled = (errors > THRESHOLD).sum(axis=1), (~np.isnan(errors)).sum(axis=1)
        ghosts, missed = found - len(matches), len(errors) - len(matches)
        return ghosts + float(
            (wrong / labelled).sum()
        ), f"{wrong.sum()} of {labelled.sum()} joints wrong, {missed} missed, {ghosts} ghosts"
    if sample.truths is None and sample.count is not None:
        return abs(found - sample.count), f"found {found} of {sample.count} people"
    return 0, ""


def _scores(runs: Sequence[_Run]) -> dict[str, Any]:
    samples = [sample for run in runs for sample in run.samples]
    counted = [sample for sample in samples if sample.count is not None and (sample.truths is None or sample.in_3d)]
    times = [1000 * sample.seconds for sample in samples if np.isfinite(sample.seconds)]
    return {
        "frames": len(samples),
        "frames_without_result": len(samples) - len(times),
        "people_per_frame": mean([len(sample.predictions) for sample in samples]),
        "count_accuracy": mean([len(sample.predictions) == sample.count for sample in counted]),
        "strict": strict_scores(samples),
        "mp3dhp": mp3dhp_scores(samples),
        "mupots": mupots_scores(samples),
        "photo_pck": photo_pck(samples),
        "tracking": tracking_scores([run.samples for run in runs if run.tracked]),
        "latency_ms": {"median": float(np.median(times)), "p95": float(np.percentile(times, 95))} if times else None,
    }
