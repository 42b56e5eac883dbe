from fractions import Fraction

import av
import numpy as np
import pytest
from wire import kinect_json

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.recording import open_recording

AUTO = Choice(mode=Mode.AUTO)


def add_track(container, title, codec, pixel_format, size):
    track = container.add_stream(codec, 30)
    encoder = track.codec_context
    encoder.width, encoder.height = size
    encoder.pix_fmt = pixel_format
    track.metadata["title"] = title
    return track


def record(path, *, color_form=("mjpeg", "yuvj422p"), dropped_colors=(), attach=True, count=8):
    """Frame n has depth of 1000 + n millimetres, and colour of grey 20 * n."""
    with av.open(str(path), "w", options={"allow_raw_vfw": "1"}) as container:
        color = add_track(container, "COLOR", *color_form, (1280, 720))
        depth = add_track(container, "DEPTH", "rawvideo", "gray16be", (320, 288))
        infrared = add_track(container, "IR", "rawvideo", "gray16be", (320, 288))
        if attach:
            container.add_attachment("calibration.json", "application/octet-stream", kinect_json().encode())
        for index in range(count):
            images = {
                depth: av.VideoFrame.from_ndarray(np.full((288, 320), 1000 + index, np.uint16), "gray16be"),
                infrared: av.VideoFrame.from_ndarray(np.full((288, 320), 7, np.uint16), "gray16be"),
            }
            if index not in dropped_colors:
                images[color] = av.VideoFrame.from_ndarray(np.full((720, 1280, 3), 20 * index, np.uint8), "rgb24")
            for track, image in images.items():
                image.pts = index
                image.time_base = Fraction(1, 30)
                container.mux(track.encode(image))
    return path


@pytest.mark.parametrize("color_form", [("mjpeg", "yuvj422p"), ("rawvideo", "nv12"), ("rawvideo", "yuyv422")])
def test_depth_colour_and_calibration_are_read(tmp_path, color_form):
    recording = open_recording(record(tmp_path / "a.mkv", color_form=color_form, dropped_colors=[3]), AUTO)
    frames = list(recording)
    assert (recording.streams, recording.fps, recording.warnings) == (Mode.RGBD, 30, [])
    assert [frame.depth[0, 0] for frame in frames] == list(range(1000, 1008))
    assert [frame.color and round(frame.color.load()[0, 0, 1] / 20) for frame in frames] == [0, 1, 2, None, 4, 5, 6, 7]
    last = frames[-1]
    assert last.stamp == pytest.approx(7 / 30, abs=1e-3)
    assert (last.camera.fx, last.color.camera.fx, last.color.from_depth.translation[0]) == (256, 640, -0.032)
    assert "the IR track is left out" in recording.notes[-1]


def test_colour_alone_is_in_the_colour_cameras_frame(tmp_path):
    (frame,) = open_recording(record(tmp_path / "a.mkv", count=1), Choice(mode=Mode.RGB))
    assert (frame.depth, frame.camera.fx, frame.has_picture) == (None, 640, True)


def test_a_file_that_lost_its_attachment_takes_the_users_calibration(tmp_path):
    path = record(tmp_path / "a.mkv", attach=False, count=1)
    with pytest.raises(RecordingError, match="--camera-info"):
        open_recording(path, AUTO)
    (tmp_path / "calibration.json").write_text(kinect_json())
    (frame,) = open_recording(path, AUTO, tmp_path / "calibration.json")
    assert (frame.camera.fx, frame.color.camera.fx) == (256, 640)


def test_a_file_cut_short_gives_what_it_can_and_says_so(tmp_path):
    path = record(tmp_path / "a.mkv")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    recording = open_recording(path, AUTO)
    assert [frame.depth[0, 0] for frame in recording][:3] == [1000, 1001, 1002]
    assert "of its 8 frames can be read" in recording.warnings[0]
