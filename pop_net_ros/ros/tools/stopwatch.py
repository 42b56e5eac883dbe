"""Times the real node over DDS."""

import math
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
from pop_net_ros.ros.context import spin_for, spin_until
from pop_net_ros.ros.tools.private_node import PrivateNode, private_node
from pop_net_ros.sensors.frames import Frame

_SETTLING = 0.2  # seconds for the answers to earlier frames to arrive
_LAST_ANSWER = 0.1  # seconds that the last frame's answer may take
# Places in /proc/PID/stat, counted from the field after the program's name. See proc_pid_stat(5).
_USER_TICKS = 11
_SYSTEM_TICKS = 12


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
    """Feeds a node, and measures its answers. `timed_node` makes one."""

    def __init__(self, node: PrivateNode, latencies: list[float]) -> None:
        self.player = node.player
        self._process = Path(f"/proc/{node.process.pid}")
        self._latencies = latencies  # milliseconds; one is added for each answer

    def wait_for_answer(self, frames: Iterable[Frame]) -> None:
        """Play until the node answers."""
        for _ in self.player.play(frames):
            if self._latencies:
                return

    def stream(self, frames: Iterable[Frame]) -> Streamed:
        """Play frames at the rate of their stamps."""
        spin_for(self.player, _SETTLING)
        self._latencies.clear()
        cpu_before = self._cpu_seconds()
        started = time.monotonic()
        sent = 0
        for _ in self.player.play(frames):
            sent += 1
            rclpy.spin_once(self.player, timeout_sec=0)
        spin_until(self.player, lambda: len(self._latencies) >= sent, _LAST_ANSWER)
        elapsed = time.monotonic() - started
        latencies = self._latencies or [math.nan]
        return Streamed(
            rate=sent / elapsed,
            answered=len(self._latencies) / sent,
            latency=float(np.median(latencies)),
            latency_95=float(np.percentile(latencies, 95)),
            load=(self._cpu_seconds() - cpu_before) / elapsed,
            memory=self._peak_megabytes(),
        )

    def _cpu_seconds(self) -> float:
        after_name = (self._process / "stat").read_text().rpartition(")")[2].split()
        ticks = int(after_name[_USER_TICKS]) + int(after_name[_SYSTEM_TICKS])
        return ticks / os.sysconf("SC_CLK_TCK")

    def _peak_megabytes(self) -> float:
        (kilobytes,) = re.findall(r"VmHWM:\s+(\d+)", (self._process / "status").read_text())
        return int(kilobytes) / 1000


@contextmanager
def timed_node(streams: Mode, **parameters: object) -> Iterator[Stopwatch]:
    """Start a private node that is fed these streams. A parameter that is empty keeps its default."""
    latencies: list[float] = []

    def note_latency(people: Person3DArray) -> None:
        latencies.append((time.time_ns() - stamp_ns(people)) / 1e6)

    arguments = ["--log-level", "fatal"]
    for name, value in parameters.items():
        if value:
            arguments += ["-p", f"{name}:={value}"]
    with private_node(streams, note_latency, *arguments) as node:
        yield Stopwatch(node, latencies)
