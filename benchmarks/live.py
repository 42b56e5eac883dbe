"""The node in depth mode over DDS, on 640x576 frames of three people: a flood, a dead camera, and memory.

Usage: python benchmarks/live.py [MINUTES_OF_STREAMING]
"""

import sys
import time

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus

from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.benchmarking.frames import FPS, TYPICAL, make_frames
from pop_net_ros.lab.benchmarking.stages import there_and_back
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.tools.stopwatch import timed_node

FLOOD_RATE = 300  # Hz


def main(minutes: int) -> None:
    frames = make_frames(TYPICAL[Mode.DEPTH], 5 * FPS)
    error_times: list[float] = []

    def diagnosed(array: DiagnosticArray) -> None:
        if any(status.level == DiagnosticStatus.ERROR for status in array.status):
            error_times.append(time.monotonic())

    with timed_node(Mode.DEPTH) as stopwatch:
        stopwatch.player.create_subscription(DiagnosticArray, "/diagnostics", diagnosed, 10)
        stopwatch.stream(there_and_back(frames, 3 * FPS))  # lets the node settle
        print(stopwatch.stream(there_and_back(frames, 20 * FPS)))
        for _ in range(3):
            print("Flood:", stopwatch.stream(there_and_back(frames, 4 * FLOOD_RATE, FLOOD_RATE)))

        error_times.clear()
        stopped = time.monotonic()
        spin_until(stopwatch.player, lambda: error_times, timeout=5)
        print(f"A dead camera is an ERROR after {error_times[0] - stopped:.2f} s")

        for minute in range(minutes):
            print(f"Minute {minute + 1}:", stopwatch.stream(there_and_back(frames, 60 * FPS)), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
