"""Accuracy by case on fixed synthetic scenes, of bodies and poses that training never drew.

Usage: python benchmarks/suite.py [MODEL]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from pop_net_ros.api import Camera, Joint, Person, PoseEstimator
from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import THRESHOLD, joint_errors, match
from pop_net_ros.lab.synthesis.labelling import look_at_joints, to_frame
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.scenes import Scene, SceneSampler
from pop_net_ros.models.compact.decoder import CANDIDATE_SHARE
from pop_net_ros.models.compact.suppression import find_people
from pop_net_ros.models.decoding.anchoring import anchor
from pop_net_ros.models.decoding.fusion import fuse_parts
from pop_net_ros.models.decoding.readout import UNREAD, read_out
from pop_net_ros.models.maps import BONE, by_joint
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import LabelledPerson
from pop_net_ros.sensors.pinhole import Pinhole

NARROW = Pinhole(320, 288, 200.0, 159.5, 143.5)
WIDE = Pinhole(640, 640, 200.0, 319.5, 319.5)
VISIBLE = 0.4  # of the joints
ACTIVITIES = ("standing", "sitting", "lying", "crouching", "carrying")
# The number of scenes in each, and their options. The sensors' scenes are also sorted into `cases`.
SETUPS: dict[str, tuple[int, dict[str, Any]]] = {
    **{sensor: (600, {"view": NARROW, "sensor": sensor}) for sensor in SENSORS},
    "six people": (120, {"view": NARROW, "count": 6}),
    "camera 0.3 m high": (250, {"view": NARROW, "mount": (0.3, -0.15)}),
    "camera 2.8 m high, 45 degrees down": (250, {"view": NARROW, "mount": (2.8, np.pi / 4)}),
    "wide mode": (250, {"view": WIDE, "sensor": "time-of-flight"}),
}


def cases(scene: Scene, person: int, shown: np.ndarray) -> Iterator[str]:
    joints = scene.joints[person]
    others = np.delete(scene.joints, person, axis=0)
    pixels = scene.view.project(joints)
    distance = joints[Joint.TORSO, 2]
    in_view = ((pixels >= 0) & (pixels < (scene.view.width, scene.view.height))).all(axis=1)
    reach = joints[[Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER], 2] - joints[[Joint.LEFT_WRIST, Joint.RIGHT_WRIST], 2]
    tests = {
        "everybody": True,
        **{name: scene.activities[person] == name for name in ACTIVITIES},
        "reaching toward the camera": reach.max() > 0.4,
        "children": np.linalg.norm(joints[Joint.LEFT_KNEE] - joints[Joint.LEFT_HIP]) < 0.32,
        "two people touching": (np.linalg.norm(others[:, :, None] - joints, axis=-1) < 0.12).any(),
        "half hidden": in_view.all() and shown.mean() < 0.65,
        "cut off by the frame": in_view.mean() < 0.8,
        "0.6 to 1.5 m": 0.6 < distance < 1.5,
        "4 to 6 m": 4 < distance < 6,
    }
    return (name for name, holds in tests.items() if holds)


def stages(estimator: PoseEstimator, scene: Scene, reported: list[Person]) -> dict[str, np.ndarray]:
    """The poses (people, 21, 3) after each stage. Every row but the last comes from the single shot."""
    view = scene.view
    settings = estimator.settings
    detector = estimator.detector(Mode.DEPTH)
    camera = Camera(view.width, view.height, view.focal, view.focal, view.cx, view.cy)
    ((part_channels, pose_map),) = detector.infer([scene.depth], detector.view(camera))
    part_map = by_joint(part_channels)
    people = find_people(pose_map, view, settings, CANDIDATE_SHARE * settings.min_confidence)
    parts = fuse_parts(part_map, view, people, settings)
    bones = read_out(part_map[..., BONE:], view, parts, settings)
    unread = bones._replace(sites=np.full_like(bones.sites, UNREAD))
    blank = np.zeros_like(scene.depth)

    def fitted(depth: np.ndarray, read: Any) -> np.ndarray:
        positions, _ = anchor(depth, view, people, parts, read, settings)
        return positions

    return {
        "global pose alone": people.positions,
        "+ part fusion": fitted(blank, unread),
        "+ ORPM read-out": fitted(blank, bones),
        "+ anchoring: the single shot": fitted(scene.depth, bones),
        "the same without the read-out": fitted(scene.depth, unread),
        "+ the second stage or the refiner": np.reshape([person.positions for person in reported], (-1, len(Joint), 3)),
    }


def main(model: str = "depth") -> None:
    pipeline = Pipeline(PoseEstimator(model, device="cpu"), None)
    rng = np.random.default_rng(2027)
    sampler = SceneSampler(rng, variety=240, held_out=True)
    by_case = defaultdict(list)
    by_stage = defaultdict(list)
    covered = []
    ghosts = []
    for setup, (count, options) in SETUPS.items():
        for _ in range(count):
            scene = sampler.sample(rng, **options)
            if not scene.depth.any():
                continue
            found = pipeline.process(to_frame(scene, 0, None)).people
            sample = Sample(found, [LabelledPerson(joints) for joints in scene.joints])
            matches = match(sample)
            errors = joint_errors(sample, matches)
            shown, _ = look_at_joints(scene)
            visible = np.flatnonzero(shown.mean(axis=1) >= VISIBLE).tolist()
            for person in visible:
                by_case[setup].append(errors[person])
            if setup not in SENSORS:
                continue
            for person in visible:
                for case in cases(scene, person, shown[person]):
                    by_case[case].append(errors[person])
            ghosts.append(len(found) - len(matches))
            covered += [errors[row] <= found[column].errors for row, column in matches.items()]
            for stage, poses in stages(pipeline.estimator, scene, found).items():
                right = np.linalg.norm(scene.joints[visible, None] - poses, axis=-1) <= THRESHOLD
                by_stage[stage] += right.mean(axis=-1).max(axis=-1, initial=0).tolist()

    print("| case | people | found | PCK |\n|---|---|---|---|")
    for case, rows in sorted(by_case.items()):
        print(
            f"| {case} | {len(rows)} | {np.isfinite(rows).mean():.3f} | {np.less_equal(rows, THRESHOLD).mean():.3f} |"
        )
    print(f"\n{np.mean(ghosts):.3f} ghosts a frame; {np.mean(covered):.2f} of joints are within their stated error\n")
    print("| stage | PCK |\n|---|---|")
    for stage, shares in by_stage.items():
        print(f"| {stage} | {np.mean(shares):.3f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
