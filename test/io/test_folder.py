import json

import numpy as np
import pytest
from helpers import frame_of

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.folders import FrameFolder, write_frame_folder


@pytest.fixture
def folder(tmp_path):
    write_frame_folder(tmp_path / "frames", [frame_of()] * 2, timed=False)
    return tmp_path / "frames"


def labelled(joints, **more):
    return json.dumps({"frames": {"000001": {"people": [{"joints": joints}]}}, **more})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(folder, encoding):
    (folder / "labels.json").write_text(labelled({"neck": {"pixel": [3, 4]}}, fps=10), encoding)
    (folder / "camera_info.yaml").write_text((folder / "camera_info.yaml").read_text(), encoding, newline="\r\n")
    (folder / "._000000.depth.png").write_text("macOS leaves these")
    first, second = FrameFolder(folder)
    assert (first.label, second.stamp, second.camera.fx) == (None, 0.1, 200)
    assert second.label.people[0].pixels[Joint.NECK].tolist() == [3, 4]
    assert np.isnan(second.label.people[0].positions).all()


def test_frames_are_a_sequence_only_with_an_fps_or_stamps(folder):
    assert FrameFolder(folder).fps is None
    (folder / "labels.json").write_text('{"frames": {"000000": {"stamp": 5}, "000001": {"stamp": 5.5}}}')
    assert FrameFolder(folder).fps == 2


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("labels.json", labelled({"nekc": {"pixel": [1, 2]}}), "no joint is called 'nekc'"),
        ("labels.json", labelled({"neck": {"position": [1, 2]}}), r"neck\.position"),
        ("labels.json", labelled({"neck": {"position": [0, 0, 2500]}}), "metres"),
        ("labels.json", labelled({"neck": {"pos": [0, 0, 2]}}), "neither"),
        ("labels.json", '{"frames": {"1": {"count": 1}}}', "names frames like '1'"),
        ("labels.json", '{"frames": {"000000": {"stamp": 1}}}', "only some frames"),
        ("labels.json", "{", "cannot be parsed"),
        ("camera_info.yaml", "", "expected named fields"),
        ("000001.depth.png", "text", "000001.depth.png: not a PNG"),
    ],
)
def test_faults_name_the_file_and_the_cause(folder, file, text, cause):
    (folder / file).write_text(text)
    with pytest.raises(PopNetError, match=cause):
        list(FrameFolder(folder))
