from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT
from scipy.spatial.transform import Rotation

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.bags.typestore import typestore
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders import FrameFolder, write_frame_folder
from pop_net_ros.io.recording import open_recording
from pop_net_ros.sensors.frames import Color, Label
from pop_net_ros.sensors.transforms import Link


def test_folder_to_bag_and_back_loses_nothing(tmp_path, frames):
    picture = np.random.default_rng(0).integers(0, 255, (576, 640, 3)).astype(np.uint8)
    from_depth = Transform(Rotation.from_euler("y", 0.1).as_matrix(), np.array([0.03, 0, 0]))
    color = Color(lambda: picture, KINECT, from_depth)
    labels = [frames[0].label, Label(2, None), Label(0, ()), None]
    originals = [replace(frame, label=label, color=color) for frame, label in zip(frames, labels, strict=False)]

    write_bag(tmp_path / "bag", originals)
    write_frame_folder(tmp_path / "back", open_recording(tmp_path / "bag", Choice(mode=Mode.AUTO)), timed=True)

    copies = list(FrameFolder(tmp_path / "back"))
    assert [copy.label for copy in copies[1:]] == labels[1:]
    for original, copy in zip(originals, copies, strict=True):
        assert (copy.stamp_ns, copy.camera, copy.color.camera) == (original.stamp_ns, original.camera, KINECT)
        np.testing.assert_array_equal(copy.depth, original.depth)
        np.testing.assert_array_equal(copy.color.load(), picture)
        np.testing.assert_allclose(copy.color.from_depth.apply(np.eye(3)), from_depth.apply(np.eye(3)), atol=1e-9)
    for original, copy in zip(labels[0].people, copies[0].label.people, strict=True):
        np.testing.assert_equal(vars(copy), vars(original))


def test_our_messages_keep_the_layout_that_recorded_bags_have():
    published = "4e37ae57e66c3634bc86324866d30e2616b3fcdf993a05ffc54b04669edf114e"
    assert typestore().hash_rihs01("pop_net_ros/msg/Person3DArray") == f"RIHS01_{published}"


def test_a_static_link_that_changes_is_written_again(tmp_path, frames):
    mounts = [Link("base_link", "camera", None, (0.0, 0.0, height), (0.0, 0.0, 0.0, 1.0)) for height in (1.0, 1.0, 1.5)]
    write_bag(tmp_path / "bag", [replace(frame, links=(mount,)) for frame, mount in zip(frames, mounts, strict=False)])
    assert [link for frame in open_recording(tmp_path / "bag") for link in frame.links] == [mounts[0], mounts[2]]


@pytest.mark.parametrize("seconds", [-1, 1_700_000_000_000])
def test_a_stamp_that_ros_cannot_hold_is_named(tmp_path, frames, seconds):
    with pytest.raises(RecordingError, match="stamps are seconds"):
        write_bag(tmp_path / "bag", [replace(frames[0], stamp_ns=seconds * 10**9)])
    assert not any(tmp_path.iterdir())
