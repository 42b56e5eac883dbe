"""The checks that need no network."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import KINECT, frame_of, pictured

from pop_net_ros.api import Camera, Pipeline
from pop_net_ros.core.errors import BlindError, SensorError
from pop_net_ros.core.modes import Mode

FRAME = frame_of((0.3, 2.6))
SHAPE = FRAME.depth.shape


def readings(low, high, share=1.0):
    rng = np.random.default_rng(0)
    return np.where(rng.random(SHAPE) < share, rng.integers(low, high + 1, SHAPE, np.uint16), 0)


def scaled(camera, factor):
    return replace(camera, fx=factor * camera.fx, fy=factor * camera.fy, cx=factor * camera.cx, cy=factor * camera.cy)


@pytest.mark.parametrize(
    ("depth", "cause"),
    [
        (readings(65535, 65535), "saturated"),
        (readings(65535, 65535, share=0.7), "saturated"),
        (readings(4095, 4095), "saturated"),
        (readings(10_000, 10_000), "saturated"),
        (readings(60, 180), "covered"),
        (readings(100, 110, share=0.1), "covered"),
        (readings(300, 8000, share=0.03), "covered"),
        (readings(300, 8000), "scattered"),
    ],
)
def test_a_saturated_or_covered_sensor_is_not_an_empty_room(estimator, depth, cause):
    with pytest.raises(BlindError, match=cause):
        estimator.estimate(depth, FRAME.camera)


@pytest.mark.parametrize("depth", [readings(500, 500), readings(495, 505, share=0.8), readings(5000, 5000)])
def test_a_wall_is_nobody(estimator, depth):
    assert estimator.estimate(depth, FRAME.camera) == []


@pytest.mark.parametrize("background", [0, 30_000, 65_535])
def test_somebody_before_nothing_or_before_the_sky_is_found(estimator, background):
    alone = np.where((FRAME.depth > 2200) & (FRAME.depth < 2900), FRAME.depth, background)
    assert len(estimator.estimate(alone, FRAME.camera)) == 1


def test_the_covered_part_of_an_image_does_not_count_as_coverage(estimator):
    depth = FRAME.depth.copy()
    depth[:, :80] = 90
    assert Pipeline(estimator).process(replace(FRAME, depth=depth)).depth_coverage == pytest.approx(0.75, abs=0.05)


@pytest.mark.parametrize(
    "camera",
    [
        *(scaled(FRAME.camera, factor) for factor in (0.25, 0.5, 0.75, 1.5, 2, 6)),
        Camera(320, 288, 460, 460, 640, 360),
        replace(FRAME.camera, fx=1200, fy=1200),
        Camera(320, 288, 0.8, 0.9, 0.5, 0.5),
    ],
)
def test_intrinsics_of_another_image_are_refused(estimator, camera):
    with pytest.raises(SensorError, match="does not fit the image"):
        estimator.estimate(FRAME.depth, camera)


def test_a_real_lens_and_a_crop_may_be_off_centre(estimator):
    assert estimator.estimate(np.full((KINECT.height, KINECT.width), 2000, np.uint16), KINECT) == []
    left, top = 90, 60
    camera = FRAME.camera
    cropped = Camera(camera.width - left, camera.height - top, camera.fx, camera.fy, camera.cx - left, camera.cy - top)
    assert len(estimator.estimate(FRAME.depth[top:, left:], cropped)) == 1


@pytest.mark.parametrize("blur", [(25, 25), (35, 1), (1, 35)])
def test_a_smeared_picture_is_refused_alone_and_left_out_beside_depth(estimator, blur):
    frame = pictured((0.3, 2.6))
    smeared = cv2.blur(frame.color.load(), blur)
    with pytest.raises(BlindError, match="smeared"):
        estimator.estimate(None, frame.camera, color=smeared)
    observation = Pipeline(estimator).process(replace(frame, color=replace(frame.color, load=lambda: smeared)))
    assert observation.mode == Mode.DEPTH
    assert "smeared" in observation.shortfall
    assert len(observation.people) == 1


def test_a_frozen_stamp_is_named_until_it_runs_again_but_a_coarse_clock_is_not(estimator):
    stamps = [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3]
    results = list(Pipeline(estimator).run(replace(FRAME, stamp_ns=stamp * 10**8) for stamp in stamps))
    assert [index for index, result in enumerate(results) if "frozen" in result.fault] == [10, 11]
    assert [len(result.people) for result in results] == [1] * 10 + [0, 0, 1]
