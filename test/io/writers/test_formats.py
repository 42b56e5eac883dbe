import json
import resource
import tracemalloc
from contextlib import contextmanager
from dataclasses import replace

import av
import numpy as np
import pytest
from helpers import frame_of, pose_at, track

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import BONES, JOINT_NAMES, MP3DHP_JOINTS
from pop_net_ros.io.drawing import Overlay
from pop_net_ros.io.writers.formats import FORMATS, writer_for
from pop_net_ros.sensors.frames import Result

FRAME = frame_of((0, 3))
PERSON = track(pose_at())
SEEN = Observation([PERSON], 1.0, FRAME.frame_id)


def results(count):
    for index in range(count):
        moved = replace(SEEN, people=[track(pose_at(index / 100))])
        yield Result(replace(FRAME, stamp_ns=index * 10**8), moved)


@contextmanager
def full_disk(room):
    """No file can grow beyond so many bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("suffix", [output.suffix for output in FORMATS])
@pytest.mark.parametrize("share", [0.1, 0.97])
def test_a_full_disk_is_an_error_and_leaves_the_old_file(tmp_path, suffix, share):
    path = tmp_path / f"people{suffix}"
    assert writer_for(path).write(results(20), 10) == [path]
    good = path.read_bytes()
    with pytest.raises(RecordingError, match=f"people{suffix}: was not written"), full_disk(int(share * len(good))):
        writer_for(path).write(results(20), 10)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [good]


def test_a_video_is_h264_that_browsers_play(tmp_path):
    odd = replace(FRAME, depth=np.ones((481, 641), np.uint16))
    writer_for(tmp_path / "a.mp4").write([Result(odd, SEEN), Result(FRAME, None, "blank")], 29.97)
    with av.open(str(tmp_path / "a.mp4")) as container:
        (video,) = container.streams.video
        codec = video.codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", 642, 482)
        assert float(video.average_rate) == pytest.approx(29.97, abs=1e-3)
        assert len(list(container.decode(video))) == 2


def test_a_line_has_a_fault_whenever_anything_is_wrong(tmp_path):
    outcomes = [
        Result(FRAME, SEEN),
        Result(FRAME, None, "unusable"),
        Result(FRAME, SEEN, "suspect"),
        Result(FRAME, replace(SEEN, shortfall="dark colour")),
        Result(replace(FRAME, fault="late colour"), SEEN, "suspect"),
    ]
    writer_for(tmp_path / "a.jsonl").write(outcomes, 30)
    lines = [json.loads(line) for line in (tmp_path / "a.jsonl").read_text().splitlines()]
    assert [line.get("fault") for line in lines] == [None, "unusable", "suspect", "dark colour", "suspect; late colour"]
    assert [len(line["people"]) for line in lines] == [1, 0, 1, 1, 1]


def test_mp3dhps_file_is_written_in_constant_memory(tmp_path):
    def traced_results():
        tracemalloc.start()
        yield from results(600)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert held < 100_000  # bytes: the files' buffers, which is less than a fifth of what was written
        yield Result(FRAME, SEEN)

    writer_for(tmp_path / "a.json").write(traced_results(), 30)
    document = json.loads((tmp_path / "a.json").read_text())
    assert len(document["human_pred_set_part_conf"]) == 601
    np.testing.assert_allclose(document["human_pred_set_3d_aligned"][-1], [PERSON.positions[MP3DHP_JOINTS]], atol=1e-4)


@pytest.mark.parametrize("millimetres", [0, 500, 7000])
def test_left_bones_stand_out_from_any_background(millimetres):
    wall = replace(FRAME, depth=np.full_like(FRAME.depth, millimetres))
    picture = Overlay(wall).people([PERSON]).picture
    zoom = picture.shape[1] / FRAME.camera.width
    for bone in BONES:
        if JOINT_NAMES[bone[1]] in ("left_elbow", "left_knee", "left_ankle"):
            u, v = ((PERSON.pixels[list(bone)].mean(axis=0) + 0.5) * zoom).astype(int)
            assert np.ptp(picture[v, u]) > 150  # far from any grey
