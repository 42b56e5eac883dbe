"""The second stage's geometry, and how it joins its opinion to the first's."""

import numpy as np
import pytest
from helpers import VIEW, mean_error, scene_of
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.second_stage import layout
from pop_net_ros.models.second_stage.crops import (
    HALF_WIDTH,
    OUT_OF_VIEW,
    aim_at,
    cut_crops,
    describe_drafts,
    pose_centres,
    source_pixels,
)
from pop_net_ros.models.second_stage.stage import MOST_PROPOSALS, look_again, look_at

SCENE = scene_of([(-0.8, 3.0), (0.7, 2.5)])
points = st.tuples(st.floats(-4, 4), st.floats(-3, 3), st.floats(0.2, 8)).map(np.array)


def drafts_of(poses):
    ones = np.ones(poses.shape[:2])
    sure = np.linspace(0.9, 0.8, len(poses))
    return Drafts(poses, poses, sure, 0.5 * ones, ones, ones, sure)


def oracle(drafts, truths, mask_logit=-5.0):
    """A network that answers each draft with a true pose, as the layout describes it."""
    aims = aim_at(pose_centres(drafts.positions, drafts.shown))
    fields = np.zeros((len(truths), JOINT_COUNT, layout.JOINT_FIELDS), np.float32)
    fields[..., layout.POSITION] = aims.from_view(truths)
    fields[..., layout.LOG_ERROR] = np.log(0.03)
    fields[..., layout.SHOWN] = 5
    verdicts = np.linspace(5, 4, len(truths), dtype=np.float32)[:, None]
    masks = np.full((len(truths), *layout.OUTPUT_SHAPES[-1]), -5, np.float32)
    masks[:, 4:20, 9:15] = mask_logit  # about where somebody stands
    return lambda _crops, _drafts: (fields, verdicts, masks)


@given(points)
def test_an_aim_is_a_rotation_that_looks_at_its_point(point):
    (axes,), (distance,), (tangent,) = aim_at(point[None])
    np.testing.assert_allclose(axes @ axes.T, np.eye(3), atol=1e-9)
    assert np.linalg.det(axes) > 0
    np.testing.assert_allclose(axes @ point, [0, 0, distance], atol=1e-9)
    assert tangent * distance <= HALF_WIDTH + 1e-9


@given(points)
def test_a_crop_pixel_comes_from_the_view_pixel_on_its_ray(point):
    (axes,), _, (tangent,) = aim_at(point[None])
    indices, factors = source_pixels(VIEW, axes, tangent)
    rows, columns = np.nonzero(indices != OUT_OF_VIEW)
    places = (2 * np.column_stack([columns, rows]) + 1) / layout.CROP_SIDE - 1
    rays = np.column_stack([places * tangent, np.ones(len(rows))]) @ axes
    v, u = np.divmod(indices[rows, columns], VIEW.width)
    assert np.abs(VIEW.project(rays) - np.column_stack([u, v])).max(initial=0) < 0.51
    np.testing.assert_allclose(factors[rows, columns], 1 / rays[:, 2], rtol=1e-3)


def test_somebody_fills_their_crop_alike_at_any_distance():
    areas = []
    for distance in (2.2, 4.4):
        scene = scene_of([(0.5, distance)])
        (crop,) = cut_crops(scene.depth, VIEW, aim_at(scene.joints.mean(axis=1)))
        upper_half = crop[: layout.CROP_SIDE // 2, :, 0]
        areas.append((np.abs(upper_half - 128.0) < 40).sum())
    assert areas[0] > 200
    assert areas[1] == pytest.approx(areas[0], rel=0.1)


def test_outputs_in_the_layout_come_back_as_the_true_poses():
    drafts = drafts_of(SCENE.joints + 0.1)
    looks = look_at(oracle(drafts, SCENE.joints), drafts, SCENE.depth, VIEW)
    np.testing.assert_allclose(looks.positions, SCENE.joints, atol=1e-5)


def test_two_proposals_of_one_person_end_as_one_and_a_neighbour_stays():
    truths = SCENE.joints[[0, 0, 1]]
    drafts = drafts_of(truths + np.array([0.1, -0.2, 0.1])[:, None, None])
    judged = look_again(oracle(drafts, truths), drafts, SCENE.depth, VIEW)
    assert (judged.confidence > 0.5).tolist() == [True, False, True]
    assert mean_error(judged.positions, truths) < 0.01


def test_another_pose_on_the_same_pixels_is_a_duplicate():
    truths = np.array([SCENE.joints[0], 1.2 * SCENE.joints[0], SCENE.joints[1]])
    drafts = drafts_of(truths)
    for mask_logit, confident in ((-5, [True, True, True]), (5, [True, False, True])):
        judged = look_again(oracle(drafts, truths, mask_logit), drafts, SCENE.depth, VIEW)
        assert (judged.confidence > 0.5).tolist() == confident


def test_a_draft_is_described_in_the_frame_that_the_network_answers_in():
    drafts = drafts_of(SCENE.joints)
    aims = aim_at(SCENE.joints.mean(axis=1))
    described = describe_drafts(drafts.positions, drafts.errors, drafts.shown, drafts.evidence, drafts.presence, aims)
    np.testing.assert_allclose(aims.to_view(described[..., layout.POSITION]), SCENE.joints, atol=1e-5)


def test_a_joint_in_a_hole_is_not_measured():
    depth = SCENE.depth.copy()
    (u, v), _ = VIEW.locate(SCENE.joints[1, Joint.LEFT_KNEE])
    depth[v - 5 : v + 6, u - 5 : u + 6] = 0
    drafts = drafts_of(SCENE.joints)
    evidence = look_again(oracle(drafts, SCENE.joints), drafts, depth, VIEW).evidence
    assert evidence[1, Joint.LEFT_KNEE] == 0
    assert evidence[1, Joint.RIGHT_KNEE] > 0.9


def test_only_the_likeliest_of_very_many_proposals_get_a_look():
    truths = np.repeat(SCENE.joints[:1], MOST_PROPOSALS + 5, axis=0)
    drafts = drafts_of(truths)
    likeliest = drafts.select(np.arange(MOST_PROPOSALS))
    judged = look_again(oracle(likeliest, likeliest.positions), drafts, SCENE.depth, VIEW)
    np.testing.assert_array_equal(judged.presence, likeliest.presence)
