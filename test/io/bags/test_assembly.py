from dataclasses import replace

import numpy as np
import pytest
from recorder import FRAME, START, STEP, assert_frames, depth_camera, depths, infos, pictures, record, stream
from wire import compressed, png

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.messages.types import header, point
from pop_net_ros.io.recording import open_recording


@pytest.mark.parametrize("index", [0, 39])
def test_camera_info_sent_once_or_late(tmp_path, index):
    assert_frames(open_recording(record(tmp_path / "a", depths(indices=range(40)), infos(indices=[index]))), range(40))


def test_a_new_calibration_applies_from_its_own_frame(tmp_path):
    zoomed = infos(indices=[2], camera=replace(FRAME.camera, fx=300.0))
    recording = open_recording(record(tmp_path / "a", depths(indices=range(4)), infos(indices=[0]), zoomed))
    assert [frame.camera.fx for frame in recording] == [200, 200, 300, 300]


@pytest.mark.parametrize("damaged", [0, 1])
def test_one_damaged_image_costs_one_frame(tmp_path, damaged):
    def image(index, stamped):
        data = png(FRAME.depth)
        return compressed("16UC1; compressedDepth", data[:-30] if index == damaged else data, stamped=stamped)

    recording = open_recording(record(tmp_path / "a", stream("/depth/image_raw/compressedDepth", image), infos()))
    frames = list(recording)
    assert [frame.depth is None for frame in frames] == [index == damaged for index in range(3)]
    assert "cut short" in frames[damaged].fault
    assert "1 frames lack an image" in recording.warnings[0]


def with_colour(tmp_path, colors, count=3):
    bag = record(tmp_path / "a", depth_camera(count), colors, infos("/rgb/camera_info"))
    return list(open_recording(bag, Choice(mode=Mode.AUTO)))


@pytest.mark.parametrize("seconds", [2, -3600])
def test_colour_on_another_clock_is_a_fault(tmp_path, seconds):
    for frame in with_colour(tmp_path, pictures(late=seconds * 10**9)):
        assert frame.depth is not None
        assert frame.color is None
        assert f"the colour is stamped {seconds:+.2f} s from its depth" in frame.fault


def test_colour_that_was_recorded_seconds_later_is_a_fault(tmp_path):
    assert all("no colour image" in frame.fault for frame in with_colour(tmp_path, pictures(indices=range(60, 63))))


def test_colour_at_a_lower_rate_is_no_fault(tmp_path):
    frames = with_colour(tmp_path, pictures(indices=range(0, 60, 6), late=10**6), count=60)
    assert [index for index, frame in enumerate(frames) if frame.color] == list(range(0, 60, 6))
    assert not any(frame.fault for frame in frames)


def test_colour_that_cannot_be_placed_leaves_the_depth(tmp_path):
    first, *_ = with_colour(tmp_path, pictures(frame_id="colour"))
    assert first.depth is not None
    assert "record /tf_static too" in first.fault


def test_a_depth_unit_is_applied_on_reading(tmp_path):
    first, *_ = open_recording(record(tmp_path / "a", depth_camera(1)), Choice(depth_unit=0.002))
    np.testing.assert_array_equal(first.depth, 2 * FRAME.depth)


def sdk_bodies(index, *, present):
    """Body 7, with each joint at (frame, the SDK's number for it, 2). It is recorded three frames late."""
    stamped = header(TYPES, START + index * STEP + 2000, "camera")
    markers = [
        TYPES["visualization_msgs/Marker"](
            header=stamped, id=700 + joint, pose=TYPES["geometry_msgs/Pose"](position=point(TYPES, [index, joint, 2]))
        )
        for joint in range(32 if present else 0)
    ]
    return "/body_tracking_data", START + (index + 3) * STEP, TYPES["visualization_msgs/MarkerArray"](markers=markers)


def test_kinect_sdk_labels_go_to_the_nearest_frame(tmp_path):
    bag = record(tmp_path / "a", depth_camera(4), [sdk_bodies(1, present=True), sdk_bodies(2, present=False)])
    labels = [frame.label for frame in open_recording(bag)]
    assert [label and label.count for label in labels] == [None, 1, 0, None]
    (body,) = labels[1].people
    assert body.id == 7
    assert body.positions[Joint.HEAD].tolist() == [1, 26, 2]
    assert body.positions[Joint.RIGHT_WRIST].tolist() == [1, 14, 2]
    assert body.positions[Joint.LEFT_FOOT].tolist() == [1, 21, 2]
    assert np.isnan(body.positions[Joint.HEAD_TOP]).all()
