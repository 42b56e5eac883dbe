import json
import tracemalloc

import numpy as np
import pytest
from helpers import frame_of
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.io.folders import FrameFolder, write_frame_folder
from pop_net_ros.io.folders.labels import LabelsFile, label_to_json
from pop_net_ros.io.folders.scanning import scanning


@pytest.fixture
def folder(tmp_path):
    write_frame_folder(tmp_path / "frames", [frame_of()] * 2, timed=False)
    return tmp_path / "frames"


def labelled(joints, **more):
    return json.dumps({**more, "frames": {"000001": {"people": [{"joints": joints}]}}}, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_windows_saves_them(folder, encoding):
    text = labelled({"neck": {"pixel": [3, 4]}}, fps=10, note="Küche")
    (folder / "labels.json").write_text(text, encoding, newline="\r\n")
    recording = FrameFolder(folder)
    first, second = recording
    assert (first.label, second.stamp) == (None, 0.1)
    assert second.label.people[0].pixels[Joint.NECK].tolist() == [3, 4]
    assert np.isnan(second.label.people[0].positions).all()
    assert "not used: 'note'" in recording.warnings[0]


def test_frames_are_a_sequence_only_with_an_fps_or_stamps(folder):
    assert FrameFolder(folder).fps is None
    (folder / "labels.json").write_text('{"frames": {"000000": {"stamp": 5}, "000001": {"stamp": 5.5}}}')
    assert FrameFolder(folder).fps == 2


def test_stamps_that_look_like_milliseconds_get_a_warning(folder):
    (folder / "labels.json").write_text('{"frames": {"000000": {"stamp": 0}, "000001": {"stamp": 33}}}')
    assert "milliseconds" in FrameFolder(folder).warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (labelled({"nekc": {"pixel": [1, 2]}}), "frame 000001: no joint is called 'nekc'"),
        (labelled({"neck": {"position": [1, 2]}}), r"neck\.position"),
        (labelled({"neck": {"position": [0, 0, 2500]}}), "metres"),
        (labelled({"neck": {"pos": [0, 0, 2]}}), "neither"),
        (labelled({"neck": {"pixel": [1, 2], "postion": [0, 0, 2]}}), "'postion': did you mean 'position'"),
        ('{"FPS": 30}', "'FPS': did you mean 'fps'"),
        ('{"fsp": 30}', "'fsp': did you mean 'fps'"),
        ('{"frame": {}}', "'frame': did you mean 'frames'"),
        ('{"frames": {"000000": {"poeple": []}}}', "'poeple': did you mean 'people'"),
        ('{"frames": {"1": {"count": 1}}}', "names frames like '1'"),
        ('{"frames": []}', "its frame's name"),
        ('{"frames": {"000000": {"stamp": 1}}}', "only some frames"),
        ('{"frames": {"000000": {"stamp": 1700000000000}}}', "must be in seconds"),
        ('{"fps": 0}', "fps"),
        ('{\n"frames": {\n"000000": {"count": }}}', "cannot be parsed: line 3"),
        ("{", "cannot be parsed"),
        ("", "cannot be parsed"),
        pytest.param('{"a": ' + "[" * 500_000, "nested too deeply", id="deep"),
    ],
)
def test_faults_name_the_file_and_the_cause(folder, text, cause):
    (folder / "labels.json").write_text(text)
    with pytest.raises(PopNetError, match=f"labels.json: .*{cause}"):
        FrameFolder(folder)


json_values = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@given(st.dictionaries(st.text(), json_values), st.sampled_from([None, 2, 70_000]))
def test_the_scanner_agrees_with_json(tmp_path_factory, document, indent):
    path = tmp_path_factory.getbasetemp() / "scanned.json"
    path.write_text(json.dumps(document, indent=indent, ensure_ascii=False), "utf-8")
    with scanning(path) as scanner:
        assert {key: scanner.value() for key in scanner.keys()} == document  # noqa: SIM118
        assert scanner.offset == path.stat().st_size


def test_a_long_file_is_not_held_in_memory(tmp_path):
    entry = label_to_json(frame_of((0, 3), (1, 3)).label)
    peaks = {}
    for count in (100, 400):
        (tmp_path / "labels.json").write_text(json.dumps({"frames": {str(index): entry for index in range(count)}}))
        tracemalloc.start()
        labels = LabelsFile(tmp_path / "labels.json")
        _, peaks[count] = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert label_to_json(labels.label("399")) == entry
    assert (peaks[400] - peaks[100]) / (300 * 2 * JOINT_COUNT) < 10  # bytes a joint
