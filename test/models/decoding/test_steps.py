"""The decoding steps that the families share."""

import numpy as np
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st
from true_maps import COLOR, COMPACT, find_poses, true_maps

from pop_net_ros.core.skeleton import PARENTS, Joint
from pop_net_ros.models.decoding.anchoring import NO_DEPTH
from pop_net_ros.models.decoding.fusion import Parts, fuse_parts
from pop_net_ros.models.decoding.global_poses import as_global_poses
from pop_net_ros.models.decoding.proportions import keep_proportions
from pop_net_ros.models.decoding.readout import UNREAD, read_out
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import BONE_FIELDS, HEAT, by_joint


def test_a_part_goes_to_only_the_person_who_fits_it_best():
    scene = scene_of([(0, 3)])
    part_channels, _ = true_maps(COMPACT, scene)
    beside = scene.joints + np.array([0.08, 0, 0])
    rivals = as_global_poses(np.concatenate([beside, scene.joints]))
    heat = fuse_parts(by_joint(part_channels), VIEW, rivals, Settings()).heat
    assert not heat[0].any()
    assert heat[1].all()


def test_the_read_out_walks_up_the_limb_past_hidden_and_crowded_joints():
    # Each person's joints lie along a row of their own, clear of each other.
    cells = np.array([[[1.8 * joint, row] for joint in range(21)] for row in (5, 25)])
    parts = Parts(cells, heat=np.ones((2, 21)), skin=np.zeros((2, 21)))
    parts.heat[0, [Joint.NECK, Joint.LEFT_HAND, *range(Joint.LEFT_HIP, Joint.RIGHT_HIP)]] = 0.1
    parts.cells[1, Joint.RIGHT_ELBOW] = parts.cells[0, Joint.RIGHT_HAND]  # the same limb: a conflict
    parts.cells[1, Joint.LEFT_KNEE] = parts.cells[0, Joint.HEAD_TOP]  # another limb: none
    parts.heat[1, [Joint.NECK, Joint.PELVIS]] = 0
    sites = read_out(np.zeros((36, 40, 21, 3), np.float32), VIEW, parts, Settings()).sites
    assert sites[0, Joint.LEFT_SHOULDER] == Joint.LEFT_WRIST
    assert sites[0, Joint.RIGHT_SHOULDER] == Joint.RIGHT_WRIST
    assert sites[0, Joint.HEAD] == Joint.HEAD_TOP
    assert sites[0, Joint.LEFT_KNEE] == Joint.PELVIS
    assert sites[0, Joint.RIGHT_KNEE] == Joint.RIGHT_FOOT
    assert sites[1, Joint.TORSO] == UNREAD


@given(st.integers(0, 1000))
def test_limbs_stay_human_whatever_the_maps_say(seed):
    def bone_lengths(pose):
        return np.linalg.norm(pose - pose[PARENTS], axis=1)

    rng = np.random.default_rng(seed)
    true = scene_of([(0, 3)]).joints
    wild = true.copy()
    limb_joints = rng.choice(np.arange(Joint.LEFT_SHOULDER, 21), 4)
    wild[0, limb_joints] += rng.normal(0, 1.5, (4, 3))
    keep_proportions(wild, rng.uniform(0.03, 0.3, (1, 21)))
    assert (bone_lengths(wild[0]) <= 2 * bone_lengths(true[0])).all()


def test_depth_gives_colour_its_metres_and_a_smaller_error():
    scene = scene_of([(0.3, 3)])
    maps = true_maps(COLOR, scene)
    by_joint(maps[0])[..., BONE_FIELDS] *= 1.15  # taken for somebody taller
    guessed = find_poses(COLOR, maps, NO_DEPTH, VIEW)
    ranged = find_poses(COLOR, maps, scene.depth, VIEW)
    assert mean_error(ranged.positions, scene.joints) < 0.04
    assert mean_error(guessed.positions, scene.joints) > 0.3
    assert (np.linalg.norm(guessed.positions - scene.joints, axis=-1) < guessed.errors).all()
    assert ranged.errors.max() < guessed.errors.min() / 2


def test_a_picture_of_a_person_is_nobody_but_dark_clothes_are_somebody():
    scene = scene_of([(0, 3)])
    maps = true_maps(COLOR, scene)
    flat = np.full_like(scene.depth, 1000)
    assert len(find_poses(COLOR, maps, flat, VIEW).positions) == 0
    hole_for_a_body = np.where(scene.canvas.owner < 0, scene.depth, 0)
    assert len(find_poses(COLOR, maps, hole_for_a_body, VIEW).positions) == 1


def test_a_hidden_torso_does_not_make_two_people():
    maps = true_maps(COLOR, scene_of([(0, 3)]))
    hidden = [Joint.TORSO, Joint.LEFT_ELBOW]
    by_joint(maps[0])[:, :, hidden, HEAT] = -9
    found = find_poses(COLOR, maps, NO_DEPTH, VIEW)
    assert np.flatnonzero(~found.measured).tolist() == hidden
