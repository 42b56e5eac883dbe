"""The compact network's true maps must give back the people."""

import numpy as np
import pytest
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logit
from true_maps import COMPACT, find_poses, joint_fields, true_maps

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.labelling import look_at_joints
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.models.compact import layout
from pop_net_ros.models.decoding.settings import Settings


def decoded(scene, maps=None):
    return find_poses(COMPACT, maps or true_maps(COMPACT, scene), scene.depth, scene.view)


def errors_of(scene, found):
    """For each true person, the mean joint error of the nearest pose."""
    return [min((mean_error(pose, truth) for pose in found.positions), default=np.inf) for truth in scene.joints]


@given(st.floats(-0.5, 0.5), st.floats(1.2, 5.5))
def test_one_person_anywhere(across, distance):
    scene = scene_of([(across * distance, distance)])
    found = decoded(scene)
    assert len(found.positions) == 1
    assert mean_error(found.positions, scene.joints) < 0.015


@pytest.mark.parametrize(
    "places", [[(0, 2.5), (0.35, 3.2)], [(-0.25, 3), (0.25, 3)], [(0, 2), (0.4, 3), (-0.5, 3.6), (1.2, 3.3)], []]
)
def test_overlapping_and_touching_people(places):
    scene = scene_of(places)
    found = decoded(scene)
    assert len(found.positions) == len(places)
    assert max(errors_of(scene, found), default=0) < 0.025


def test_random_noisy_scenes():
    rng = np.random.default_rng(1)
    sampler = SceneSampler(rng, variety=12)
    errors = []
    for _ in range(60):
        scene = sampler.sample(rng, VIEW)
        found = decoded(scene)
        assert len(found.positions) <= len(scene.joints)
        shown = look_at_joints(scene)[0]
        errors.extend(np.compress(shown.sum(axis=1) >= 12, errors_of(scene, found)))
    assert np.mean(np.less(errors, 0.05)) > 0.93


def test_parts_and_depth_mend_a_rough_global_pose():
    scene = scene_of([(0.3, 3)])
    parts, poses = true_maps(COMPACT, scene)
    noise = np.random.default_rng(0).normal(0, 0.05, (21, 3))
    joint_fields(poses)[..., layout.OFFSET_FIELDS] += noise / layout.OFFSET_UNIT
    poses[..., layout.RANGE] += 0.08
    assert mean_error(decoded(scene, (parts, poses)).positions, scene.joints) < 0.02


def test_a_hole_is_never_a_depth():
    scene = scene_of([(0, 3)])
    maps = true_maps(COMPACT, scene)
    u, v = VIEW.project(scene.joints[0, Joint.LEFT_WRIST]).astype(int)
    scene.depth[v - 4 : v + 5, u - 4 : u + 5] = 0
    found = decoded(scene, maps)
    assert mean_error(found.positions, scene.joints) < 0.015
    assert not found.measured[0, Joint.LEFT_WRIST]
    assert found.measured[0, Joint.HEAD]


def test_a_faint_person_is_drafted_only_under_a_low_threshold_with_what_the_network_said():
    scene = scene_of([(0, 3)])
    parts, poses = true_maps(COMPACT, scene)
    poses[..., layout.PRESENCE] = np.minimum(poses[..., layout.PRESENCE], logit(0.2))
    joint_fields(poses)[..., Joint.HEAD, layout.SHOWN] = logit(0.7)
    assert len(COMPACT.decode((parts, poses), scene.depth, VIEW, Settings()).positions) == 0
    drafts = COMPACT.decode((parts, poses), scene.depth, VIEW, Settings(min_confidence=0.2))
    assert drafts.presence == pytest.approx([0.2])
    assert drafts.shown[:, Joint.HEAD] == pytest.approx([0.7])
