"""Frame folders as people save them."""

import json
import pickle

import cv2
import numpy as np
import pytest
from wire import kinect_json

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders import FrameFolder
from pop_net_ros.io.recording import open_recording, open_recordings
from pop_net_ros.sensors.camera import Camera

CAMERA = Camera(8, 6, 10, 10, 4, 3)


def save(folder, name, image):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    if name.endswith(".npy"):
        np.save(folder / name, image)
    else:
        assert cv2.imwrite(str(folder / name), image)


def fill(folder, depth_names, color_names=(), calibration=True):
    """The n-th depth image is 1000 + n millimetres all over, and the n-th colour image is grey 50 * n."""
    for index, name in enumerate(depth_names):
        save(folder, name, np.full((6, 8), 1000 + index, np.uint16))
    for index, name in enumerate(color_names):
        save(folder, name, np.full((6, 8, 3), 50 * index, np.uint8))
    if calibration:
        (folder / "camera_info.yaml").write_text(CAMERA.to_yaml())
    return folder


def contents(recording):
    return [(frame.depth[0, 0], frame.color and frame.color.load()[0, 0, 0]) for frame in recording]


@pytest.mark.parametrize(
    ("depth", "color"),
    [
        ("{:06d}.depth.png", "{:06d}.color.jpg"),
        ("{}.depth.TIFF", "{}.color.tif"),
        ("depth/{:05d}.png", "color/{:05d}.jpg"),
        ("depth/{}.npy", "image/{}.bmp"),
        ("Depth/d{}.png", "RGB/img_{:04d}.png"),
        ("depth_images/depth_{}.png", "rgb_images/rgb_{}.png"),
        ("frame{}_depth.png", "frame{}-rgb.png"),
        ("{}_depth.png", "{}.jpg"),
        ("{}.png", "{}.jpg"),
    ],
)
def test_every_layout_gives_the_same_frames(tmp_path, depth, color):
    numbers = (9, 10, 11)
    recording = open_recording(fill(tmp_path, map(depth.format, numbers), map(color.format, numbers)))
    assert contents(recording) == [(1000, 0), (1001, 50), (1002, 100)]
    assert (recording.streams, recording.fps, recording.warnings) == (Mode.RGBD, None, [])


def test_float_tiffs_are_metres_unless_a_unit_is_given(tmp_path):
    save(fill(tmp_path / "m", ["0.depth.tif"]), "0.depth.tif", np.full((6, 8), 2.5, np.float32))
    save(fill(tmp_path / "mm", ["0.depth.tif"]), "0.depth.tif", np.full((6, 8), 2500, np.float32))
    assert contents(open_recording(tmp_path / "m")) == [(2500, None)]
    assert contents(open_recording(tmp_path / "mm", Choice(depth_unit=0.001))) == [(2500, None)]
    assert "(--depth-unit) to 0.001" in next(iter(open_recording(tmp_path / "mm"))).fault


def test_tum_pairs_by_stamp_and_has_its_own_unit(tmp_path):
    depths = [f"depth/1305031102.{fraction}.png" for fraction in ("160407", "194330", "226738")]
    colors = [f"rgb/1305031102.{fraction}.png" for fraction in ("100000", "165304", "231214")]
    (fill(tmp_path, depths, colors) / "depth.txt").write_text("# depth maps")
    recording = open_recording(tmp_path)
    assert contents(recording) == [(200, 50), (200, None), (200, 100)]
    assert recording[0].stamp_ns == 1305031102_160407000
    assert recording.fps == pytest.approx(30, abs=0.5)
    assert "0.0002 m" in recording.notes[0]


@pytest.mark.parametrize(
    "names",
    [
        ("1700000000.9", "1700000001.05"),
        ("1700000000900", "1700000001050"),
        ("cam0_1700000000900000000", "cam0_1700000001050000000"),
        ("9.9", "10.05"),
    ],
)
def test_names_that_are_stamps(tmp_path, names):
    first, second = open_recording(fill(tmp_path, [f"{name}.depth.png" for name in names]))
    assert (first.depth[0, 0], second.stamp_ns - first.stamp_ns) == (1000, 150_000_000)


def test_a_gap_in_the_numbering_is_a_gap_in_time(tmp_path):
    (fill(tmp_path, [f"{number:06d}.depth.png" for number in (5, 6, 16)]) / "labels.json").write_text('{"fps": 10}')
    assert [frame.stamp for frame in FrameFolder(tmp_path)] == [0, 0.1, 1.1]


def test_open3ds_calibration_is_found_with_its_unit(tmp_path):
    intrinsic = {"width": 8, "height": 6, "intrinsic_matrix": [10, 0, 0, 0, 10, 0, 4, 3, 1], "depth_scale": 4000}
    for name in ("a", "b"):
        folder = fill(tmp_path / name, ["depth/0.png"], calibration=False)
        (folder / "camera_intrinsic.json").write_text(json.dumps(intrinsic))
    assert [(frame.camera, frame.depth[0, 0]) for (frame,) in open_recordings(tmp_path)] == [(CAMERA, 250)] * 2


def test_the_kinect_sdks_calibration_serves_both_streams(tmp_path):
    save(tmp_path, "depth/0.png", np.ones((288, 320), np.uint16))
    save(tmp_path, "color/0.jpg", np.ones((720, 1280, 3), np.uint8))
    (tmp_path / "calibration.json").write_text(kinect_json())
    (frame,) = open_recording(tmp_path)
    assert (frame.camera.fx, frame.color.camera.fx, frame.color.from_depth.translation[0]) == (256, 640, -0.032)


def test_a_folder_with_no_calibration_takes_the_users(tmp_path):
    folder = fill(tmp_path / "frames", ["depth/0.png"], calibration=False)
    with pytest.raises(PopNetError, match="--camera-info"):
        open_recording(folder)
    (tmp_path / "mine.yaml").write_text(CAMERA.to_yaml())
    assert open_recording(folder, calibration=tmp_path / "mine.yaml")[0].camera == CAMERA


def test_images_that_are_in_no_frame_are_named(tmp_path):
    (fill(tmp_path, ["0.depth.png", "ir/0.png"]) / "._0.depth.png").write_text("macOS leaves these")
    recording = FrameFolder(tmp_path)
    assert len(recording) == 1
    assert "1 files or subfolders are in no frame, such as ir/" in recording.warnings[0]


def test_one_damaged_image_costs_one_frame(tmp_path):
    (fill(tmp_path, ["0.depth.png", "1.depth.png"]) / "0.depth.png").write_text("text")
    damaged, sound = FrameFolder(tmp_path)
    assert "0.depth.png: not a PNG" in damaged.fault
    assert (damaged.depth, sound.depth[0, 0]) == (None, 1001)
    with pytest.raises(PopNetError, match="not a PNG"):
        FrameFolder(tmp_path)[0]


def test_a_folder_can_be_sent_to_a_worker_process(tmp_path):
    (fill(tmp_path, ["0.depth.png"]) / "labels.json").write_text('{"frames": {"0": {"count": 2}}}')
    assert pickle.loads(pickle.dumps(FrameFolder(tmp_path)))[0].label.count == 2
