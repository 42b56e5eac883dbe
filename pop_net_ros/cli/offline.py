"""Commands on recordings. They need no ROS. Each imports the heavy libraries only when it runs."""

import json
from collections import Counter
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pop_net_ros.cli import options
from pop_net_ros.cli.terminal import print_table, say, watch
from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import refuse_to_overwrite, replacing
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.options import DEFAULT_CONFIDENCE


def detect(
    source: options.Input,
    out: Annotated[
        Path, Option(help="The file to write. Its suffix picks the form, such as .jsonl, .mcap, .mp4 or .bvh.")
    ],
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
    min_confidence: options.Confidence = DEFAULT_CONFIDENCE,
    single_shot: options.SingleShot = False,
    camera_info: options.CameraInfo = None,
    depth_unit: options.DepthUnit = None,
    pin_pelvis: Annotated[bool, Option("--pin-pelvis", help="Keep the root of a .bvh file at the origin.")] = False,
    masks: Annotated[
        Path | None, Option(metavar="DIR", help="Also write each frame's NNNNNN.mask.png into this folder.")
    ] = None,
) -> None:
    """Find the people in a recording."""
    from pop_net_ros.cli.running import Runner, RunSettings, having_stream, reporting
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.io.writers.formats import writer_for
    from pop_net_ros.io.writers.masks import writing_masks
    from pop_net_ros.sensors.frames import DEFAULT_FPS

    output = writer_for(out, pin_pelvis=pin_pelvis)
    refuse_to_overwrite(out, filter(None, [source, camera_info]))
    choice = Choice(depth_topic, labels=None, mode=mode, color_topic=color_topic, depth_unit=depth_unit)
    (recording,) = having_stream(mode, [open_recording(source, choice, camera_info)])
    settings = RunSettings(
        mode, model, color_model, device, threads, min_confidence, single_shot, not no_track, target_frame, rotation
    )
    if masks:
        refuse_to_overwrite(masks / "000000.mask.png", [source])
        if settings.mode_for(recording) == Mode.RGB:
            raise RecordingError("--masks needs depth images, and only colour is in use")
    results = reporting(recording, Runner(settings).run(recording))
    if masks:
        results = writing_masks(masks, results)
    written = output.write(results, recording.fps or DEFAULT_FPS)
    say(f"Wrote {', '.join(map(str, written))}")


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
    min_confidence: options.Confidence = DEFAULT_CONFIDENCE,
    single_shot: options.SingleShot = False,
    camera_info: options.CameraInfo = None,
    depth_unit: options.DepthUnit = None,
) -> None:
    """Score against the recordings' labels, each and pooled."""
    from pop_net_ros.cli.running import Runner, RunSettings, having_stream, reporting
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recordings
    from pop_net_ros.lab.evaluation.evaluator import Evaluator, recorded_results
    from pop_net_ros.lab.evaluation.report import html_report, table

    if json_file and report and json_file.resolve() == report.resolve():
        raise RecordingError(f"{report}: --json and --report need a file each")
    for out in filter(None, (json_file, report)):
        refuse_to_overwrite(out, filter(None, [*sources, camera_info]))
    choice = Choice(depth_topic, labels, predictions, mode, color_topic, depth_unit)
    opened = [recording for source in sources for recording in open_recordings(source, choice, camera_info)]
    recordings = having_stream(mode, opened)
    settings = RunSettings(
        mode, model, color_model, device, threads, min_confidence, single_shot, not no_track, target_frame, rotation
    )
    runner = None if predictions else Runner(settings)

    evaluator = Evaluator(warm_up=runner.estimator.batch if runner else 0)
    for recording, name in zip(recordings, _short_names([recording.path for recording in recordings]), strict=True):
        results = reporting(recording, runner.run(recording) if runner else recorded_results(recording))
        evaluator.add(name, results, tracked=settings.tracks(recording), warnings=recording.warnings)

    described: dict[str, Any] = {"date": datetime.now().astimezone().isoformat(timespec="seconds")}
    if runner:
        described["models"] = runner.models_used(recordings)
        described |= asdict(settings) | {"mode": mode.value, "device": runner.estimator.device}
    described |= {"predictions": predictions, "depth_unit": depth_unit, "camera_info": str(camera_info or "")}
    scores = evaluator.scores() | {"settings": described}
    print_table(table(scores))
    if json_file:
        with replacing(json_file) as scratch:
            scratch.write_text(json.dumps(scores, indent=1, allow_nan=False))
    if report:
        with replacing(report) as scratch:
            scratch.write_text(html_report(scores, evaluator.worst.frames), "utf-8")


def convert(
    source: Annotated[Path, Argument(help="MP-3DHP, ITOP, MuPoTS-3D, MPI-INF-3DHP, or any recording.")],
    out: Annotated[Path, Option(help="A new folder; for a bag, a .mcap file will do too.")],
    depth_topic: options.DepthTopic = "",
    color_topic: options.ColorTopic = "",
    labels: options.Labels = "",
    camera_info: options.CameraInfo = None,
    depth_unit: options.DepthUnit = None,
    no_color: Annotated[bool, Option("--no-color", help="Leave out a bag's colour images.")] = False,
) -> None:
    """Turn a public dataset or a bag into a frame folder, or a frame folder into a bag."""
    from pop_net_ros.cli.running import say_notes, say_warnings
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.datasets import conversion

    refuse_to_overwrite(out, [source])
    mode = Mode.DEPTH if no_color else Mode.AUTO
    choice = Choice(depth_topic, labels, mode=mode, color_topic=color_topic, depth_unit=depth_unit)
    recording = conversion.convert(source, out, choice, watch, camera_info)
    if recording is not None:
        say_notes(recording)
        say_warnings(recording)
    say(f"Wrote {out}")


def _short_names(paths: list[Path]) -> list[str]:
    """Each recording's own name or, where two share one, its path."""
    names = [path.resolve().name for path in paths]
    counts = Counter(names)
    return [name if counts[name] == 1 else str(path) for name, path in zip(names, paths, strict=True)]
