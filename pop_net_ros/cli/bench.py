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

_DISTINCT_FRAMES = 20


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

    estimator, count = PoseEstimator(model, device=device, threads=threads), min(repeats, _DISTINCT_FRAMES)
    estimator.check_uses_models(mode)
    say(f"Running {estimator.device}")
    cases = [case for case in CASES if mode in (Mode.AUTO, case.mode) and estimator.uses_models(case.mode)]
    timings = {
        case: time_stages(estimator, case.mode, make_frames(case, count), repeats)
        for case in watch(cases, "Timing", len(cases))
    }
    print("Python, in milliseconds: median / 99th percentile")
    print_table([["", *STAGES], *([str(case), *map(str, stages.values())] for case, stages in timings.items())])
    typical = [case for case in TYPICAL.values() if case in timings]
    if find_spec("torch"):
        _peers({case.mode: timings[case]["whole"].median for case in typical}, count, max(1, repeats // 5))
    for case in typical if programs else ():
        print(case)
        _programs(make_frames(case, count), repeats, case.mode, model=model, device=device, threads=threads)


def _peers(ours: dict[Mode, float], count: int, repeats: int) -> None:
    from pop_net_ros.lab.benchmarking.frames import TYPICAL, make_frames
    from pop_net_ros.lab.benchmarking.peers import PEERS
    from pop_net_ros.lab.benchmarking.stages import time_calls

    rows, frames = [], make_frames(TYPICAL[Mode.RGB]._replace(people=1), count)
    for name, prepare in PEERS.items():
        try:
            median = time_calls(prepare(frames), repeats).median
        except ModuleNotFoundError as error:
            say(f"{name} is left out: it needs {error.name}, from the 'peers' extra")
        else:
            rows.append([name, f"{median:.1f}", *(f"{median / whole:.1f}" for whole in ours.values())])
    print_table([["Peer, on the CPU", "ms", *(f"times {mode.value}" for mode in ours)], *rows])


def _programs(frames: list["Frame"], repeats: int, mode: Mode, **settings: object) -> None:
    from pop_net_ros.lab.benchmarking.command import time_detect
    from pop_net_ros.lab.benchmarking.stages import there_and_back

    cost = time_detect(frames, [f"--{name}={value}" for name, value in settings.items()])
    print(f"  detect: {cost.frame:.1f} ms a frame, {cost.first_result:.1f} s for a single frame, {cost.memory:.0f} MB")
    if find_spec("rclpy"):
        from pop_net_ros.ros.tools.stopwatch import timed_node

        started = time.monotonic()
        with timed_node(mode, mode=mode.value, **settings) as stopwatch:
            stopwatch.wait_for_answer(there_and_back(frames, 900))
            first = time.monotonic() - started
            stopwatch.stream(there_and_back(frames, 15))
            print(f"  node: {stopwatch.stream(there_and_back(frames, repeats))}; first result after {first:.1f} s")
