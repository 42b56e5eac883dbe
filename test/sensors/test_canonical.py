from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT, frame_of, mean_error, pictured
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.errors import SensorError
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import ROTATIONS, CanonicalView, picture_view
from pop_net_ros.sensors.pinhole import Pinhole


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_each_canonical_pixel_reads_the_source_pixel_on_its_ray(rotation):
    view = CanonicalView(KINECT, 200.0, rotation)
    v, u = np.indices((KINECT.height, KINECT.width), np.uint16)
    source = np.stack([view.warp(u), view.warp(v)], axis=-1)
    for row, column in np.random.default_rng(0).integers(40, 250, (30, 2)):
        ray = view.pinhole.ray(column, row) @ view.to_camera
        np.testing.assert_allclose(source[row, column], KINECT.project(ray), atol=0.51)


def test_a_person_at_the_edge_of_a_140_degree_lens_is_found(estimator):
    wide = Pinhole(1088, 400, 200.0, 543.5, 199.5)
    frame = frame_of((4.0, 1.8), view=wide)  # 66 degrees off the axis
    (found,) = estimator.estimate(frame.depth, frame.camera)
    assert mean_error(found.positions, frame.label.people[0].positions) < 0.2


@pytest.mark.parametrize(
    ("camera", "cause"),
    [
        (Camera(640, 480, 60, 60, 320, 240), "wider than the 140 degrees"),
        (Camera(848, 800, 285, 285, 424, 400, (0, 0, 0, 0), fisheye=True), "wider than the 140 degrees"),
        (Camera(640, 480, 500, 500, 90_000, 240), "cx 90000"),
        (Camera(640, 480, 300, 300, 320, 240, (-0.4,)), "folds back"),
    ],
)
def test_edges_are_never_cropped_unsaid(camera, cause):
    for make_view in (CanonicalView, picture_view):
        with pytest.raises(SensorError, match=cause):
            make_view(camera, 200.0)


def test_a_colour_lens_that_is_too_wide_leaves_the_depth(estimator):
    frame = pictured((0, 3))
    too_wide = replace(frame.color, camera=replace(frame.camera, fx=30.0, fy=30.0))
    (result,) = Pipeline(estimator).run([replace(frame, color=too_wide)])
    assert len(result.people) == 1
    assert "wider than" in result.every_fault


@given(st.floats(1e-9, 1e12), st.floats(), st.lists(st.floats(), max_size=8))
def test_any_calibration_gives_a_view_or_a_cause(focal, cx, distortion):
    with suppress(SensorError):
        view = picture_view(Camera(64, 48, focal, focal, cx, 24, tuple(distortion)), 40.0)
        warped = view.warp_picture(np.zeros((48, 64, 3), np.uint8))
        assert warped.shape == (view.pinhole.height, view.pinhole.width, 3)
