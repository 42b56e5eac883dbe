"""Times `pop-net detect`, in a process of its own."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.lab.benchmarking.stages import there_and_back
from pop_net_ros.sensors.frames import Frame

_FRAMES = 120
# A child's own count of its peak memory; the kernel's for it starts at its parent's size.
_MEASURED = """
import atexit, re, pathlib
from pop_net_ros.cli.main import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]))
main()
"""


class Cost(NamedTuple):
    """Of a whole program."""

    first_result: float  # seconds from its start
    frame: float  # milliseconds
    memory: float  # megabytes at the peak


def time_detect(frames: list[Frame], options: list[str]) -> Cost:
    """A compressed bag to `.jsonl`: one of a single frame, then a longer one."""
    seconds = []
    with TemporaryDirectory() as scratch:
        for count in (1, 1 + _FRAMES):
            write_bag(bag := Path(scratch, "in.mcap"), there_and_back(frames, count))
            command = [sys.executable, "-c", _MEASURED, "detect", str(bag), "--out", f"{scratch}/out.jsonl", *options]
            started, run = time.perf_counter(), subprocess.run(command, capture_output=True, text=True)
            if run.returncode:
                raise PopNetError(f"detect failed: {run.stderr}")
            seconds.append(time.perf_counter() - started)
    return Cost(seconds[0], 1000 * (seconds[1] - seconds[0]) / _FRAMES, int(run.stdout) / 1000)
