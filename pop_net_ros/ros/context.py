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
from pop_net_ros.ros.conventions import transport_environment


@contextmanager
def ros_context(arguments: list[str], *, sends_frames: bool = False) -> Iterator[None]:
    """rclpy, with room in shared memory for images unless the user has a profile, and a quiet Ctrl-C."""
    for option, file in pairwise(arguments):
        if option == "--params-file" and not Path(file).is_file():
            raise PopNetError(f"{file}: no such parameter file")
    os.environ.update(transport := transport_environment(sends_frames=sends_frames))
    try:
        rclpy.init(args=["pop-net", *arguments])
    except RuntimeError as error:
        raise PopNetError(f"bad ROS arguments: {' '.join(str(error).split(', at ')[0].split())}") from error
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException):
            yield
    except RuntimeError:
        if rclpy.ok():  # otherwise a signal ended the context in the middle of a call
            raise
    finally:
        with suppress(KeyboardInterrupt, RuntimeError):  # launch and the terminal each send a signal
            rclpy.try_shutdown()
        for name in transport:  # a later child process would take it for the user's
            del os.environ[name]


def spin_until(node: Node, done: Callable[[], object], timeout: float) -> bool:
    """Serve a node until something is true; False if time runs out first."""
    deadline = time.monotonic() + timeout
    while not done():
        if (left := deadline - time.monotonic()) <= 0:
            return False
        rclpy.spin_once(node, timeout_sec=min(left, 0.02))
    return True
