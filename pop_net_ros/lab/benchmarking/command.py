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

_FRAMES = 120  # enough to stand out from the noise in the time of a start
# Runs the command, and prints its peak memory in kB. The kernel's count for a child starts at its parent's size.
_DETECT_AND_PRINT_MEMORY = """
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


class _Run(NamedTuple):
    seconds: float
    megabytes: float


def time_detect(frames: list[Frame], options: list[str]) -> Cost:
    """Time the way from a compressed bag to `.jsonl`. A bag of one frame shows what starting costs.

    Args:
        frames: A clip, which is repeated as often as needed.
        options: Further arguments of the command.

    Raises:
        PopNetError: The command failed.
    """
    single = _detect(frames, 1, options)
    longer = _detect(frames, 1 + _FRAMES, options)
    seconds_a_frame = (longer.seconds - single.seconds) / _FRAMES
    return Cost(first_result=single.seconds, frame=1000 * seconds_a_frame, memory=longer.megabytes)


def _detect(frames: list[Frame], count: int, options: list[str]) -> _Run:
    with TemporaryDirectory() as scratch:
        bag = Path(scratch, "in.mcap")
        write_bag(bag, there_and_back(frames, count))
        arguments = ["detect", str(bag), "--out", f"{scratch}/out.jsonl", *options]
        started = time.perf_counter()
        run = subprocess.run(
            [sys.executable, "-c", _DETECT_AND_PRINT_MEMORY, *arguments], capture_output=True, text=True
        )
        seconds = time.perf_counter() - started
    if run.returncode:
        raise PopNetError(f"detect failed: {run.stderr}")
    return _Run(seconds, megabytes=int(run.stdout) / 1000)
