"""Times the pipeline on synthetic frames of a Kinect's size."""

import itertools
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pop_net_ros.estimator import PoseEstimator
from pop_net_ros.frames import Frame
from pop_net_ros.pipeline import Pipeline
from pop_net_ros.sensors.canonical import canonical_view
from pop_net_ros.sensors.encoding import encode_depth
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.synthesis.labelling import to_frame
from pop_net_ros.synthesis.sequences import walking_scenes
from pop_net_ros.tracking.tracker import Tracker

# The Kinect's narrow mode with its lens: distortion widens the canonical view, and so the work.
_VIEW = Pinhole(640, 576, 504.0, 321.0, 328.5)
_LENS = (4.724737, 3.209223, 5.88e-6, 1.2382e-4, 0.170596, 5.05586, 4.77578, 0.886494)
_FRAMES = 60


class Timing(NamedTuple):
    """Milliseconds."""

    median: float
    p99: float


def time_calls(call: Callable[[], object], repeats: int) -> Timing:
    """Time a call, after a few to warm up."""
    times = []
    for _ in range(repeats + 3):
        started = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - started))
    return Timing(*np.percentile(times[3:], [50, 99]).tolist())


def kinect_frames(people: int, count: int) -> list[Frame]:
    """People walking, at 30 frames a second."""
    scenes = walking_scenes(people, _VIEW, people=people, frames=count, fps=30, sensor="time-of-flight")
    frames = [to_frame(scene, index, 30) for index, scene in enumerate(scenes)]
    camera = replace(frames[0].camera, distortion=_LENS)
    return [replace(frame, camera=camera) for frame in frames]


def time_pipeline(estimator: PoseEstimator, people: int, repeats: int) -> tuple[Timing, Timing]:
    """Image in to tracked people out, and the network's part in that."""
    frames = kinect_frames(people, min(repeats, _FRAMES))
    upcoming, pipeline = itertools.cycle(frames), Pipeline(estimator, Tracker())
    assert frames[0].depth is not None
    image = encode_depth(canonical_view(frames[0].camera, estimator.model.manifest.focal).warp(frames[0].depth))
    return time_calls(lambda: pipeline.process(next(upcoming)), repeats), time_calls(
        lambda: estimator.engine(image), repeats
    )
