"""What reading adds to the pipeline's time, and the peak memory, for one recording.

Usage: python benchmarks/reading.py RECORDING
"""

import resource
import sys
import time
from pathlib import Path

from pop_net_ros.api import Pipeline
from pop_net_ros.io.recording import open_recording


def main(path: str) -> None:
    recording = open_recording(Path(path))
    results = Pipeline().run(recording)
    next(results)  # the first frame compiles the network
    started = time.perf_counter()
    working = sum(result.seconds for result in results)
    reading = time.perf_counter() - started - working
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"{len(recording)} frames: reading adds {reading / working:.0%} to the pipeline's time; peak {peak:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1])
