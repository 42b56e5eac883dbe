from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import KINECT
from hypothesis import given
from hypothesis import strategies as st
from wire import HEADER

from pop_net_ros.core.errors import SensorError
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.sensors.camera import Camera

FISHEYE = Camera(640, 480, 300, 301, 320, 240, (-0.01, 0.04, -0.04, 0.007), fisheye=True)
PLAIN = Camera(640, 480, 500, 500, 320, 240)
NO_MOTION = np.zeros(3)


def message_of(camera, **changes):
    return replace(camera_message(TYPES, HEADER, camera), **changes)


@given(st.floats(-0.7, 0.7), st.floats(-0.7, 0.7), st.floats(0.3, 8))
def test_projection_matches_opencv_with_all_eight_coefficients(x, y, z):
    point = np.array([[x * z, y * z, z]])
    expected, _ = cv2.projectPoints(point, NO_MOTION, NO_MOTION, KINECT.matrix, np.array(KINECT.distortion))
    np.testing.assert_allclose(KINECT.project(point), expected[0], atol=1e-6)


@given(st.floats(-2, 2), st.floats(-2, 2), st.floats(0.3, 8))
def test_a_fisheye_projects_as_opencvs(x, y, z):
    point = np.array([[[x * z, y * z, z]]])
    expected, _ = cv2.fisheye.projectPoints(point, NO_MOTION, NO_MOTION, FISHEYE.matrix, np.array(FISHEYE.coefficients))
    np.testing.assert_allclose(FISHEYE.project(point), expected, atol=1e-6)


@given(st.floats(1.2, 50), st.floats(-1, 1))
def test_a_point_out_of_view_never_folds_back_into_the_image(x, z):
    barrel = Camera(640, 480, 400, 400, 320, 240, (-0.2,))
    u, _ = barrel.project(np.array([x, 0, z]))
    assert 640 < u < np.inf


@pytest.mark.parametrize("camera", [KINECT, FISHEYE])
def test_a_calibration_survives_its_file_and_its_message(tmp_path, camera):
    (tmp_path / "camera.yaml").write_text(camera.to_yaml())
    assert Camera.from_yaml(tmp_path / "camera.yaml") == camera
    assert Camera.from_message(message_of(camera)) == camera


def test_the_number_of_coefficients_outweighs_the_models_name():
    assert Camera.from_message(message_of(KINECT, distortion_model="plumb_bob")) == KINECT


@pytest.mark.parametrize("camera", [KINECT, FISHEYE])
def test_a_rectified_image_has_no_lens(camera):
    assert Camera.from_message(message_of(camera), rectified=True) == replace(camera, distortion=(), fisheye=False)


def test_p_serves_where_k_is_zero():
    assert Camera.from_message(message_of(PLAIN, k=np.zeros(9))) == PLAIN


def test_binning_and_cropping():
    roi = TYPES["sensor_msgs/RegionOfInterest"](x_offset=100, y_offset=40, width=400, height=200)
    message = message_of(PLAIN, binning_x=2, binning_y=2, roi=roi)
    assert Camera.from_message(message) == Camera(200, 100, 250, 250, 110, 100)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"k": np.zeros(9), "p": np.zeros(12)}, "not calibrated"),
        ({"distortion_model": "double_sphere"}, "double_sphere"),
        ({"distortion_model": "equidistant"}, "at most 4"),
        ({"k": KINECT.matrix.T.ravel()}, "column"),
        ({"k": np.array([500, 0, 1e30, 0, 500, 240, 0, 0, 1])}, r"cx = 1e\+30"),
        ({"k": np.array([500, 0, 320, 0, 1e12, 240, 0, 0, 1])}, r"fy = 1e\+12"),
    ],
)
def test_unusable_calibrations(changes, cause):
    with pytest.raises(SensorError, match=cause):
        Camera.from_message(message_of(KINECT, **changes))
