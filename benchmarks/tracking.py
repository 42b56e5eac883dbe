"""Ids, jitter and lag of the whole pipeline, on synthetic sequences at 30 Hz.

Usage: python benchmarks/tracking.py [MODEL]
"""

import sys
from collections.abc import Iterable, Iterator

import numpy as np

from pop_net_ros.api import Joint, Pipeline, PoseEstimator
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.temporal import id_switches
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.labelling import to_frame
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.scenes import Scene
from pop_net_ros.lab.synthesis.sequences import film, walking_scenes
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(320, 288, 252.0, 159.5, 143.5)  # a Kinect's binned narrow mode
FPS = 30
SEEDS = range(4)
SETTLING = FPS  # frames at the start that are not scored


def track(estimator: PoseEstimator, scenes: Iterable[Scene]) -> list[Sample]:
    """Each scene's tracks beside its truth."""
    frames = (to_frame(scene, index, FPS) for index, scene in enumerate(scenes))
    return [Sample.of(result) for result in Pipeline(estimator).run(frames)]


def standing(seed: int, sensor: str, wave_hertz: float) -> Iterator[Scene]:
    """Five seconds of somebody 2.5 m away, who waves their left arm."""
    (body,) = make_bodies(np.random.default_rng(seed), 1, held_out=True)
    (pose,) = walk(np.array([0.9 * np.pi]))
    left_arm = slice(rig.BONE["LeftArm"], rig.BONE["LeftHand"] + 1)
    figures = []
    for time in np.arange(5 * FPS) / FPS:
        degrees = -20 + 45 * np.sin(2 * np.pi * wave_hertz * time)
        pose[left_arm] = rig.turn("z", degrees)
        figures.append([body.posed(pose).moved(np.eye(3), np.array([0, 0, -2.5]))])
    return film(seed, VIEW, figures, wall=4.5, sensor=sensor)


def jitter(samples: list[Sample]) -> float:
    """The mean standard deviation of a still person's joints, in metres."""
    poses = np.array([sample.predictions[0].positions for sample in samples[SETTLING:]])
    return float(np.linalg.norm(poses.std(axis=0), axis=-1).mean())


def lag(samples: list[Sample]) -> float:
    """The delay, in seconds, that best explains the wrist's error by its velocity."""
    true = np.array([sample.truths[0].positions[Joint.LEFT_WRIST] for sample in samples[SETTLING:]])
    found = np.array([sample.predictions[0].positions[Joint.LEFT_WRIST] for sample in samples[SETTLING:]])
    velocity = np.gradient(true, axis=0) * FPS
    return float(((true - found) * velocity).sum() / (velocity**2).sum())


def switches_a_minute(estimator: PoseEstimator, people: int) -> float:
    """The mean over one minute from each kind of sensor."""
    switches = []
    for index, sensor in enumerate(SENSORS):
        seed = 100 * people + index
        scenes = walking_scenes(seed, VIEW, people=people, frames=60 * FPS, fps=FPS, sensor=sensor)
        switches.append(id_switches(track(estimator, scenes)))
    return float(np.mean(switches))


def main(model: str = "depth") -> None:
    estimator = PoseEstimator(model)
    for sensor in SENSORS:
        metres = np.mean([jitter(track(estimator, standing(seed, sensor, wave_hertz=0))) for seed in SEEDS])
        seconds = np.mean([lag(track(estimator, standing(seed, sensor, wave_hertz=1))) for seed in SEEDS])
        print(f"{sensor}: a still person jitters {1000 * metres:.1f} mm; a waving wrist lags {1000 * seconds:.0f} ms")
    for people in (2, 4, 6):
        print(f"{people} people crossing: {switches_a_minute(estimator, people):.1f} id switches a minute", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
