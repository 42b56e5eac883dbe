"""Ground-truth maps of the colour networks, and of the published PoP-Net, must give back the people."""

import numpy as np
import pytest
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logit

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.poses import Poses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.detector import DECODERS
from pop_net_ros.models.teaching.methods import METHODS
from pop_net_ros.perception.merging import merge

NO_DEPTH = np.zeros((0, 0), np.uint16)
CROWDS = [[], [(0.3, 2.5)], [(0, 2.5), (0.5, 3.2)], [(-0.3, 3), (0.3, 3)], [(-1, 2), (0.4, 3), (1.6, 3.3)]]


def true_maps(kind, scene):
    targets = METHODS[kind].targets(to_example(scene, scene.depth))
    outputs = targets[:3] if kind == "orpm" else targets[:3:2]
    probabilities = [outputs[0] if kind == "orpm" else outputs[0][..., maps.HEAT]]
    if kind == "popnet":
        probabilities += [outputs[1][..., maps.PRESENCE], outputs[1][..., maps.ANCHOR_JOINTS + 3 :: 4]]
    for values in probabilities:
        values[...] = logit(values.clip(1e-4, 1 - 1e-4))
    return tuple(output.reshape(*output.shape[:2], -1) for output in outputs)


def decoded(kind, scene, depth, outputs=None):
    return DECODERS[kind](outputs or true_maps(kind, scene), depth, scene.view, Settings())


@pytest.mark.parametrize("places", CROWDS)
@pytest.mark.parametrize(
    ("kind", "with_depth", "limit"),
    [("color", False, 0.03), ("color", True, 0.03), ("orpm", False, 0.05), ("popnet", True, 0.03)],
)
def test_overlapping_and_touching_people(kind, with_depth, limit, places):
    scene = scene_of(places)
    found = decoded(kind, scene, scene.depth if with_depth else NO_DEPTH).positions
    assert len(found) == len(places)
    for truth in scene.joints:
        pose = min(found, key=lambda pose: mean_error(pose, truth))
        assert mean_error(pose - pose[Joint.PELVIS], truth - truth[Joint.PELVIS]) < limit
        assert pose[Joint.PELVIS] == pytest.approx(truth[Joint.PELVIS], rel=0.12, abs=0.03)


def test_depth_gives_colour_its_metres_and_a_smaller_error():
    scene = scene_of([(0.3, 3)])
    outputs = true_maps("color", scene)
    maps.by_joint(outputs[0])[..., maps.BONE :] *= 1.15  # taken for somebody taller
    guessed, ranged = (decoded("color", scene, depth, outputs) for depth in (NO_DEPTH, scene.depth))
    assert mean_error(ranged.positions, scene.joints) < 0.04 < 0.3 < mean_error(guessed.positions, scene.joints)
    assert (np.linalg.norm(guessed.positions - scene.joints, axis=-1) < guessed.errors).all()
    assert ranged.errors.max() < guessed.errors.min() / 2


def test_a_picture_of_a_person_is_nobody_but_dark_clothes_are_somebody():
    scene = scene_of([(0, 3)])
    assert len(decoded("color", scene, np.full_like(scene.depth, 1000)).positions) == 0
    assert len(decoded("color", scene, scene.depth * (scene.canvas.owner < 0)).positions) == 1


def test_a_hidden_torso_does_not_make_two_people():
    scene = scene_of([(0, 3)])
    outputs = true_maps("color", scene)
    maps.by_joint(outputs[0])[:, :, [Joint.TORSO, Joint.LEFT_ELBOW], maps.HEAT] = -9
    found = decoded("color", scene, NO_DEPTH, outputs)
    assert np.flatnonzero(~found.measured).tolist() == [Joint.TORSO, Joint.LEFT_ELBOW]


@given(st.integers(0, 1000), st.booleans())
def test_any_maps_give_finite_people(seed, with_depth):
    rng = np.random.default_rng(seed)
    noise = tuple(rng.normal(-1, 2, (8, 8, n)).astype(np.float32) for n in (maps.PART_CHANNELS, maps.AFFINITY_CHANNELS))
    depth = rng.integers(0, 5000, (64, 64)).astype(np.uint16) if with_depth else NO_DEPTH
    found = DECODERS["color"](noise, depth, VIEW._replace(width=64, height=64), Settings(min_confidence=0.05))
    assert all(np.isfinite(field).all() for field in found)


def test_colour_adds_people_and_limbs_and_doubles_nobody():
    def poses(positions, error):
        shape = positions.shape[:2]
        return Poses(
            positions.copy(), np.full(len(positions), 0.95), np.ones(shape), np.full(shape, error), np.ones(shape, bool)
        )

    truth, lost = scene_of([(-1, 3), (1, 3)]).joints, [Joint.LEFT_WRIST, Joint.LEFT_HAND]
    by_depth = poses(truth[:1], 0.04)
    by_depth.positions[0, lost] += (0.2, -0.1, 0)
    by_depth.measured[0, lost], by_depth.errors[0, lost] = False, 0.6
    merged = merge(by_depth, poses(1.2 * truth, 0.8), np.ones((2, 21), bool), 0.5)
    assert len(merged.positions) == 2
    assert merged.measured.all()
    assert np.linalg.norm(merged.positions[0] - truth[0], axis=1).max() < 0.06
