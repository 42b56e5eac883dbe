"""The shipped model, through the Python interface and the pipeline."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import KINECT, frame_of, mean_error, scene_of
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Joint, PopNetError, Tracker
from pop_net_ros.core.errors import BlindError, TransformError
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.sensors.transforms import Link

OPTICAL = Rotation.from_quat([-0.5, 0.5, -0.5, 0.5])
FRAME = frame_of((0.4, 2.8))
TRUTH = FRAME.label.people[0].positions


def mount(roll=0):
    turn = OPTICAL * Rotation.from_euler("z", roll, degrees=True)
    return Link("base_link", FRAME.frame_id, None, (0.0, 0.0, 1.0), tuple(turn.as_quat()))


def test_millimetres_and_metres_give_the_same_person(estimator):
    (person,), (again,) = (estimator.estimate(depth, FRAME.camera) for depth in (FRAME.depth, FRAME.depth / 1000))
    assert mean_error(person.positions, TRUTH) < 0.06
    np.testing.assert_array_equal(person.positions, again.positions)
    np.testing.assert_allclose(person.pixels, FRAME.camera.project(person.positions))


def test_an_empty_room_is_empty(estimator):
    assert estimator.estimate(frame_of().depth, FRAME.camera) == []


def test_a_person_at_the_edge_of_a_kinect_lens(estimator):
    wide = Pinhole(1000, 900, 504.0, 499.5, 449.5)
    scene, pixels = scene_of([(1.55, 2.8)], wide), np.indices((576, 640), np.float32)[::-1].reshape(2, -1).T
    rays = cv2.undistortPoints(pixels[:, None], KINECT.matrix, np.array(KINECT.distortion)).reshape(576, 640, 2)
    distorted = cv2.remap(scene.depth, np.float32(rays * wide.focal + (wide.cx, wide.cy)), None, cv2.INTER_NEAREST)
    (right,), (naive,) = (estimator.estimate(distorted, camera) for camera in (KINECT, replace(KINECT, distortion=())))
    assert mean_error(right.positions, scene.joints[0]) < 0.07 < mean_error(naive.positions, scene.joints[0])


@pytest.mark.parametrize("roll", [0, 90, 180, 270])
def test_a_turned_camera_is_righted_from_tf(estimator, roll):
    square = frame_of((0.4, 2.8), view=Pinhole(288, 288, 200.0, 143.5, 143.5))
    turned = replace(square, depth=np.rot90(square.depth, roll // 90).copy(), links=(mount(roll),))
    (person,) = Pipeline(estimator, None, "base_link").process(turned).people
    assert mean_error(person.positions, OPTICAL.apply(TRUTH) + np.array([0, 0, 1])) < 0.06


def test_a_moving_robot_sees_a_still_person_as_still(estimator):
    pipeline = Pipeline(estimator, Tracker(), "odom")
    for step in range(20):
        driven = Link("odom", "base_link", step / 15, (step / 15, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))
        frame = replace(frame_of((0, 4 - step / 15)), stamp_ns=round(step / 15 * 1e9), links=(mount(), driven))
        (track,) = pipeline.process(frame).people
    assert track.id == 1
    assert np.linalg.norm(track.velocity) < 0.15
    np.testing.assert_allclose(track.positions[Joint.PELVIS, :2], [4, 0], atol=0.08)


def test_exclusion_boxes(estimator):
    two = replace(frame_of((-1, 3), (1, 3)), links=(mount(),))
    pipeline = Pipeline(estimator, None, exclusion_boxes=[2, 0.5, 0, 4, 1.5, 2], exclusion_frame="base_link")
    (kept,) = pipeline.process(two).people
    assert kept.positions[Joint.PELVIS, 0] > 0.9


def test_what_cannot_be_answered_is_not(estimator):
    with pytest.raises(TransformError, match="'odom'"):
        Pipeline(estimator, None, "odom").process(FRAME)
    with pytest.raises(BlindError, match="no valid reading"):
        Pipeline(estimator, None).process(replace(FRAME, depth=0 * FRAME.depth))
    with pytest.raises(BlindError, match="millimetres"):
        Pipeline(estimator, None).process(replace(FRAME, depth=FRAME.depth // 1000))
    with pytest.raises(PopNetError, match="640x576"):
        estimator.estimate(FRAME.depth, KINECT)
