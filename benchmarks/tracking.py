"""Ids, jitter and lag of the whole pipeline, on synthetic sequences at 30 Hz.

Usage: python benchmarks/tracking.py [MODEL]
"""

import sys
from collections.abc import Iterable, Iterator

import numpy as np

from pop_net_ros.api import Joint, PoseEstimator, Tracker
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.temporal import id_switches
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.labelling import to_frame
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.scenes import Scene
from pop_net_ros.lab.synthesis.sequences import film, walking_scenes
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.pinhole import Pinhole

VIEW, FPS = Pinhole(320, 288, 252.0, 159.5, 143.5), 30


def track(estimator: PoseEstimator, scenes: Iterable[Scene]) -> list[Sample]:
    frames = (to_frame(scene, index, FPS) for index, scene in enumerate(scenes))
    return [Sample.of(result) for result in Pipeline(estimator, Tracker()).run(frames)]


def standing(seed: int, sensor: str, wave_hertz: float) -> Iterator[Scene]:
    """Five seconds of somebody 2.5 m away, who waves their left arm."""
    body, pose = make_bodies(np.random.default_rng(seed), 1, held_out=True)[0], walk(np.array([0.9 * np.pi]))[0]
    figures = []
    for time in np.arange(5 * FPS) / FPS:
        pose[rig.BONE["LeftArm"] : rig.BONE["LeftHand"] + 1] = rig.turn(
            "z", -20 + 45 * np.sin(2 * np.pi * wave_hertz * time)
        )
        figures.append([body.posed(pose).moved(np.eye(3), np.array([0, 0, -2.5]))])
    return film(seed, VIEW, figures, wall=4.5, sensor=sensor)


def first_track(samples: list[Sample]) -> np.ndarray:
    return np.array([sample.predictions[0].positions for sample in samples[FPS:]])


def lag(samples: list[Sample]) -> float:
    """The delay, in seconds, that best explains the wrist's error by its velocity."""
    true = np.array([sample.truths[0].positions[Joint.LEFT_WRIST] for sample in samples[FPS:] if sample.truths])
    velocity = np.gradient(true, axis=0) * FPS
    return float(((true - first_track(samples)[:, Joint.LEFT_WRIST]) * velocity).sum() / (velocity**2).sum())


def main(model: str = "depth") -> None:
    estimator = PoseEstimator(model)
    for sensor in SENSORS:
        still = [first_track(track(estimator, standing(seed, sensor, 0))) for seed in range(4)]
        jitter = np.mean([np.linalg.norm(poses.std(axis=0), axis=-1) for poses in still])
        delay = np.mean([lag(track(estimator, standing(seed, sensor, 1))) for seed in range(4)])
        print(f"{sensor}: a still person jitters {1000 * jitter:.1f} mm; a waving wrist lags {1000 * delay:.0f} ms")
    for people in (2, 3, 4, 6):
        minutes = (
            walking_scenes(100 * people + seed, VIEW, people=people, frames=60 * FPS, fps=FPS, sensor=sensor)
            for seed, sensor in enumerate(SENSORS)
        )
        switches = np.mean([id_switches(track(estimator, scenes)) for scenes in minutes])
        print(f"{people} people crossing: {switches:.1f} id switches a minute", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
