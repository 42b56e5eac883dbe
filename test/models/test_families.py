"""What holds for every kind of network."""

from typing import get_args

import numpy as np
import pytest
import torch
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st
from true_maps import COLOR, COMPACT, ORPM, POPNET, find_poses, true_maps

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.models.catalogue import AnyFamily
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.sensors.pinhole import Pinhole

FAMILIES = [COMPACT, COLOR, POPNET, ORPM]
CROWDS = [[], [(0.3, 2.5)], [(0, 2.5), (0.5, 3.2)], [(-0.3, 3), (0.3, 3)], [(-1, 2), (0.4, 3), (1.6, 3.3)]]
SMALL_VIEW = Pinhole(64, 64, 80.0, 31.5, 31.5)


def kind_of(value):
    return getattr(value, "kind", None)


def test_these_tests_cover_the_catalogue():
    union, _ = get_args(AnyFamily)
    assert set(get_args(union)) == {type(family) for family in FAMILIES}


@pytest.mark.parametrize("places", CROWDS)
@pytest.mark.parametrize(
    ("family", "with_depth", "limit"),
    [(COLOR, False, 0.03), (COLOR, True, 0.03), (ORPM, False, 0.05), (POPNET, True, 0.03)],
    ids=kind_of,
)
def test_true_maps_give_back_overlapping_and_touching_people(family, with_depth, limit, places):
    scene = scene_of(places)
    depth = scene.depth if with_depth else NO_DEPTH
    found = find_poses(family, true_maps(family, scene), depth, VIEW).positions
    assert len(found) == len(places)
    for truth in scene.joints:
        pose = min(found, key=lambda pose: mean_error(pose, truth))
        assert mean_error(pose - pose[Joint.PELVIS], truth - truth[Joint.PELVIS]) < limit
        assert pose[Joint.PELVIS] == pytest.approx(truth[Joint.PELVIS], rel=0.12, abs=0.03)


@pytest.mark.parametrize("family", FAMILIES, ids=kind_of)
@given(seed=st.integers(0, 1000), with_depth=st.booleans())
def test_any_maps_give_finite_people(family, seed, with_depth):
    rng = np.random.default_rng(seed)
    shapes = [fields.shape for fields in true_maps(family, scene_of([], SMALL_VIEW))]
    noise = tuple(rng.normal(-1, 2, shape).astype(np.float32) for shape in shapes)
    depth = rng.integers(0, 5000, (64, 64)).astype(np.uint16) if with_depth else NO_DEPTH
    found = find_poses(family, noise, depth, SMALL_VIEW, min_confidence=0.05)
    assert all(np.isfinite(field).all() for field in found)


@pytest.mark.parametrize("family", FAMILIES, ids=kind_of)
def test_the_losses_reach_every_weight_that_learns(family):
    scene = scene_of([(0, 3)], SMALL_VIEW)
    image = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
    example = to_example(scene, image if family.takes_color else scene.depth)
    inputs = torch.from_numpy(family.encode(example.image)[None]).float()
    targets = [torch.from_numpy(target[None]) for target in family.targets(example)]
    network = family.build()
    sum(family.losses(network(inputs), targets).values()).backward()
    assert all(weight.grad.isfinite().all() for weight in network.parameters() if weight.requires_grad)
