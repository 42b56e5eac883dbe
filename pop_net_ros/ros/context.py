"""Starting and stopping rclpy."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.scratch import can_write, scratch_folder
from pop_net_ros.ros.conventions import transport_environment

_POLL_PERIOD = 0.02  # seconds; how soon `spin_until` notices a change that no message announces


@contextmanager
def ros_context(arguments: list[str], *, sends_frames: bool = False) -> Iterator[None]:
    """Run rclpy for the length of a `with` block, which Ctrl-C ends quietly.

    Args:
        arguments: The command line from `--ros-args` on.
        sends_frames: Whether this process publishes a camera's images, which need more room in shared memory.

    Raises:
        PopNetError: ROS refuses the arguments, or a parameter file is missing.
    """
    environment = transport_environment(sends_frames=sends_frames) | _log_environment()
    os.environ.update(environment)
    try:
        _start(arguments)
        with _quiet_shutdown():
            yield
    finally:
        for name in environment:  # a later child process would take it for the user's
            del os.environ[name]


def spin_until(node: Node, done: Callable[[], object], timeout: float) -> bool:
    """Serve a node until `done` gives something true. Returns False if `timeout` seconds pass first."""
    deadline = time.monotonic() + timeout
    while not done():
        remaining = deadline - time.monotonic()
        if remaining <= 0:
            return False
        rclpy.spin_once(node, timeout_sec=min(remaining, _POLL_PERIOD))
    return True


def spin_for(node: Node, seconds: float) -> None:
    """Serve a node for a time."""
    spin_until(node, lambda: False, seconds)


def _log_environment() -> dict[str, str]:
    """ROS does not start unless it can write its log, so on a read-only system that goes to a temporary folder."""
    home = os.environ.get("ROS_HOME") or "~/.ros"
    usual = os.path.expanduser(f"{home}/log")  # noqa: PTH111 (never raises)
    if os.environ.get("ROS_LOG_DIR") or can_write(Path(usual)):
        return {}
    return {"ROS_LOG_DIR": str(scratch_folder() / "log")}


def _start(arguments: list[str]) -> None:
    for option, file in pairwise(arguments):
        if option == "--params-file" and not Path(file).is_file():
            raise PopNetError(f"{file}: no such parameter file")
    try:
        rclpy.init(args=["pop-net", *arguments])
    except RuntimeError as error:
        cause = str(error).split(", at ")[0]  # the rest is a place in rcl's source
        raise PopNetError(f"bad ROS arguments: {' '.join(cause.split())}") from error


@contextmanager
def _quiet_shutdown() -> Iterator[None]:
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException):
            yield
    except RuntimeError:
        if rclpy.ok():  # otherwise a signal ended the context in the middle of a call
            raise
    finally:
        with suppress(KeyboardInterrupt, RuntimeError):  # launch and the terminal each send a signal
            rclpy.try_shutdown()
