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
from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import refuse_to_overwrite, replacing
from pop_net_ros.core.modes import Mode

if TYPE_CHECKING:
    from pop_net_ros.io.recording import Recording
    from pop_net_ros.perception.estimator import PoseEstimator
    from pop_net_ros.sensors.frames import Result


def detect(
    source: options.Input,
    out: Annotated[Path, Option(help="A .jsonl, .mcap, .mp4 or .bvh file, or .json for MP-3DHP's scripts.")],
    mode: options.ModeOption = Mode.AUTO,
    model: options.ModelOption = "",
    color_model: options.ColorModel = "",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    no_track: options.NoTrack = False,
    depth_topic: options.DepthTopic = "",
    color_topic: options.ColorTopic = "",
    target_frame: options.TargetFrame = "",
    rotation: options.Rotation = None,
    min_confidence: options.Confidence = None,
    camera_info: options.CameraInfo = None,
    pin_pelvis: Annotated[bool, Option("--pin-pelvis", help="Keep the root of a .bvh file at the origin.")] = False,
) -> None:
    """Find the people in a recording."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.io.writers.formats import writer_for
    from pop_net_ros.sensors.frames import DEFAULT_FPS

    write = writer_for(out, pin_pelvis=pin_pelvis)
    refuse_to_overwrite(out, [source])
    recording = open_recording(source, Choice(depth_topic, None, "", mode, color_topic), camera_info)
    estimator = _estimator(model, color_model, device, threads, min_confidence)
    results = _run(_having(mode, [recording])[0], estimator, mode, not no_track, target_frame, rotation)
    write(out, _reporting(recording, results), recording.fps or DEFAULT_FPS)
    say(f"Wrote {out}" if out.exists() else f"Wrote {out.with_stem(f'{out.stem}_<id>')}, one for each person")


def evaluate(
    sources: Annotated[
        list[Path], Argument(metavar="INPUT...", help="Bags, frame folders, or folders of frame folders.")
    ],
    json_file: Annotated[Path | None, Option("--json", help="Write every score here.")] = None,
    report: Annotated[Path | None, Option(help="Write an HTML page here.")] = None,
    mode: options.ModeOption = Mode.AUTO,
    model: options.ModelOption = "",
    color_model: options.ColorModel = "",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    no_track: options.NoTrack = False,
    depth_topic: options.DepthTopic = "",
    color_topic: options.ColorTopic = "",
    labels: options.Labels = "",
    predictions: Annotated[
        str, Option(help="Score this recorded people topic, not the model.", show_default=False)
    ] = "",
    target_frame: options.TargetFrame = "",
    rotation: options.Rotation = None,
    min_confidence: options.Confidence = None,
) -> None:
    """Score against the recordings' labels, each and pooled."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recordings
    from pop_net_ros.lab.evaluation.evaluator import Evaluator, recorded_results
    from pop_net_ros.lab.evaluation.report import html_report, table

    if json_file and report and json_file.resolve() == report.resolve():
        raise RecordingError(f"{report}: --json and --report need a file each")
    for out in filter(None, (json_file, report)):
        refuse_to_overwrite(out, sources)
    choice = Choice(depth_topic, labels, predictions, mode, color_topic)
    recordings = _having(mode, [found for source in sources for found in open_recordings(source, choice)])
    estimator = None if predictions else _estimator(model, color_model, device, threads, min_confidence)
    evaluator, names = Evaluator(), Counter(recording.path.resolve().name for recording in recordings)
    for recording in recordings:
        results = (
            _run(recording, estimator, mode, not no_track, target_frame, rotation)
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
    color_topic: options.ColorTopic = "",
    labels: options.Labels = "",
    no_color: Annotated[bool, Option("--no-color", help="Leave out a bag's colour images.")] = False,
) -> None:
    """Turn a public dataset or a bag into a frame folder, or a frame folder into a bag."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.datasets import conversion

    refuse_to_overwrite(out, [source])
    for warning in conversion.convert(
        source, out, Choice(depth_topic, labels, "", Mode.DEPTH if no_color else Mode.AUTO, color_topic), watch
    ):
        say(f"warning: {warning}")
    say(f"Wrote {out}")


def _having(mode: Mode, recordings: list[Recording]) -> list[Recording]:
    """The recordings that a mode can run on."""
    fitting = [found for found in recordings if {mode, found.streams} != {Mode.DEPTH, Mode.RGB}]
    for other in (found for found in recordings if found not in fitting):
        fault = f"{other.path}: has no {'colour' if mode == Mode.RGB else 'depth'} images for mode {mode.value}"
        if not fitting:
            raise RecordingError(fault)
        say(f"warning: {fault}, and is left out")
    return fitting


def _estimator(model: str, color_model: str, device: str, threads: int, min_confidence: float | None) -> PoseEstimator:
    from pop_net_ros.perception.estimator import DEFAULT_CONFIDENCE, PoseEstimator

    threshold = DEFAULT_CONFIDENCE if min_confidence is None else min_confidence
    estimator = PoseEstimator(model, color_model=color_model, device=device, threads=threads, min_confidence=threshold)
    say(f"Running {estimator.device}")
    return estimator


def _run(
    recording: Recording, estimator: PoseEstimator, mode: Mode, track: bool, target_frame: str, rotation: int | None
) -> Iterator[Result]:
    from pop_net_ros.perception.pipeline import Pipeline
    from pop_net_ros.perception.tracking.tracker import Tracker

    if mode == Mode.RGBD != recording.streams:
        recording.warnings.append(f"{recording.path}: has only {recording.streams.value} images, so that mode ran")
    used = recording.streams if mode in (Mode.AUTO, Mode.RGBD) else mode
    return Pipeline(estimator, Tracker() if track and recording.fps else None, target_frame, rotation, used).run(
        recording
    )


def _reporting(recording: Recording, results: Iterable[Result]) -> Iterator[Result]:
    """The results, with a progress bar and, at the end, whatever went amiss."""
    counts, firsts = Counter[str](), dict[str, str]()
    for result in watch(results, recording.path.name, len(recording)):
        outcome = "did without one of their images" if result.observation else "gave no result"
        if cause := result.observation.shortfall if result.observation else result.fault:
            counts[outcome] += 1
            firsts.setdefault(outcome, f"frame {result.frame.name}: {cause}")
        yield result
    for outcome, first in firsts.items():
        recording.warnings.append(f"{recording.path}: {counts[outcome]} frames {outcome}. The first is {first}")
    for warning in recording.warnings:
        say(f"warning: {warning}")
