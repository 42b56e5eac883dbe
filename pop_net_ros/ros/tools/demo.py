"""Plays a recording into the real node, in its own process, and gathers what comes back."""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import ros_context, spin_until
from pop_net_ros.ros.tools.player import Player
from pop_net_ros.sensors.frames import Frame, Result

_START_TIMEOUT = 300  # seconds; the first start ever compiles the decoder
_MATCHING = 0.3  # seconds for the node to learn of our subscription; rclpy cannot tell us when it has
_ANSWER_TIMEOUT = 0.5


def round_trip(frames: Iterable[Frame], streams: Mode) -> Iterator[Result]:
    """Each frame with the node's answer, if it gave one."""
    answers: dict[int, Any] = {}
    # DDS takes seconds to connect the two, which the node need not call a fault.
    with private_node(streams, "-p", "source_timeout:=5.0") as (player, _):
        player.create_subscription(
            Person3DArray, "people", lambda answer: answers.update({stamp_ns(answer): answer}), 10
        )
        spin_until(player, lambda: False, _MATCHING)
        for frame, stamp in player.play(frames):
            spin_until(player, partial(answers.get, stamp), _ANSWER_TIMEOUT)
            answer = answers.pop(stamp, None)
            yield Result(frame, answer and _observation(answer))
        return
    raise KeyboardInterrupt  # the context ended quietly, and half a video must not be kept


def _observation(answer: Any) -> Observation:
    return Observation(read_people(answer), answer.depth_coverage, frame_of(answer), mode=Mode(answer.mode))


@contextmanager
def private_node(streams: Mode, *ros_arguments: str) -> Iterator[tuple[Player, subprocess.Popen[bytes]]]:
    """A node's process and a player that it listens to, kept to this machine and to a namespace of their own."""
    os.environ.pop("ROS_STATIC_PEERS", None)
    os.environ.pop("ROS_DISCOVERY_SERVER", None)
    os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(60 + os.getpid() % 40))
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    arguments = ["--ros-args", "-r", f"__ns:=/demo_{os.getpid()}", *ros_arguments]
    with subprocess.Popen([sys.executable, "-m", "pop_net_ros.cli", "node", *arguments]) as process:
        try:
            with ros_context(arguments, sends_frames=True):
                player = Player(streams)
                spin_until(player, lambda: process.poll() is not None or player.has_listener(), _START_TIMEOUT)
                if not player.has_listener():
                    raise PopNetError("the node did not start")
                yield player, process
        finally:
            process.terminate()
