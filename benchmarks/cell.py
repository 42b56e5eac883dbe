"""Teaches the depth model a synthetic cell with a dressed stand in it, from an unlabelled recording of it empty.

Usage: python benchmarks/cell.py [MINUTES]
"""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from pop_net_ros.api import PoseEstimator
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.lab.synthesis.labelling import to_frames
from pop_net_ros.lab.synthesis.meshes import cushion, join, rod
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.sequences import walking_scenes
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(320, 288, 252.0, 159.5, 143.5)
STAND = join(
    [cushion([0.42, 0.7, 0.25], [0, 1.15, 0], 0.6), cushion([0.19, 0.24, 0.2], [0, 1.62, 0])]
    + [rod([side * 0.23, 1.42, 0], [side * 0.32, 0.8, 0], 0.045) for side in (-1, 1)]
    + [rod([side * 0.1, 0.9, 0], [side * 0.14, 0, 0], 0.06) for side in (-1, 1)]
).moved(shift=[0.9, 0, -3.2])


def cell(people: int, frames: int) -> Iterator[Frame]:
    scenes = walking_scenes(1, VIEW, people=people, frames=frames, fps=5, sensor="time-of-flight", props=[STAND])
    return to_frames(scenes, None)


def elsewhere(frames: int) -> Iterator[Frame]:
    rng = np.random.default_rng(7)
    sampler = SceneSampler(rng, variety=60, held_out=True)
    return to_frames((sampler.sample(rng, VIEW) for _ in range(frames)), None)


def main(minutes: str = "3") -> None:
    with TemporaryDirectory() as scratch:
        write_frame_folder(Path(scratch, "empty"), (replace(frame, label=None) for frame in cell(0, 20)), timed=False)
        train = ["train", "depth", "--from", "depth", "--data", "empty", "--minutes", minutes, "--out", "taught"]
        subprocess.run([sys.executable, "-m", "pop_net_ros.cli", *train], cwd=scratch, check=True)
        for name, model in (("shipped", "depth"), ("taught", Path(scratch, "taught"))):
            pipeline = Pipeline(PoseEstimator(model), None)
            for place, frames in (("the cell", cell(1, 200)), ("other rooms", elsewhere(400))):
                scores = strict_scores([Sample.of(result) for result in pipeline.run(frames)])
                print(f"{name}, {place}: PCK {scores['pck_3d']:.3f}, {scores['ghosts_per_frame']:.2f} ghosts a frame")


if __name__ == "__main__":
    main(*sys.argv[1:])
