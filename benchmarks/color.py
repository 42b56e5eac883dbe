"""The colour model on fixed synthetic scenes, of bodies that training never drew: alone, and with depth.

Usage: python benchmarks/color.py [COLOR_MODEL]
"""

import sys
from dataclasses import replace

import numpy as np

from pop_net_ros.api import PoseEstimator
from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.evaluation.mupots import mupots_scores
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.lab.synthesis.labelling import look_at_joints, to_frames
from pop_net_ros.lab.synthesis.scenes import Scene, SceneSampler
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import Frame, Label, LabelledPerson
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(384, 288, 240.0, 191.5, 143.5)
SCENES = 400
VISIBLE = 0.4  # of the joints


def only_the_visible(frame: Frame, scene: Scene) -> Frame:
    visible = scene.joints[look_at_joints(scene)[0].mean(axis=1) >= VISIBLE]
    return replace(frame, label=Label.of([LabelledPerson(joints) for joints in visible]))


def within_stated_error(samples: list[Sample]) -> float:
    """Each true person against the prediction nearest in the image, if one is near."""
    covered = []
    for sample in samples:
        for truth in sample.truths:
            apart = [np.median(np.linalg.norm(guess.pixels - truth.pixels, axis=1)) for guess in sample.predictions]
            if min(apart, default=np.inf) < 20:
                guess = sample.predictions[np.argmin(apart)]
                covered.append(np.linalg.norm(guess.positions - truth.positions, axis=1) <= guess.errors)
    return float(np.mean(covered))


def main(model: str = "rgb") -> None:
    estimator = PoseEstimator(color_model=model)
    rng = np.random.default_rng(2027)
    sampler = SceneSampler(rng, variety=120, held_out=True)
    scenes = [sampler.sample(rng, VIEW) for _ in range(SCENES)]
    frames = list(to_frames(scenes, None, color_seed=1))
    visible = list(map(only_the_visible, frames, scenes))

    def run(estimator: PoseEstimator, mode: Mode, frames: list[Frame]) -> list[Sample]:
        return [Sample.of(result) for result in Pipeline(estimator, None, mode=mode).run(frames)]

    for name, limbs in (("torso only", False), ("full read-out", True)):
        estimator.settings = estimator.settings._replace(read_limbs=limbs)
        scores = mupots_scores(samples := run(estimator, Mode.RGB, visible))
        print(f"rgb, {name}: 3DPCK {scores['all']['pck']:.3f} of all, {scores['matched']['pck']:.3f} of those matched")
    print(f"rgb: {within_stated_error(samples):.2f} of joints are within their stated error")
    for mode, chosen in ((Mode.DEPTH, PoseEstimator()), (Mode.RGBD, estimator)):
        scores = strict_scores(run(chosen, mode, frames))
        print(mode.value, *(f"{name} {scores[name]:.3f}" for name in ("pck_3d", "recall", "ghosts_per_frame")))


if __name__ == "__main__":
    main(*sys.argv[1:])
