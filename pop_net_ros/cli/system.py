"""Commands about this machine."""

import platform
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Annotated

from typer import Option

from pop_net_ros.cli import options
from pop_net_ros.cli.terminal import print_table, say
from pop_net_ros.errors import PopNetError


def bench(
    model: options.ModelOption = "depth",
    device: options.DeviceOption = "auto",
    threads: options.Threads = 1,
    repeats: Annotated[int, Option(min=1, help="Frames timed for each row.")] = 600,
) -> None:
    """Time a 640x576 frame, image in to tracked people out. With torch installed, time the paper's network too."""
    from pop_net_ros.estimator import PoseEstimator
    from pop_net_ros.evaluation.speed import time_calls, time_pipeline

    estimator = PoseEstimator(model, device=device, threads=threads)
    say(estimator.description)
    timings = {people: time_pipeline(estimator, people, repeats) for people in (0, 1, 3, 5, 15)}
    rows = [
        [str(people), *(f"{ms:.2f}" for ms in (*whole, network.median))] for people, (whole, network) in timings.items()
    ]
    print_table([["People", "Median (ms)", "99% (ms)", "Network (ms)"], *rows])
    if find_spec("torch"):
        from pop_net_ros.networks.yardstick import paper_sized_pass

        run, cost = paper_sized_pass(threads)
        paper = time_calls(run, max(1, repeats // 20)).median
        print(f"A network of the paper's size ({cost:.1f} GMAC, torch float32 on the CPU) takes {paper:.1f} ms:")
        print(f"{paper / timings[3][0].median:.1f} times a whole frame with three people.")


def doctor(
    model: options.ModelOption = "depth",
    device: options.DeviceOption = "auto",
    seconds: Annotated[float, Option(min=0, help="How long to listen to ROS.")] = 4.0,
) -> None:
    """Say what is wrong with this installation, the camera or a running node."""
    healthy = True
    for good, finding in _findings(model, device, seconds):
        print({True: "ok  ", False: "FAIL", None: "note"}[good], finding, flush=True)
        healthy &= good is not False
    sys.exit(not healthy)


def _findings(model: str, device: str, seconds: float) -> Iterator[tuple[bool | None, str]]:
    yield True, f"Python {platform.python_version()} on {platform.machine()}"
    try:
        from pop_net_ros.estimator import PoseEstimator

        estimator = PoseEstimator(model, device=device)
        estimator.warm_up()
        yield True, estimator.description
    except (PopNetError, ImportError) as error:
        yield False, f"The model does not run: {error}"
    try:
        from pop_net_ros.msg import Person3DArray
        from pop_net_ros.ros.survey import survey

        Person3DArray.__class__.__import_type_support__()
    except Exception as error:  # rosidl wraps a failed import in an error of its own
        yield False, f"ROS or our messages do not load ({error}): source the workspace, or run `make install`"
    else:
        yield True, "rclpy and our messages load"
        yield from survey(seconds)
