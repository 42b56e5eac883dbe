from dataclasses import replace

import numpy as np
import pytest
import torch
from helpers import mean_error, scene_of

from pop_net_ros.core.skeleton import MIRRORED
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.lab.training import refiner
from pop_net_ros.models import maps
from pop_net_ros.models.compact.decoder import decode_compact
from pop_net_ros.models.compact.encoding import encode_depth
from pop_net_ros.models.decoding.features import gather_features
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.refinement import Refiner
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.engines.torch_engine import load_network
from pop_net_ros.models.folder import Model
from pop_net_ros.models.teaching.targets.parts import part_targets

MODEL = Model.open("depth")
SCENE = scene_of([(-0.7, 3), (0.6, 2.5)])
EXAMPLE = to_example(SCENE, SCENE.depth)


def test_it_starts_by_changing_nothing_and_learns_what_torch_is_taught(monkeypatch):
    for name, value in {"_FEWEST": 4, "_BATCH": 8, "_MOST": 16, "_TIME_SHARE": 1e9}.items():
        monkeypatch.setattr(refiner, name, value)
    torch.manual_seed(0)
    outputs = load_network(MODEL)(torch.from_numpy(encode_depth(SCENE.depth)[None]).float())
    training = refiner.RefinerTraining(MODEL.manifest.network, None, torch.device("cpu"))

    def decoded(refine=None):
        arrays = [output[0].numpy() for output in outputs]
        poses = decode_compact(arrays, SCENE.depth, SCENE.view, Settings())
        if refine:
            poses = refine(poses, maps.by_joint(arrays[0]), SCENE.depth, SCENE.view)
        return poses.positions[np.argsort(-poses.positions[:, 0, 2])]

    assert decoded(Refiner(training.weights)) == pytest.approx(decoded())
    lifted = replace(EXAMPLE, joints=EXAMPLE.joints - (0, 0.15, 0))
    for share in np.linspace(0.5, 0, 40):
        training.learn([lifted], outputs, share)
    assert mean_error(decoded(), lifted.joints) > 0.12
    assert mean_error(decoded(Refiner(training.weights)), lifted.joints) < 0.03


@pytest.mark.parametrize("seed", range(10))
def test_features_are_finite_wherever_a_draft_lies(seed):
    rng = np.random.default_rng(seed)
    poses, ones = rng.normal((0, 0, 1), 10.0 ** rng.integers(-1, 3), (3, 21, 3)), np.ones((3, 21))
    part_map = rng.normal(0, 3, (36, 40, 21, maps.PART_FIELDS)).astype(np.float32)
    drafts = Drafts(poses, poses[::-1].copy(), rng.random(3), ones, ones, ones, np.ones(3))
    assert np.isfinite(gather_features(part_map, SCENE.depth, SCENE.view, drafts)).all()


def test_a_mirrored_example_keeps_its_labels_on_their_pixels():
    example = replace(EXAMPLE, view=EXAMPLE.view._replace(cx=150.0))
    heat, mirrored = (part_targets(each)[0][..., maps.HEAT] for each in (example, example.mirrored()))
    assert mirrored == pytest.approx(heat[:, ::-1, MIRRORED], abs=1e-5)
    assert np.array_equal(example.mirrored().image[:, 0], example.image[:, -1])
