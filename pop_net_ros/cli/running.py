"""Runs the pipeline on a recording for a command, and tells the user what went amiss."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pop_net_ros.cli.terminal import say, watch
from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.source import Recording
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.frames import Result


@dataclass(frozen=True)
class RunSettings:
    """The options of `detect` and `evaluate` that shape their results."""

    mode: Mode
    model: str
    color_model: str
    device: str
    threads: int
    min_confidence: float
    single_shot: bool
    track: bool
    target_frame: str
    rotation: int | None

    def tracks(self, recording: Recording) -> bool:
        """Whether ids last from frame to frame in a recording."""
        return self.track and recording.fps is not None

    def mode_for(self, recording: Recording) -> Mode:
        """The streams of a recording that are used."""
        return recording.streams if self.mode in (Mode.AUTO, Mode.RGBD) else self.mode


class Runner:
    """The models, loaded once for any number of recordings.

    Raises:
        PopNetError: If a setting is out of range, or a model cannot be loaded.
    """

    def __init__(self, settings: RunSettings) -> None:
        self._settings = settings
        self.estimator = PoseEstimator(
            settings.model,
            color_model=settings.color_model,
            device=settings.device,
            threads=settings.threads,
            min_confidence=settings.min_confidence,
            single_shot=settings.single_shot,
        )
        say(f"Running {self.estimator.device}")

    def run(self, recording: Recording) -> Iterator[Result]:
        """A result for each frame."""
        settings = self._settings
        if settings.mode == Mode.RGBD and recording.streams != Mode.RGBD:
            recording.warn(f"has only {recording.streams.value} images, so that mode ran")
        tracker = Tracker() if settings.tracks(recording) else None
        mode = settings.mode_for(recording)
        return Pipeline(self.estimator, tracker, settings.target_frame, settings.rotation, mode).run(recording)

    def models_used(self, recordings: Iterable[Recording]) -> dict[str, str]:
        """The name of the model that ran on each stream of some recordings."""
        modes = {self._settings.mode_for(recording) for recording in recordings}
        streams = [stream for stream in (Mode.DEPTH, Mode.RGB) if modes & {stream, Mode.RGBD}]
        return {stream.value: self.estimator.detector(stream).model.folder.resolve().name for stream in streams}


def having_stream(mode: Mode, recordings: list[Recording]) -> list[Recording]:
    """The recordings that a mode can run on. The others get a warning.

    Raises:
        RecordingError: If there are none.
    """
    only_the_other = {Mode.DEPTH: Mode.RGB, Mode.RGB: Mode.DEPTH}.get(mode)
    fitting = [recording for recording in recordings if recording.streams != only_the_other]
    for recording in recordings:
        if recording not in fitting:
            fault = f"{recording.path}: has no {'colour' if mode == Mode.RGB else 'depth'} images for mode {mode.value}"
            if not fitting:
                raise RecordingError(fault)
            say(f"warning: {fault}, and is left out")
    return fitting


def reporting(recording: Recording, results: Iterable[Result]) -> Iterator[Result]:
    """The results, with a progress bar. The streams are named at the first usable one, and any faults at the end."""
    counts: Counter[str] = Counter()
    first_causes: dict[str, str] = {}
    introduced = False
    for result in watch(results, recording.path.name, len(recording)):
        if result.observation and not introduced:
            introduced = True
            say_notes(recording)
        for outcome, cause in _troubles(result):
            counts[outcome] += 1
            first_causes.setdefault(outcome, f"frame {result.frame.name}: {cause}")
        yield result
    for outcome, count in counts.items():
        recording.warn(f"{count} frames {outcome}. The first is {first_causes[outcome]}")
    say_warnings(recording)


def say_notes(recording: Recording) -> None:
    """Say which streams are used and which are left."""
    for note in recording.notes:
        say(note)


def say_warnings(recording: Recording) -> None:
    """Say what went amiss."""
    for warning in recording.warnings:
        say(f"warning: {warning}")


def _troubles(result: Result) -> Iterator[tuple[str, str]]:
    """What became of a frame that did not go well, and why. The recording itself reports the frame's own fault."""
    if result.observation is None:
        if result.fault != result.frame.fault:
            yield "gave no result", result.fault
        return
    if result.fault:
        yield "are suspect", result.fault
    if result.observation.shortfall:
        yield "did without one of their images", result.observation.shortfall
