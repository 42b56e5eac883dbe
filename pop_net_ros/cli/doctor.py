"""The command that finds faults."""

import platform
import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

from pop_net_ros.cli import options
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode


def doctor(
    model: options.ModelOption = "",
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
        from pop_net_ros.perception.estimator import PoseEstimator

        estimator = PoseEstimator(model, device=device)
        estimator.warm_up(Mode.RGBD)
        yield True, f"The models run: {estimator.device}"
    except (PopNetError, ImportError) as error:
        yield False, f"The model does not run: {error}"
    try:
        from pop_net_ros.msg import Person3DArray
        from pop_net_ros.ros.tools.survey import survey

        Person3DArray.__class__.__import_type_support__()
    except Exception as error:  # rosidl wraps a failed import in an error of its own
        yield False, f"ROS or our messages do not load ({error}): source the workspace, or run `make install`"
    else:
        yield True, "rclpy and our messages load"
        yield from survey(seconds)
