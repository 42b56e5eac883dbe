"""Each situation draws what it is named for."""

import numpy as np
import pytest
from helpers import VIEW

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.situations.catalogue import SITUATIONS


@pytest.fixture(scope="module")
def sampler():
    return SceneSampler(np.random.default_rng(0), variety=12)


def examples_of(sampler, name, count=25):
    rng = np.random.default_rng(1)
    scenes = [sampler.sample_situation(rng, VIEW, name) for _ in range(count)]
    return [to_example(scene, scene.depth) for scene in scenes]


def test_the_shares_add_up():
    assert sum(situation.share for situation in SITUATIONS.values()) == pytest.approx(1)


@pytest.mark.parametrize("name", SITUATIONS)
def test_there_are_people_to_find_and_their_readings_are_their_own(sampler, name):
    examples = examples_of(sampler, name, count=12)
    assert sum(example.findable.sum() for example in examples) >= 5
    for example in examples:
        assert (example.ranges > 0).all()
        for person, joints in enumerate(example.joints):
            rows, columns = np.nonzero(example.owners == person)
            if len(rows) > 200:
                points = VIEW.back_project(np.column_stack([columns, rows]), example.image[rows, columns] / 1000)
                assert np.median(np.linalg.norm(points[:, None] - joints, axis=-1).min(axis=1)) < 0.5


def test_an_arm_alone_is_somebody_to_find(sampler):
    examples = examples_of(sampler, "reaching")
    only_arms = [example.findable & (example.shown.sum(axis=1) <= 3) for example in examples]
    assert np.concatenate(only_arms).sum() >= 3


def test_near_people_come_within_half_a_metre(sampler):
    assert min(example.ranges.min(initial=np.inf) for example in examples_of(sampler, "near")) < 0.5


def test_resting_people_are_level(sampler):
    rng = np.random.default_rng(0)
    for _ in range(30):
        joints = sampler.stock.bodies[0].posed(sampler.stock.rare_poses.resting(rng)).joints
        assert abs(joints[Joint.NECK, 1] - joints[Joint.PELVIS, 1]) < 0.25
