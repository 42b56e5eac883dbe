from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import KINECT
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from wire import HEADER

from pop_net_ros.core.errors import SensorError, TransformError
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.canonical import ROTATIONS, CanonicalView
from pop_net_ros.sensors.transforms import Link, TransformTree

tangents = st.floats(-0.7, 0.7)
STILL = (0.0, 0.0, 0.0, 1.0)


@given(tangents, tangents, st.floats(0.3, 8))
def test_projection_matches_opencv_with_all_eight_coefficients(x, y, z):
    point = np.array([[x * z, y * z, z]])
    expected = cv2.projectPoints(point, np.zeros(3), np.zeros(3), KINECT.matrix, np.array(KINECT.distortion))[0]
    np.testing.assert_allclose(KINECT.project(point), expected[0], atol=1e-6)


@given(st.floats(1.2, 50), st.floats(-1, 1))
def test_a_point_out_of_view_never_folds_back_into_the_image(x, z):
    barrel = Camera(640, 480, 400, 400, 320, 240, (-0.2,))
    assert 640 < barrel.project(np.array([x, 0, z]))[0] < np.inf


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_each_canonical_pixel_reads_the_source_pixel_on_its_ray(rotation):
    view, (v, u) = CanonicalView(KINECT, 200.0, rotation), np.indices((576, 640), np.uint16)
    source = np.stack([view.warp(u + 1), view.warp(v + 1)], axis=-1) - 1.0
    for row, column in np.random.default_rng(0).integers(40, 250, (30, 2)):
        ray = view.pinhole.ray(column, row) @ view.to_camera
        np.testing.assert_allclose(source[row, column], KINECT.project(ray), atol=0.51)


def test_a_calibration_survives_its_file_and_its_message(tmp_path):
    (tmp_path / "camera.yaml").write_text(KINECT.to_yaml())
    assert Camera.from_yaml(tmp_path / "camera.yaml") == KINECT
    mislabelled = replace(camera_message(TYPES, HEADER, KINECT), distortion_model="plumb_bob")
    assert Camera.from_message(mislabelled) == KINECT
    assert not any(Camera.from_message(mislabelled, rectified=True).distortion)


def test_binning_and_cropping():
    roi = TYPES["sensor_msgs/RegionOfInterest"](x_offset=100, y_offset=40, width=400, height=200)
    info = replace(
        camera_message(TYPES, HEADER, Camera(640, 480, 500, 500, 320, 240)), binning_x=2, binning_y=2, roi=roi
    )
    assert Camera.from_message(info) == Camera(200, 100, 250, 250, 110, 100)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"k": np.zeros(9)}, "not calibrated"),
        ({"distortion_model": "equidistant"}, "equidistant"),
        ({"k": KINECT.matrix.T.ravel()}, "column"),
    ],
)
def test_unusable_calibrations(fields, cause):
    with pytest.raises(SensorError, match=cause):
        Camera.from_message(replace(camera_message(TYPES, HEADER, KINECT), **fields))


def moving_tree():
    tree = TransformTree()
    tree.add(Link("base", "camera", None, (1.0, 0.0, 0.0), STILL))
    tree.add(Link("base", "arm", None, (0.0, 0.0, 2.0), STILL))
    tree.add(
        Link("odom", "base", 10.2, (2.0, 0.0, 0.0), tuple(-Rotation.from_euler("z", np.pi).as_quat() * [1, 1, -1, 1]))
    )
    tree.add(Link("odom", "base", 10.0, (0.0, 0.0, 0.0), STILL))
    return tree


def test_transforms_are_chained_and_interpolated():
    tree = moving_tree()
    np.testing.assert_allclose(tree.lookup("odom", "camera", 10.1).translation[[0, 2]], [1, 0], atol=1e-9)
    np.testing.assert_allclose(tree.lookup("odom", "camera", 10.2).translation, [1, 0, 0], atol=1e-9)
    np.testing.assert_allclose(tree.lookup("arm", "camera", 99).translation, [1, 0, -2])


@given(st.floats(10, 10.2))
def test_a_lookup_and_its_reverse_cancel(stamp):
    tree = moving_tree()
    there_and_back = tree.lookup("camera", "odom", stamp).after(tree.lookup("odom", "camera", stamp))
    np.testing.assert_allclose(there_and_back.apply(np.eye(3)), np.eye(3), atol=1e-9)


@pytest.mark.parametrize(
    ("target", "stamp", "cause"), [("odom", 10.3, "not known"), ("odom", 9.9, "not known"), ("map", 10, "no transform")]
)
def test_a_transform_is_never_guessed(target, stamp, cause):
    with pytest.raises(TransformError, match=cause):
        moving_tree().lookup(target, "camera", stamp)
