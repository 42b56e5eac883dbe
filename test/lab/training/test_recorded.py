"""Users' recordings, and the papers' augmentations of them."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from helpers import VIEW, frame_of, pictured, scene_of
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.skeleton import MP3DHP_JOINTS, Joint
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.folders import write_frame_folder
from pop_net_ros.lab.training.augmentation import Layer, composed, reframed
from pop_net_ros.lab.training.recipe import Recipe
from pop_net_ros.lab.training.recorded import open_data
from pop_net_ros.sensors.frames import Label
from pop_net_ros.sensors.pinhole import Pinhole

CROP = Pinhole(192, 192, 200.0, 80.0, 100.0)
THICK = [Joint.PELVIS, Joint.TORSO, Joint.HEAD, Joint.LEFT_KNEE, Joint.RIGHT_KNEE]
moves = st.fixed_dictionaries(
    {
        "centre": st.tuples(st.floats(30, 160), st.floats(60, 130)).map(np.array),
        "roll": st.floats(-0.6, 0.6),
        "stretch": st.floats(0.7, 1.7),
        "mirror": st.booleans(),
    }
)


def layer_of(place, *, color=False):
    """In colour, a pixel tells which side of the body it is on."""
    scene = scene_of([place])
    mask, left = scene.canvas.owner == 0, np.arange(VIEW.width) > VIEW.project(scene.joints[0, 0])[0]
    image = np.dstack([mask & left, mask & ~left, ~mask]) * np.uint8(255) if color else scene.depth
    return Layer(VIEW, image, mask, scene.joints, np.zeros((1, 21), bool))


NEAR, FAR, PAINTED = layer_of((0.3, 2.2)), layer_of((-0.5, 4.5)), layer_of((0.3, 2.2), color=True)


@given(moves)
def test_labels_stay_on_their_depth(move):
    before, after = composed([NEAR]), composed([moved := reframed(NEAR, CROP, **move)])
    (u, v), inside = CROP.locate(moved.joints[0, THICK])
    assert moved.mask[v, u][inside].all()
    np.testing.assert_allclose(after.skin[0, THICK][inside], move["stretch"] * before.skin[0, THICK][inside], atol=0.04)
    np.testing.assert_allclose(CROP.project(moved.joints[0].mean(axis=0)), move["centre"])


@given(moves)
def test_labels_stay_on_their_colour_and_a_mirror_exchanges_sides(move):
    moved = reframed(PAINTED, CROP, **move | {"stretch": 1})
    (u, v), inside = CROP.locate(moved.joints[0, [Joint.LEFT_KNEE, Joint.RIGHT_KNEE]])
    expected = np.array([1, 0] if move["mirror"] else [0, 1])
    assert (moved.image[v, u].argmax(axis=1) == expected)[inside].all()


@given(moves, st.booleans())
def test_the_nearer_person_wins_and_hides_the_other(move, swapped):
    layers = [reframed(layer, CROP, **move) for layer in (NEAR, FAR)]
    example = composed(layers[:: -1 if swapped else 1], np.full((192, 192), 9000, np.uint16))
    np.testing.assert_array_equal(example.image[layers[0].mask], layers[0].image[layers[0].mask])
    assert (example.image[~layers[0].mask & ~layers[1].mask] == 9000).all()
    assert example.shown[:, Joint.TORSO].tolist() == [False, True]


@pytest.mark.parametrize("name", ["depth", "rgb"])
def test_folders_and_bags_with_some_joints_unlabelled(tmp_path, name):
    frame, missing = pictured((0.3, 2.6)), np.setdiff1d(np.arange(21), MP3DHP_JOINTS)
    frame.label.people[0].positions[missing] = np.nan
    write_frame_folder(
        tmp_path / "data/masked", [replace(frame, mask=lambda: scene_of([(0.3, 2.6)]).canvas.owner == 0)], timed=False
    )
    write_bag(tmp_path / "people.mcap", [frame])
    write_bag(tmp_path / "cell.mcap", [replace(pictured(), label=None)])
    recipe, rng = Recipe.load(name), np.random.default_rng(0)
    with open_data(
        [tmp_path / part for part in ("data", "people.mcap", "cell.mcap")], recipe, tmp_path / "run"
    ) as data:
        assert len(data.rooms) > 0
        examples = [data.sample(rng, CROP) for _ in range(12)]
    assert not any((tmp_path / "run").iterdir())
    assert max(len(example.joints) for example in examples) > 1
    assert np.mean([example.shown[-1, MP3DHP_JOINTS].mean() for example in examples]) > 0.6

    method = recipe.network
    targets = [torch.tensor(np.array(rows)) for rows in zip(*map(method.targets, examples), strict=True)]
    channels = 3 if recipe.network.takes_color else 4
    outputs = [
        output.detach().requires_grad_() for output in recipe.network.build()(torch.rand(12, 192, 192, channels))
    ]
    sum(method.losses(outputs, targets).values()).backward()
    gradient = outputs[0].grad.unflatten(-1, (21, -1)).abs().sum(dim=(0, 1, 2, 4))
    assert outputs[1].grad.isfinite().all()
    assert not gradient[missing].any()
    assert gradient[MP3DHP_JOINTS].all()


def test_people_who_are_only_counted_are_never_an_empty_room(tmp_path):
    write_frame_folder(
        tmp_path / "in", [replace(frame_of((0, 3)), label=Label(1, None)), replace(frame_of(), label=None)], timed=False
    )
    with (
        pytest.raises(TrainingError, match="no depth frames"),
        open_data([tmp_path / "in"], Recipe.load("depth"), tmp_path),
    ):
        pass
