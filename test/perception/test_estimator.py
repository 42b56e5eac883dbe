"""The shipped depth model, through `PoseEstimator`."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import KINECT, frame_of, mean_error, scene_of

from pop_net_ros.api import PopNetError, PoseEstimator
from pop_net_ros.sensors.pinhole import Pinhole

FRAME = frame_of((0.4, 2.8))
TRUTH = FRAME.label.people[0].positions


def test_millimetres_and_metres_give_the_same_person(estimator):
    (person,) = estimator.estimate(FRAME.depth, FRAME.camera)
    (from_metres,) = estimator.estimate(FRAME.depth / 1000, FRAME.camera)
    assert mean_error(person.positions, TRUTH) < 0.06
    np.testing.assert_array_equal(person.positions, from_metres.positions)
    np.testing.assert_allclose(person.pixels, FRAME.camera.project(person.positions))


def test_depth_unit_serves_integers_and_floats(estimator):
    (expected,) = estimator.estimate(FRAME.depth, FRAME.camera)
    in_quarters = PoseEstimator(device="cpu", depth_unit=0.00025)
    for depth in (FRAME.depth * 4, FRAME.depth * 4.0):
        (person,) = in_quarters.estimate(depth, FRAME.camera)
        np.testing.assert_array_equal(person.positions, expected.positions)


@pytest.mark.parametrize("depth_unit", [0, -0.001, 0.25, float("nan")])
def test_a_unit_that_no_sensor_has_is_refused(depth_unit):
    with pytest.raises(PopNetError, match=r"depth_unit.*in metres"):
        PoseEstimator(depth_unit=depth_unit)


def test_an_empty_room_is_empty(estimator):
    assert estimator.estimate(frame_of().depth, FRAME.camera) == []


def test_a_blank_image_is_not_an_empty_room(estimator):
    with pytest.raises(PopNetError, match="no valid reading"):
        estimator.estimate(np.zeros_like(FRAME.depth), FRAME.camera)
    with pytest.raises(PopNetError, match="colour image is blank"):
        estimator.estimate(None, FRAME.camera, color=np.zeros((*FRAME.depth.shape, 3), np.uint8))


def test_an_image_must_fit_its_camera(estimator):
    with pytest.raises(PopNetError, match="640x576"):
        estimator.estimate(FRAME.depth, KINECT)


def through_kinect_lens(depth, pinhole):
    rows, columns = np.indices((KINECT.height, KINECT.width), np.float32)
    pixels = np.stack([columns, rows], axis=-1)
    rays = cv2.undistortPoints(pixels.reshape(-1, 1, 2), KINECT.matrix, np.array(KINECT.distortion))
    sources = rays.reshape(pixels.shape) * pinhole.focal + (pinhole.cx, pinhole.cy)
    return cv2.remap(depth, np.float32(sources), None, cv2.INTER_NEAREST)


def test_a_person_at_the_edge_of_a_kinect_lens(estimator):
    wide = Pinhole(1000, 900, 504.0, 499.5, 449.5)
    scene = scene_of([(1.55, 2.8)], wide)
    distorted = through_kinect_lens(scene.depth, wide)
    (with_lens,) = estimator.estimate(distorted, KINECT)
    (without_lens,) = estimator.estimate(distorted, replace(KINECT, distortion=()))
    assert mean_error(with_lens.positions, scene.joints[0]) < 0.07
    assert mean_error(without_lens.positions, scene.joints[0]) > 0.07


def test_the_single_shot_finds_the_same_person_a_little_differently(estimator):
    frame = frame_of((0.4, 2.8))
    (refined,) = estimator.estimate(frame.depth, frame.camera)
    (rough,) = PoseEstimator(single_shot=True).estimate(frame.depth, frame.camera)
    assert 0.001 < mean_error(rough.positions, refined.positions) < 0.1
