import numpy as np
from helpers import scene_of

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models.decoding.poses import Poses
from pop_net_ros.perception.merging import merge


def poses(positions, error):
    shape = positions.shape[:2]
    return Poses(
        positions=positions.copy(),
        confidence=np.full(len(positions), 0.95),
        joint_confidences=np.ones(shape),
        errors=np.full(shape, error),
        measured=np.ones(shape, bool),
    )


def test_colour_adds_people_and_limbs_and_doubles_nobody():
    truth = scene_of([(-1, 3), (1, 3)]).joints
    by_depth = poses(truth[:1], error=0.04)
    lost = [Joint.LEFT_WRIST, Joint.LEFT_HAND]
    by_depth.positions[0, lost] += (0.2, -0.1, 0)
    by_depth.measured[0, lost] = False
    by_depth.errors[0, lost] = 0.6
    merged = merge(by_depth, poses(1.2 * truth, error=0.8), np.ones((2, 21), bool), 0.5)
    assert len(merged.positions) == 2
    assert merged.measured.all()
    assert np.linalg.norm(merged.positions[0] - truth[0], axis=1).max() < 0.06
