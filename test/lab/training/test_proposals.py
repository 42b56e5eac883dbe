"""What the second stage is taught."""

import numpy as np
import pytest
import torch
from helpers import scene_of

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.training.proposals import ProposalMemory
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.models.second_stage.layout import CROP_SIDE
from pop_net_ros.models.second_stage.loss import Truth

FAMILY = Recipe.load("depth").network
SCENE = scene_of([(-0.3, 3.2), (0.5, 2.6)])


@pytest.fixture(scope="module")
def truth():
    """Of crops around both people, whom an untrained first stage misses."""
    example = to_example(SCENE, SCENE.depth)
    torch.manual_seed(0)
    outputs = FAMILY.build().eval()(torch.from_numpy(FAMILY.encode(example.image)[None]).float())
    memory = ProposalMemory(FAMILY, np.random.default_rng(0))
    memory.add([example], [output.detach() for output in outputs])
    _, fields = memory.draw(24)
    return Truth(*(field.numpy() for field in fields))


def test_joints_lie_on_their_own_mask_however_a_crop_is_shaken(truth):
    assert (truth.is_person == 1).all()
    thick = truth.positions[:, [Joint.PELVIS, Joint.TORSO, Joint.HEAD]] + truth.distances[:, None, None] * (0, 0, 1)
    places = thick[..., :2] / thick[..., 2:] / truth.tangents[:, None, None]
    columns, rows = np.moveaxis((places + 1) * CROP_SIDE / 2, -1, 0).astype(int)
    assert truth.masks[np.arange(len(rows))[:, None], rows, columns].all()


def test_left_stays_the_persons_left_in_a_mirrored_crop(truth):
    # Both face the camera, so their left is on the image's right.
    assert (truth.positions[:, Joint.LEFT_SHOULDER, 0] > truth.positions[:, Joint.RIGHT_SHOULDER, 0]).all()
