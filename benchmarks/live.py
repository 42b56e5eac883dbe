"""The node over DDS, on 640x576 frames of three people: latency, a flood, faults and memory.

Usage: python benchmarks/live.py [MINUTES_OF_STREAMING]
"""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus

from pop_net_ros.evaluation.speed import kinect_frames
from pop_net_ros.messages.types import stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.demo import private_node


def usage(pid: int) -> tuple[float, float]:
    """A process's CPU seconds and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), int(fields[21]) * os.sysconf(
        "SC_PAGESIZE"
    ) / 1e6


def main(minutes: float) -> None:
    frames, latencies, errors = kinect_frames(3, 150), [], []
    there_and_back = frames + frames[::-1]
    with private_node() as (player, process):

        def received(message: Person3DArray) -> None:
            latencies.append((time.time_ns() - stamp_ns(message)) / 1e6)

        def diagnosed(array: DiagnosticArray) -> None:
            errors.extend(time.monotonic() for status in array.status if status.level == DiagnosticStatus.ERROR)

        def stream(seconds: float, hertz: int) -> str:
            latencies.clear()
            count, (busy, _), started = round(seconds * hertz), usage(process.pid), time.monotonic()
            timed = (replace(there_and_back[i % 300], stamp_ns=i * 10**9 // hertz) for i in range(count))
            for _ in player.play(timed):
                rclpy.spin_once(player, timeout_sec=0)
            spin_until(player, lambda: len(latencies) >= count, 0.1)
            elapsed, (now_busy, memory) = time.monotonic() - started, usage(process.pid)
            median, p95 = np.percentile(latencies, [50, 95])
            return (
                f"{count / elapsed:.0f} Hz: {len(latencies)} of {count} answered, latency {median:.1f} ms "
                f"(95%: {p95:.1f}), {(now_busy - busy) / elapsed:.0%} of a core, {memory:.0f} MB"
            )

        player.create_subscription(Person3DArray, "people", received, 10)
        player.create_subscription(DiagnosticArray, "/diagnostics", diagnosed, 10)
        stream(3, 30)
        print(stream(20, 30))
        for _ in range(3):
            print("Flood,", stream(4, 300))
        errors.clear()
        stopped = time.monotonic()
        spin_until(player, lambda: errors, 5)
        print(f"A dead camera is an ERROR after {errors[0] - stopped:.2f} s")
        for minute in range(int(minutes)):
            print(f"Minute {minute + 1},", stream(60, 30), flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 0)
