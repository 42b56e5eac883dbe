"""Commands on recordings. They need no ROS."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from pop_net_ros.cli import options
from pop_net_ros.cli.terminal import print_table, say, watch
from pop_net_ros.errors import ModelError, RecordingError
from pop_net_ros.files import refuse_to_overwrite, replacing

if TYPE_CHECKING:
    from pop_net_ros.estimator import PoseEstimator
    from pop_net_ros.frames import Result
    from pop_net_ros.recordings.recording import Recording


def detect(
    source: options.Input,
    out: Annotated[Path, Option(help="A .jsonl, .mcap or .mp4 file, or .json for MP-3DHP's scripts.")],
    mode: options.ModeOption = options.Mode.AUTO,
    model: options.ModelOption = "depth",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    no_track: options.NoTrack = False,
    depth_topic: options.DepthTopic = "",
    target_frame: options.TargetFrame = "",
    rotation: options.Rotation = None,
    min_confidence: options.Confidence = None,
) -> None:
    """Find the people in a recording."""
    from pop_net_ros.frames import DEFAULT_FPS
    from pop_net_ros.recordings.bags.topics import Choice
    from pop_net_ros.recordings.recording import open_recording
    from pop_net_ros.recordings.results import writer_for

    write = writer_for(out)
    refuse_to_overwrite(out, [source])
    recording = open_recording(source, Choice(depth_topic, labels=None))
    estimator = _estimator(mode, model, device, threads, min_confidence)
    results = _run(recording, estimator, not no_track, target_frame, rotation)
    write(out, _reporting(recording, results), recording.fps or DEFAULT_FPS)
    say(f"Wrote {out}")


def evaluate(
    sources: Annotated[
        list[Path], Argument(metavar="INPUT...", help="Bags, frame folders, or folders of frame folders.")
    ],
    json_file: Annotated[Path | None, Option("--json", help="Write every score here.")] = None,
    report: Annotated[Path | None, Option(help="Write an HTML page here.")] = None,
    mode: options.ModeOption = options.Mode.AUTO,
    model: options.ModelOption = "depth",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    no_track: options.NoTrack = False,
    depth_topic: options.DepthTopic = "",
    labels: options.Labels = "",
    predictions: Annotated[
        str, Option(help="Score this recorded people topic, not the model.", show_default=False)
    ] = "",
    target_frame: options.TargetFrame = "",
    rotation: options.Rotation = None,
    min_confidence: options.Confidence = None,
) -> None:
    """Score against the recordings' labels, each and pooled."""
    from pop_net_ros.evaluation.evaluator import Evaluator, recorded_results
    from pop_net_ros.evaluation.report import html_report, table
    from pop_net_ros.recordings.bags.topics import Choice
    from pop_net_ros.recordings.recording import open_recordings

    if json_file and report and json_file.resolve() == report.resolve():
        raise RecordingError(f"{report}: --json and --report need a file each")
    for out in filter(None, (json_file, report)):
        refuse_to_overwrite(out, sources)
    recordings = [
        found for source in sources for found in open_recordings(source, Choice(depth_topic, labels, predictions))
    ]
    estimator = None if predictions else _estimator(mode, model, device, threads, min_confidence)
    evaluator, names = Evaluator(), Counter(recording.path.resolve().name for recording in recordings)
    for recording in recordings:
        results = (
            _run(recording, estimator, not no_track, target_frame, rotation)
            if estimator
            else recorded_results(recording)
        )
        name = recording.path.resolve().name
        evaluator.add(
            name if names[name] == 1 else str(recording.path),
            _reporting(recording, results),
            tracked=recording.fps is not None and not no_track,
            warnings=recording.warnings,
        )
    scores = evaluator.scores()
    print_table(table(scores))
    if json_file:
        with replacing(json_file) as scratch:
            scratch.write_text(json.dumps(scores, indent=1, allow_nan=False))
    if report:
        with replacing(report) as scratch:
            scratch.write_text(html_report(scores, evaluator.worst), "utf-8")


def convert(
    source: Annotated[Path, Argument(help="MP-3DHP, ITOP, MuPoTS-3D, MPI-INF-3DHP, a bag, or a frame folder.")],
    out: Annotated[Path, Option(help="A new folder; for a bag, a .mcap file will do too.")],
    depth_topic: options.DepthTopic = "",
    labels: options.Labels = "",
    no_color: Annotated[bool, Option("--no-color", help="Leave out a bag's colour images.")] = False,
) -> None:
    """Turn a public dataset or a bag into a frame folder, or a frame folder into a bag."""
    from pop_net_ros.recordings import conversion
    from pop_net_ros.recordings.bags.topics import Choice

    refuse_to_overwrite(out, [source])
    for warning in conversion.convert(source, out, Choice(depth_topic, labels, color=not no_color), watch):
        say(f"warning: {warning}")
    say(f"Wrote {out}")


def _estimator(
    mode: options.Mode, model: str, device: str, threads: int, min_confidence: float | None
) -> PoseEstimator:
    from pop_net_ros.estimator import DEFAULT_CONFIDENCE, PoseEstimator

    if mode not in (options.Mode.AUTO, options.Mode.DEPTH):
        raise ModelError(f"mode '{mode.value}' needs a colour model, and this release has only the depth one")
    threshold = DEFAULT_CONFIDENCE if min_confidence is None else min_confidence
    estimator = PoseEstimator(model, device=device, threads=threads, min_confidence=threshold)
    say(estimator.description)
    return estimator


def _run(
    recording: Recording, estimator: PoseEstimator, track: bool, target_frame: str, rotation: int | None
) -> Iterator[Result]:
    from pop_net_ros.pipeline import Pipeline
    from pop_net_ros.tracking.tracker import Tracker

    return Pipeline(estimator, Tracker() if track and recording.fps else None, target_frame, rotation).run(recording)


def _reporting(recording: Recording, results: Iterable[Result]) -> Iterator[Result]:
    """The results, with a progress bar and, at the end, whatever went amiss."""
    faults, first = 0, ""
    for result in watch(results, recording.path.name, len(recording)):
        if result.fault:
            faults, first = faults + 1, first or f"frame {result.frame.name}: {result.fault}"
        yield result
    if faults:
        recording.warnings.append(f"{recording.path}: {faults} frames gave no result. The first is {first}")
    for warning in recording.warnings:
        say(f"warning: {warning}")
