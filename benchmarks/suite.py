"""Accuracy by case on fixed synthetic scenes, of bodies and poses that training never drew.

Usage: python benchmarks/suite.py [MODEL]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from pop_net_ros.api import Joint, PoseEstimator
from pop_net_ros.core.modes import Mode
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import THRESHOLD, joint_errors, match
from pop_net_ros.lab.synthesis.labelling import look_at_joints, to_frame
from pop_net_ros.lab.synthesis.noise import SENSORS
from pop_net_ros.lab.synthesis.scenes import Scene, SceneSampler
from pop_net_ros.models import maps
from pop_net_ros.models.compact.encoding import encode_depth
from pop_net_ros.models.compact.suppression import find_people
from pop_net_ros.models.decoding.anchoring import anchor
from pop_net_ros.models.decoding.fusion import fuse_parts
from pop_net_ros.models.decoding.readout import UNREAD, read_out
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.frames import LabelledPerson
from pop_net_ros.sensors.pinhole import Pinhole

NARROW, WIDE = Pinhole(320, 288, 200.0, 159.5, 143.5), Pinhole(640, 640, 200.0, 319.5, 319.5)
VISIBLE = 0.4  # of the joints
SETUPS: dict[str, tuple[int, dict[str, Any]]] = {
    **{sensor: (600, {"view": NARROW, "sensor": sensor}) for sensor in SENSORS},
    "six people": (120, {"view": NARROW, "count": 6}),
    "camera 0.3 m high": (250, {"view": NARROW, "mount": (0.3, -0.15)}),
    "camera 2.8 m high, 45 degrees down": (250, {"view": NARROW, "mount": (2.8, np.pi / 4)}),
    "wide mode": (250, {"view": WIDE, "sensor": "time-of-flight"}),
}


def cases(scene: Scene, person: int, shown: np.ndarray) -> Iterator[str]:
    joints, others = scene.joints[person], np.delete(scene.joints, person, axis=0)
    pixels, distance = scene.view.project(joints), joints[Joint.TORSO, 2]
    in_view = ((pixels >= 0) & (pixels < scene.view[:2])).all(axis=1)
    reach = joints[[Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER], 2] - joints[[Joint.LEFT_WRIST, Joint.RIGHT_WRIST], 2]
    tests = {
        "everybody": True,
        **{
            name: scene.activities[person] == name for name in ("standing", "sitting", "lying", "crouching", "carrying")
        },
        "reaching toward the camera": reach.max() > 0.4,
        "children": np.linalg.norm(joints[Joint.LEFT_KNEE] - joints[Joint.LEFT_HIP]) < 0.32,
        "two people touching": (np.linalg.norm(others[:, :, None] - joints, axis=-1) < 0.12).any(),
        "half hidden": in_view.all() and shown.mean() < 0.65,
        "cut off by the frame": in_view.mean() < 0.8,
        "0.6 to 1.5 m": 0.6 < distance < 1.5,
        "4 to 6 m": 4 < distance < 6,
    }
    return (name for name, holds in tests.items() if holds)


def stages(estimator: PoseEstimator, scene: Scene) -> dict[str, np.ndarray]:
    """The poses after each stage of the decoder."""
    view, settings, detector = scene.view, estimator.settings, estimator.detector(Mode.DEPTH)
    outputs = detector.engine.infer(encode_depth(scene.depth))
    part_map, pose_map = maps.by_joint(outputs[0]), outputs[1]
    people = find_people(pose_map, view, settings)
    parts = fuse_parts(part_map, view, people, settings)
    bones = read_out(part_map[..., maps.BONE :], view, parts, settings)
    unread, blank = bones._replace(sites=np.full_like(bones.sites, UNREAD)), np.zeros_like(scene.depth)
    inputs = {
        "+ part fusion": (blank, unread),
        "+ ORPM read-out": (blank, bones),
        "+ anchoring": (scene.depth, bones),
        "all but the read-out": (scene.depth, unread),
    }
    later = {name: anchor(depth, view, people, parts, read, settings)[0] for name, (depth, read) in inputs.items()}
    drafts = detector.decode(outputs, scene.depth, view, settings)
    later["+ the refiner"] = detector.refine(drafts, outputs, scene.depth, view).positions
    return {"global pose alone": people.positions} | later


def main(model: str = "depth") -> None:
    pipeline, rng = Pipeline(PoseEstimator(model, device="cpu"), None), np.random.default_rng(2027)
    sampler = SceneSampler(rng, variety=240, held_out=True)
    by_case, by_stage, covered, ghosts = defaultdict(list), defaultdict(list), [], []
    for setup, (count, options) in SETUPS.items():
        for scene in (sampler.sample(rng, **options) for _ in range(count)):
            if not scene.depth.any():
                continue
            found = pipeline.process(to_frame(scene, 0, None)).people
            sample = Sample(found, [LabelledPerson(joints) for joints in scene.joints])
            matches, shown = match(sample), look_at_joints(scene)[0]
            errors, visible = joint_errors(sample, matches), np.flatnonzero(shown.mean(axis=1) >= VISIBLE).tolist()
            for person in visible:
                for case in (setup, *(cases(scene, person, shown[person]) if setup in SENSORS else ())):
                    by_case[case].append(errors[person])
            if setup in SENSORS:
                ghosts.append(len(found) - len(matches))
                covered += [errors[row] <= found[column].errors for row, column in matches.items()]
                for stage, poses in stages(pipeline.estimator, scene).items():
                    rights = np.linalg.norm(scene.joints[visible, None] - poses, axis=-1) <= THRESHOLD
                    by_stage[stage] += rights.mean(axis=-1).max(axis=-1, initial=0).tolist()
    print("| case | people | found | PCK |\n|---|---|---|---|")
    for case, rows in sorted(by_case.items()):
        print(
            f"| {case} | {len(rows)} | {np.isfinite(rows).mean():.2f} | {np.less_equal(rows, THRESHOLD).mean():.2f} |"
        )
    print(f"\n{np.mean(ghosts):.3f} ghosts a frame; {np.mean(covered):.2f} of joints are within their stated error\n")
    print(
        "| stage | PCK |\n|---|---|",
        *(f"| {stage} | {np.mean(pck):.3f} |" for stage, pck in by_stage.items()),
        sep="\n",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
