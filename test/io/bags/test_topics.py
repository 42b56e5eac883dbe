"""Which streams are picked. The names are those that the drivers and simulators use."""

from dataclasses import replace

import numpy as np
import pytest
from recorder import FRAME, PICTURE, assert_frames, depths, infos, pictures, record, stream
from wire import compressed, jpeg

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.messages.types import quaternion, vector
from pop_net_ros.io.recording import open_recording

AUTO = Choice(mode=Mode.AUTO)
OTHER_CAMERA = replace(FRAME.camera, fx=300.0)
# The depth, the colour, the camera_info topics, and images that are neither.
DRIVERS = {
    "kinect": (
        "/robot/k4a/depth/image_raw",
        "/robot/k4a/rgb/image_raw",
        [f"/robot/k4a/{name}/camera_info" for name in ("depth", "rgb", "depth_to_rgb", "rgb_to_depth", "ir")],
        lambda: [
            *depths("/robot/k4a/depth_to_rgb/image_raw"),
            *depths("/robot/k4a/ir/image_raw"),
            *pictures("/robot/k4a/rgb_to_depth/image_raw"),
            *pictures("/robot/k4a/people/overlay"),
        ],
    ),
    "realsense": (
        "/camera/camera/depth/image_rect_raw",
        "/camera/camera/color/image_raw",
        [f"/camera/camera/{name}/camera_info" for name in ("depth", "color", "aligned_depth_to_color", "infra1")],
        lambda: [
            *depths("/camera/camera/aligned_depth_to_color/image_raw"),
            *pictures("/camera/camera/infra1/image_rect_raw", pixels=PICTURE[..., 0], encoding="mono8"),
        ],
    ),
    "oak": (
        "/oak/stereo/image_raw",
        "/oak/rgb/image_raw",
        ["/oak/stereo/camera_info", "/oak/rgb/camera_info", "/oak/left/camera_info"],
        lambda: pictures("/oak/left/image_raw", pixels=PICTURE[..., 0], encoding="mono8"),
    ),
    "zed": (
        "/zed/zed_node/depth/depth_registered",
        "/zed/zed_node/left/color/rect/image",
        [f"/zed/zed_node/{name}/camera_info" for name in ("depth", "left/color/rect", "right/color/rect")],
        lambda: [
            *depths("/zed/zed_node/confidence/confidence_map", form="32FC1 NaN"),
            *pictures("/zed/zed_node/right/color/rect/image"),
        ],
    ),
    "gazebo": ("/rgbd_camera/depth_image", "/rgbd_camera/image", ["/rgbd_camera/camera_info"], list),
    "gazebo classic": (
        "/depth_camera/depth/image_raw",
        "/depth_camera/image_raw",
        ["/depth_camera/depth/camera_info", "/depth_camera/camera_info"],
        list,
    ),
    "isaac": ("/depth", "/rgb", ["/camera_info"], list),
    "nameless": ("/front/a", "/front/b", ["/front/camera_info"], list),
    "aligned": ("/c/aligned_depth_to_color/image_raw", "/c/color/image_raw", ["/c/color/camera_info"], list),
}


@pytest.mark.parametrize("driver", DRIVERS)
def test_each_drivers_streams_are_found_and_named(tmp_path, driver):
    depth, color, info_topics, make_others = DRIVERS[driver]
    others = list(make_others())
    bag = record(tmp_path / "a", depths(depth), pictures(color), others, *map(infos, info_topics))
    recording = open_recording(bag, AUTO)
    assert [stream.name for stream in recording.topics.streams] == [depth, color]
    assert_frames(recording, range(3))
    assert all(frame.has_picture for frame in recording)
    notes = "\n".join(recording.notes)
    assert f"depth is {depth}," in notes
    assert f"colour is {color}," in notes
    assert notes.count("is left out") == len({topic for topic, _, _ in others})
    assert open_recording(bag, Choice(mode=Mode.RGB)).topics.primary.name == color


def test_topics_with_no_leading_slash(tmp_path):
    bag = record(tmp_path / "a", depths("camera/depth/image_raw"), infos("/camera/depth/camera_info"))
    assert_frames(open_recording(bag), range(3))


def test_a_jpeg_of_the_depth_is_neither_depth_nor_colour(tmp_path):
    def preview(_, stamped):
        return compressed("16UC1; jpeg compressed ", jpeg(PICTURE[..., 0]), prefix=False, stamped=stamped)

    previews = stream("/depth/image_raw/compressed", preview)
    bag = record(tmp_path / "a", previews, depths("/depth/image_raw/compressedDepth", form="PNG"), infos())
    recording = open_recording(bag, AUTO)
    assert (recording.streams, recording.warnings) == (Mode.DEPTH, [])
    assert_frames(recording, range(3))


@pytest.mark.parametrize(
    ("first", "second"), [("/a/depth/image_raw", "/b/depth/image_raw"), ("/left/depth_image", "/right/depth_image")]
)
def test_of_two_cameras_the_user_picks(tmp_path, first, second):
    calibrations = [infos(topic.rpartition("/")[0] + "/camera_info") for topic in (first, second)]
    bag = record(tmp_path / "a", depths(first), depths(second, range(2)), *calibrations)
    with pytest.raises(RecordingError, match=f"--depth-topic: {first}, {second}"):
        open_recording(bag)
    assert_frames(open_recording(bag, Choice(second.lstrip("/"))), range(2))


def test_colour_that_is_left_out_gets_a_warning(tmp_path):
    webcam = [*pictures("/webcam/image_raw", frame_id="webcam"), *infos("/webcam/camera_info", frame_id="webcam")]
    recording = open_recording(record(tmp_path / "a", depths(), infos(), webcam), AUTO)
    assert recording.streams == Mode.DEPTH
    assert "/webcam/image_raw seems to be another camera's" in recording.warnings[0]


def test_the_calibration_of_another_view_is_never_borrowed(tmp_path):
    bag = record(tmp_path / "a", depths(), infos("/rgb/camera_info", camera=OTHER_CAMERA, frame_id="colour"))
    with pytest.raises(RecordingError, match=r"no calibration on /depth/camera_info.*--camera-info"):
        open_recording(bag)


@pytest.mark.parametrize("recorded", [[], list(infos(camera=OTHER_CAMERA))], ids=["none", "wrong"])
def test_the_user_may_give_the_calibration(tmp_path, recorded):
    (tmp_path / "camera.yaml").write_text(FRAME.camera.to_yaml())
    recording = open_recording(record(tmp_path / "a", depths(), pictures(), recorded), AUTO, tmp_path / "camera.yaml")
    assert_frames(recording, range(3))
    assert all(frame.has_picture for frame in recording)


def test_a_calibration_of_another_size_is_refused_on_opening(tmp_path):
    with pytest.raises(RecordingError, match="is 320x288, but camera_info describes 640x288"):
        open_recording(record(tmp_path / "a", depths(), infos(camera=replace(FRAME.camera, width=640))))


def test_an_encoding_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(RecordingError, match=r"found no camera.*/image_raw \(.*'h264'"):
        open_recording(record(tmp_path / "a", pictures("/image_raw", encoding="h264"), infos("/camera_info")))


def test_realsense_viewer(tmp_path):
    def once(topic, body):
        return [(topic, 1, body)]

    def offset(x):
        return TYPES["geometry_msgs/Transform"](
            translation=vector(TYPES, (x, 0.0, 0.0)), rotation=quaternion(TYPES, (0.0, 0.0, 0.0, 1.0))
        )

    depth = "/device_0/sensor_0/Depth_0"
    color = "/device_0/sensor_1/Color_0"
    bag = record(
        tmp_path / "a.bag",
        depths(f"{depth}/image/data", frame_id="1"),
        depths("/device_0/sensor_0/Infrared_1/image/data", frame_id="1"),
        pictures(f"{color}/image/data", frame_id="1", late=10**9),
        infos(f"{depth}/info/camera_info", [0], frame_id=""),
        infos(f"{color}/info/camera_info", [0], OTHER_CAMERA, frame_id=""),
        once(f"{depth}/tf/0", offset(0.0)),
        once(f"{color}/tf/0", offset(0.015)),
        once("/device_0/sensor_0/option/Depth Units/value", TYPES["std_msgs/Float32"](data=0.00025)),
        spare=np.float32(0.00025).tobytes(),
    )
    first, *_ = open_recording(bag, AUTO)
    np.testing.assert_allclose(first.depth, FRAME.depth / 4, atol=0.5)
    assert (first.camera, first.color.camera) == (FRAME.camera, OTHER_CAMERA)
    assert first.color.from_depth.translation.tolist() == [0.015, 0, 0]
