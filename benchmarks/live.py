"""The node in depth mode over DDS, on 640x576 frames of three people: a flood, a dead camera, and memory.

Usage: python benchmarks/live.py [MINUTES_OF_STREAMING]
"""

import sys
import time

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus

from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.benchmarking.frames import TYPICAL, make_frames
from pop_net_ros.lab.benchmarking.stages import there_and_back
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.tools.stopwatch import timed_node


def main(minutes: int) -> None:
    frames, errors = make_frames(TYPICAL[Mode.DEPTH], 150), []

    def diagnosed(array: DiagnosticArray) -> None:
        errors.extend(time.monotonic() for status in array.status if status.level == DiagnosticStatus.ERROR)

    with timed_node(Mode.DEPTH) as stopwatch:
        stopwatch.player.create_subscription(DiagnosticArray, "/diagnostics", diagnosed, 10)
        stopwatch.stream(there_and_back(frames, 90))
        print(stopwatch.stream(there_and_back(frames, 600)))
        for _ in range(3):
            print("Flood:", stopwatch.stream(there_and_back(frames, 1200, 300)))
        errors.clear()
        stopped = time.monotonic()
        spin_until(stopwatch.player, lambda: errors, 5)
        print(f"A dead camera is an ERROR after {errors[0] - stopped:.2f} s")
        for minute in range(minutes):
            print(f"Minute {minute + 1}:", stopwatch.stream(there_and_back(frames, 1800)), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
