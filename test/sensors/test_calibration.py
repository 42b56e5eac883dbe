import json

import cv2
import numpy as np
import pytest
from wire import kinect_json

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.calibration import read_calibration
from pop_net_ros.sensors.camera import Camera

CAMERA = Camera(640, 480, 500, 501, 321, 239, (0.1, -0.2, 1e-5, 0.002, 0.03))
INI = """# oST version 5.0 parameters

[image]

width
640

height
480

[narrow_stereo]

camera matrix
500.0 0 321.0
0 501.0 239.0
0 0 1

distortion
0.1 -0.2 1e-5 0.002 0.03

rectification
1 0 0
0 1 0
0 0 1

projection
490 0 320 0
0 490 240 0
0 0 1 0
"""
ECHOED = """height: 480
width: 640
distortion_model: plumb_bob
d: [0.1, -0.2, 1e-05, 0.002, 0.03]
k: [500, 0, 321, 0, 501, 239, 0, 0, 1]
---
"""


def camera_in(tmp_path, text, size=None, encoding="utf-8"):
    (tmp_path / "calibration").write_text(text, encoding, newline="\r\n")
    return Camera.from_yaml(tmp_path / "calibration", size)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [INI, ECHOED, CAMERA.to_yaml()], ids=["ini", "echo", "yaml"])
def test_ros(tmp_path, text, encoding):
    assert camera_in(tmp_path, text, encoding=encoding) == CAMERA


@pytest.mark.parametrize("suffix", ["yaml", "xml", "json"])
def test_opencv_states_no_size(tmp_path, suffix):
    path = tmp_path / f"calibration.{suffix}"
    storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_WRITE)
    storage.write("cameraMatrix", CAMERA.matrix)
    storage.write("distCoeffs", np.array([CAMERA.distortion[:5]]))
    storage.release()
    assert Camera.from_yaml(path) == CAMERA
    assert Camera.from_yaml(path, (644, 484)).width == 644


def test_open3d_writes_columns_first(tmp_path):
    text = json.dumps({"width": 640, "height": 480, "intrinsic_matrix": [500, 0, 0, 0, 501, 0, 321, 239, 1]})
    assert camera_in(tmp_path, text) == Camera(640, 480, 500, 501, 321, 239)


@pytest.mark.parametrize(
    ("size", "intrinsics"),
    [
        (None, (512, 512, 319.5, 331.5)),
        ((320, 288), (256, 256, 159.5, 165.5)),
        ((1024, 1024), (512, 512, 511.5, 511.5)),
        ((1280, 720), (640, 640, 639.5, 359.5)),
        ((2048, 1536), (1024, 1024, 1023.5, 767.5)),
    ],
)
def test_the_kinect_sdks_file_holds_every_mode(tmp_path, size, intrinsics):
    camera = camera_in(tmp_path, kinect_json() + "\0", size)
    assert (camera.fx, camera.fy, camera.cx, camera.cy) == pytest.approx(intrinsics)
    assert camera.distortion == (0.01, 0.002, 0.0001, 0.0002, 0.003, 0.004, 0.005, 0.006)


def test_the_kinect_sdks_file_places_the_colour_camera(tmp_path):
    (tmp_path / "k4a.json").write_text(kinect_json())
    assert read_calibration(tmp_path / "k4a.json", (1280, 720)).from_depth.translation.tolist() == [-0.032, 0, 0]


@pytest.mark.parametrize(
    ("name", "width", "fx", "cx"),
    [
        ("k4a.json", 640, 504.608, 332.781),
        ("opencv.yaml", 1920, 1059.947, 954.883),
        ("open3d.json", 640, 617.25, 317.392),
    ],
)
def test_files_that_the_tools_wrote(data, name, width, fx, cx):
    camera = Camera.from_yaml(data / "cases/files/calibrations" / name)
    assert (camera.width, camera.fx, camera.cx) == pytest.approx((width, fx, cx), abs=1e-3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected named fields"),
        ("a: " + "[" * 5000, "nested too deeply"),
        ('{"a": ' + "[" * 500_000, "nested too deeply"),
        ("<a>" * 5000 + "</a>" * 5000, "nested too deeply"),
        ("<a>", "cannot be parsed"),
        (CAMERA.to_yaml().replace("distortion_coefficients", "distorsion"), "distortion_coefficients: field required"),
        (INI + INI, "more than one camera"),
        (kinect_json(), "no images of 640x480"),
    ],
    ids=["empty", "deep yaml", "deep json", "deep xml", "bad xml", "misspelt", "stereo", "no such mode"],
)
def test_faults_name_the_file_and_the_cause(tmp_path, text, cause):
    with pytest.raises(SensorError, match=f"calibration: .*{cause}"):
        camera_in(tmp_path, text, (640, 480))
