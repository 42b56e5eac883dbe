"""How much of what moves in a real recording lies on a reported person. Its frame folder needs `mask.png` files.

Usage: python benchmarks/coverage.py FOLDER [MODEL]
"""

import sys
from pathlib import Path

import numpy as np

from pop_net_ros.api import BONES, Joint, Person, PoseEstimator
from pop_net_ros.io.folders import FrameFolder
from pop_net_ros.sensors.frames import Frame

SPINE = (Joint.PELVIS, Joint.TORSO, Joint.NECK)
SPINE_REACH, BONE_REACH = 0.25, 0.15  # metres


def masked_points(frame: Frame) -> np.ndarray:
    """(points, 3) metres. The recordings that this is for have no lens distortion."""
    camera = frame.camera
    v, u = np.nonzero(frame.mask() & (frame.depth > 0))
    rays = np.column_stack([(u - camera.cx) / camera.fx, (v - camera.cy) / camera.fy, np.ones(len(u))])
    return rays * frame.depth[v, u, None] / 1000


def on_somebody(points: np.ndarray, people: list[Person]) -> np.ndarray:
    covered = np.zeros(len(points), bool)
    for person in people:
        for parent, child in BONES:
            start = person.positions[parent]
            bone = person.positions[child] - start
            along = np.clip((points - start) @ bone / max(bone @ bone, 1e-9), 0, 1)
            distances = np.linalg.norm(points - start - along[:, None] * bone, axis=1)
            covered |= distances <= (SPINE_REACH if child in SPINE else BONE_REACH)
    return covered


def main(folder: str, model: str = "depth") -> None:
    estimator = PoseEstimator(model, device="cpu")
    covered = [
        on_somebody(masked_points(frame), estimator.estimate(frame.depth, frame.camera))
        for frame in FrameFolder(Path(folder))
        if frame.mask
    ]
    print(f"{np.concatenate(covered).mean():.3f} of the masked points lie on somebody")


if __name__ == "__main__":
    main(*sys.argv[1:])
