"""The command that times this machine."""

import time
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

from typer import Option

from pop_net_ros.cli import options
from pop_net_ros.cli.terminal import print_table, say, watch
from pop_net_ros.core.modes import Mode

if TYPE_CHECKING:
    from pop_net_ros.sensors.frames import Frame

_DISTINCT_FRAMES = 20  # rendering costs far more than a timed frame, so a short clip is repeated
_PEER_SHARE = 5  # the peers are slow, and get one call for this many of ours
_FRAMES_TO_START = 900  # at most, while the node starts: half a minute
_FRAMES_TO_SETTLE = 15


def bench(
    mode: Annotated[Mode, Option(help="Time only this mode.")] = Mode.AUTO,
    model: options.ModelOption = "",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    repeats: Annotated[int, Option(min=1, help="Frames timed for each row.")] = 200,
    programs: Annotated[bool, Option(help="Also time `detect` and the live node.")] = True,
) -> None:
    """Time each stage on synthetic frames, then `detect`, the node, and whichever peers are installed."""
    from pop_net_ros.lab.benchmarking.frames import CASES, TYPICAL, make_frames
    from pop_net_ros.lab.benchmarking.stages import STAGES, time_stages
    from pop_net_ros.perception.estimator import PoseEstimator

    estimator = PoseEstimator(model, device=device, threads=threads)
    estimator.check_uses_models(mode)
    say(f"Running {estimator.device}")
    clip_length = min(repeats, _DISTINCT_FRAMES)
    cases = [case for case in CASES if mode in (Mode.AUTO, case.mode) and estimator.uses_models(case.mode)]

    rows = [["", *STAGES]]
    medians = {}
    for case in watch(cases, "Timing", len(cases)):
        timings = time_stages(estimator, case.mode, make_frames(case, clip_length), repeats)
        rows.append([str(case), *map(str, timings.values())])
        if case == TYPICAL[case.mode]:
            medians[case.mode] = timings["whole"].median
    print("Python, in milliseconds: median / 99th percentile")
    print_table(rows)

    if find_spec("torch"):
        _time_peers(medians, clip_length, max(1, repeats // _PEER_SHARE))
    if programs:
        settings = {"model": model, "device": device, "threads": threads}
        for timed_mode in medians:
            print(TYPICAL[timed_mode])
            frames = make_frames(TYPICAL[timed_mode], clip_length)
            _time_detect(frames, settings)
            if find_spec("rclpy"):
                _time_node(frames, repeats, timed_mode, settings)


def _time_peers(ours: dict[Mode, float], clip_length: int, repeats: int) -> None:
    """Print each peer's time, and its ratio to our milliseconds in each mode."""
    from pop_net_ros.lab.benchmarking.frames import TYPICAL, make_frames
    from pop_net_ros.lab.benchmarking.peers import PEERS
    from pop_net_ros.lab.benchmarking.stages import time_calls

    frames = make_frames(TYPICAL[Mode.RGB]._replace(people=1), clip_length)
    rows = [["Peer, on the CPU", "ms", *(f"times {mode.value}" for mode in ours)]]
    for name, prepare in PEERS.items():
        try:
            median = time_calls(prepare(frames), repeats).median
        except ModuleNotFoundError as error:
            say(f"{name} is left out: it needs {error.name}, from the 'peers' extra")
        else:
            rows.append([name, f"{median:.1f}", *(f"{median / whole:.1f}" for whole in ours.values())])
    print_table(rows)


def _time_detect(frames: list["Frame"], settings: dict[str, object]) -> None:
    from pop_net_ros.lab.benchmarking.command import time_detect

    cost = time_detect(frames, [f"--{name}={value}" for name, value in settings.items()])
    print(f"  detect: {cost.frame:.1f} ms a frame, {cost.first_result:.1f} s for a single frame, {cost.memory:.0f} MB")


def _time_node(frames: list["Frame"], repeats: int, mode: Mode, settings: dict[str, object]) -> None:
    from pop_net_ros.lab.benchmarking.stages import there_and_back
    from pop_net_ros.ros.tools.stopwatch import timed_node

    started = time.monotonic()
    with timed_node(mode, mode=mode.value, **settings) as stopwatch:
        stopwatch.wait_for_answer(there_and_back(frames, _FRAMES_TO_START))
        first_result = time.monotonic() - started
        stopwatch.stream(there_and_back(frames, _FRAMES_TO_SETTLE))
        streamed = stopwatch.stream(there_and_back(frames, repeats))
        print(f"  node: {streamed}; first result after {first_result:.1f} s")
