"""Ground-truth maps must give back the people."""

import numpy as np
import pytest
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logit

from pop_net_ros.core.skeleton import PARENTS, Joint
from pop_net_ros.lab.synthesis.labelling import look_at_joints, to_example
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.depth import decode_compact as decode
from pop_net_ros.models.decoding.fusion import Parts, fuse_parts
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.proportions import keep_proportions
from pop_net_ros.models.decoding.readout import UNREAD, read_out
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.teaching.methods import METHODS


def true_maps(scene):
    parts, _, poses, _ = METHODS["compact"].targets(to_example(scene, scene.depth))
    for probabilities in (parts[..., maps.HEAT], poses[..., maps.PRESENCE], joint_fields(poses)[..., maps.SHOWN]):
        probabilities[...] = logit(probabilities.clip(1e-4, 1 - 1e-4))
    return parts.reshape(*parts.shape[:2], -1), poses


def joint_fields(poses):
    return poses[..., maps.POSE_JOINTS :].reshape(*poses.shape[:2], 21, maps.POSE_FIELDS)


def errors_of(scene, given_maps):
    found = decode(given_maps, scene.depth, scene.view, Settings())
    return found, [min((mean_error(pose, truth) for pose in found.positions), default=np.inf) for truth in scene.joints]


@given(st.floats(-0.5, 0.5), st.floats(1.2, 5.5))
def test_one_person_anywhere(across, distance):
    scene = scene_of([(across * distance, distance)])
    found, (error,) = errors_of(scene, true_maps(scene))
    assert len(found.positions) == 1
    assert error < 0.015


@pytest.mark.parametrize(
    "places", [[(0, 2.5), (0.35, 3.2)], [(-0.25, 3), (0.25, 3)], [(0, 2), (0.4, 3), (-0.5, 3.6), (1.2, 3.3)], []]
)
def test_overlapping_and_touching_people(places):
    scene = scene_of(places)
    found, errors = errors_of(scene, true_maps(scene))
    assert len(found.positions) == len(places)
    assert max(errors, default=0) < 0.025


def test_random_noisy_scenes():
    rng = np.random.default_rng(1)
    sampler, errors = SceneSampler(rng, variety=12), []
    for scene in (sampler.sample(rng, VIEW) for _ in range(60)):
        found, scene_errors = errors_of(scene, true_maps(scene))
        assert len(found.positions) <= len(scene.joints)
        errors += np.compress(look_at_joints(scene)[0].sum(axis=1) >= 12, scene_errors).tolist()
    assert np.mean(np.less(errors, 0.05)) > 0.93


def test_parts_and_depth_mend_a_rough_global_pose():
    scene = scene_of([(0.3, 3)])
    rough = true_maps(scene)
    joint_fields(rough[1])[..., :3] += np.random.default_rng(0).normal(0, 0.05, (21, 3)) / maps.OFFSET_UNIT
    rough[1][..., maps.RANGE] += 0.08
    assert errors_of(scene, rough)[1][0] < 0.02


def test_a_hole_is_never_a_depth():
    scene = scene_of([(0, 3)])
    given_maps, (u, v) = true_maps(scene), VIEW.project(scene.joints[0, Joint.LEFT_WRIST]).astype(int)
    scene.depth[v - 4 : v + 5, u - 4 : u + 5] = 0
    found, (error,) = errors_of(scene, given_maps)
    assert error < 0.015
    assert not found.measured[0, Joint.LEFT_WRIST]
    assert found.measured[0, Joint.HEAD]


def test_a_part_goes_to_only_the_person_who_fits_it_best():
    scene = scene_of([(0, 3)])
    poses = np.concatenate([scene.joints + np.array([0.08, 0, 0]), scene.joints])
    rivals = GlobalPoses(np.ones(2), poses, np.full((2, 21), 0.1), np.ones((2, 21)))
    heat = fuse_parts(true_maps(scene)[0].reshape(36, 40, 21, -1), VIEW, rivals, Settings()).heat
    assert not heat[0].any()
    assert heat[1].all()


def test_the_read_out_walks_up_the_limb_past_hidden_and_crowded_joints():
    cells = np.array([[[1.0 * joint, 5 + 20 * person] for joint in range(21)] for person in range(2)]) * (1.8, 1)
    parts = Parts(cells, np.ones((2, 21)), np.zeros((2, 21)))
    parts.heat[0, [Joint.NECK, Joint.LEFT_HAND, *range(Joint.LEFT_HIP, Joint.RIGHT_HIP)]] = 0.1
    parts.cells[1, Joint.RIGHT_ELBOW] = parts.cells[0, Joint.RIGHT_HAND]  # the same limb: a conflict
    parts.cells[1, Joint.LEFT_KNEE] = parts.cells[0, Joint.HEAD_TOP]  # another limb: none
    parts.heat[1, [Joint.NECK, Joint.PELVIS]] = 0
    sites = read_out(np.zeros((36, 40, 21, 3), np.float32), VIEW, parts, Settings()).sites
    assert sites[
        0, [Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, Joint.HEAD, Joint.LEFT_KNEE, Joint.RIGHT_KNEE]
    ].tolist() == [Joint.LEFT_WRIST, Joint.RIGHT_WRIST, Joint.HEAD_TOP, Joint.PELVIS, Joint.RIGHT_FOOT]
    assert sites[1, Joint.TORSO] == UNREAD


@given(st.integers(0, 1000))
def test_any_maps_give_finite_people(seed):
    rng = np.random.default_rng(seed)
    noise = tuple(
        rng.normal(0, 2, shape).astype(np.float32) for shape in ((8, 8, maps.PART_CHANNELS), (4, 4, maps.POSE_CHANNELS))
    )
    depth = rng.integers(0, 5000, (64, 64)).astype(np.uint16)
    found = decode(noise, depth, VIEW._replace(width=64, height=64), Settings(min_confidence=0.05))
    assert all(np.isfinite(field).all() for field in found)


@given(st.integers(0, 1000))
def test_limbs_stay_human_whatever_the_maps_say(seed):
    rng = np.random.default_rng(seed)
    true = scene_of([(0, 3)]).joints
    wild = true.copy()
    wild[0, rng.choice(np.arange(5, 21), 4)] += rng.normal(0, 1.5, (4, 3))
    keep_proportions(wild, rng.uniform(0.03, 0.3, (1, 21)))
    lengths, true_lengths = (np.linalg.norm(pose[0] - pose[0, PARENTS], axis=1) for pose in (wild, true))
    assert (lengths <= 2 * true_lengths).all()
