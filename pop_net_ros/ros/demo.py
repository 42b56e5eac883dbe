"""Plays a recording into the real node, in its own process, and gathers what comes back."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pop_net_ros.errors import PopNetError
from pop_net_ros.frames import Frame, Result
from pop_net_ros.messages.people import read_people
from pop_net_ros.messages.types import frame_of, stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.people import Observation
from pop_net_ros.ros.context import ros_context, spin_until
from pop_net_ros.ros.player import Player

_START_TIMEOUT = 300  # seconds; the first start ever compiles the decoder
_ANSWER_TIMEOUT = 0.5


def round_trip(frames: Iterable[Frame]) -> Iterator[Result]:
    """Each frame with the node's answer, if it gave one. It keeps to this machine and to a namespace of its own."""
    os.environ.pop("ROS_STATIC_PEERS", None)
    os.environ.pop("ROS_DISCOVERY_SERVER", None)
    os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(60 + os.getpid() % 40))
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    arguments = ["--ros-args", "-r", f"__ns:=/demo_{os.getpid()}"]
    finished = False
    with _node_process(arguments) as node, ros_context(arguments):
        player = Player()
        answers: dict[int, Any] = {}
        inbox = player.create_subscription(
            Person3DArray, "people", lambda answer: answers.update({stamp_ns(answer): answer}), 10
        )
        spin_until(
            player,
            lambda: node.poll() is not None or (player.has_listener() and player.count_publishers(inbox.topic_name)),
            _START_TIMEOUT,
        )
        if not player.has_listener():
            raise PopNetError("the node did not start")
        for frame, stamp in player.play(frames):
            spin_until(player, lambda stamp=stamp: stamp in answers, _ANSWER_TIMEOUT)  # type: ignore[misc]
            answer = answers.pop(stamp, None)
            yield Result(frame, answer and Observation(read_people(answer), answer.depth_coverage, frame_of(answer)))
        finished = True
    if not finished:
        raise KeyboardInterrupt


@contextmanager
def _node_process(arguments: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([sys.executable, "-m", "pop_net_ros.cli", "node", *arguments]) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
