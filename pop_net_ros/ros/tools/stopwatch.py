"""Times the real node over DDS."""

import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rclpy

from pop_net_ros.core.modes import Mode
from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.tools.demo import private_node
from pop_net_ros.ros.tools.player import Player
from pop_net_ros.sensors.frames import Frame


class Streamed(NamedTuple):
    """How the node coped with a stream."""

    rate: float  # frames sent a second
    answered: float  # share of them
    latency: float  # milliseconds from image published to people received: the median
    latency_95: float
    load: float  # share of a core
    memory: float  # megabytes at the peak

    def __str__(self) -> str:
        return (
            f"{self.answered:.0%} answered at {self.rate:.0f} Hz, latency {self.latency:.1f} ms "
            f"(95%: {self.latency_95:.1f}), {self.load:.0%} of a core, {self.memory:.0f} MB"
        )


class Stopwatch:
    """Feeds a node, and listens to its answers."""

    def __init__(self, player: Player, pid: int) -> None:
        self.player, self._process, self._latencies = player, Path(f"/proc/{pid}"), list[float]()
        player.create_subscription(
            Person3DArray,
            "people",
            lambda people: self._latencies.append((time.time_ns() - stamp_ns(people)) / 1e6),
            10,
        )

    def wait_for_answer(self, frames: Iterable[Frame]) -> None:
        """Play until the node answers."""
        for _ in self.player.play(frames):
            if self._latencies:
                return

    def stream(self, frames: Iterable[Frame]) -> Streamed:
        """Play frames at the rate of their stamps."""
        spin_until(self.player, lambda: False, 0.2)
        self._latencies.clear()
        busy, started, sent = self._busy(), time.monotonic(), 0
        for _ in self.player.play(frames):
            sent += 1
            rclpy.spin_once(self.player, timeout_sec=0)
        spin_until(self.player, lambda: len(self._latencies) >= sent, 0.1)
        elapsed, (median, worst) = time.monotonic() - started, np.percentile(self._latencies or [np.nan], [50, 95])
        (peak,) = re.findall(r"VmHWM:\s+(\d+)", (self._process / "status").read_text())
        load = (self._busy() - busy) / elapsed
        return Streamed(sent / elapsed, len(self._latencies) / sent, median, worst, load, int(peak) / 1000)

    def _busy(self) -> float:
        user, system = (self._process / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def timed_node(streams: Mode, **parameters: object) -> Iterator[Stopwatch]:
    """A private node with these parameters."""
    settings = (word for name, value in parameters.items() if value for word in ("-p", f"{name}:={value}"))
    with private_node(streams, *settings, "--log-level", "fatal") as (player, process):
        yield Stopwatch(player, process.pid)
