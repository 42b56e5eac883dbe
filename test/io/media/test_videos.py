import av
import numpy as np
import pytest

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.io.recording import open_recording


def film(path, *, rotation=0):
    """Five frames at 25 a second, white in the top left quarter."""
    picture = np.zeros((48, 64, 3), np.uint8)
    picture[:24, :32] = 255
    with av.open(str(path), "w") as container:
        track = container.add_stream("libx264", 25, width=64, height=48)
        if rotation:
            track.set_display_rotation(rotation)
        for _ in range(5):
            container.mux(track.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(track.encode())
    return path


@pytest.mark.parametrize("suffix", ["mp4", "mkv"])
def test_a_video_has_stamps_and_a_guessed_lens(tmp_path, suffix):
    recording = open_recording(film(tmp_path / f"a.{suffix}"))
    assert [frame.stamp for frame in recording] == [0, 0.04, 0.08, 0.12, 0.16]
    assert (len(recording), recording.fps) == (5, 25)
    assert "65 degrees" in recording.warnings[0]


@pytest.mark.skipif(not hasattr(av.VideoStream, "set_display_rotation"), reason="this PyAV cannot write a turned video")
def test_a_phones_video_is_turned_upright(tmp_path):
    first, *_ = open_recording(film(tmp_path / "a.mp4", rotation=-90))  # to be shown turned clockwise
    picture = first.color.load()
    assert picture.shape == (first.camera.height, first.camera.width, 3) == (64, 48, 3)
    assert picture[0, -1, 0] > 200


def test_a_file_that_is_no_video_is_refused(tmp_path):
    (tmp_path / "a.mp4").write_text("junk")
    with pytest.raises(RecordingError, match="not a readable video"):
        open_recording(tmp_path / "a.mp4")
