import shutil
import sqlite3
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT, frame_of
from rosbags import rosbag1
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from wire import LOSSLESS

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.bags.typestore import TYPES, typestore
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.folders import FrameFolder, write_frame_folder
from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.io.messages.types import from_xyz, header
from pop_net_ros.io.recording import open_recording
from pop_net_ros.lab.synthesis.stage import yaw
from pop_net_ros.sensors.frames import Color, Label
from pop_net_ros.sensors.transforms import Link

START, STEP = 1_700_000_000_123_456_789, 33_333_333
FRAME = frame_of((0, 3))


def camera_messages(count=12, *, image="/depth/image_raw", form="16UC1", infos=None, first=0):
    for index in range(first, first + count):
        time = START + index * STEP
        stamped = header(TYPES, time, "camera")
        yield image, time, LOSSLESS[form](FRAME.depth + np.uint16(index), stamped=stamped)
        if infos is None or index in infos:
            info = image.removesuffix("/compressedDepth").rpartition("/")[0] + "/camera_info"
            yield info, time + 1, camera_message(TYPES, stamped, FRAME.camera)


def record(path, messages, storage="MCAP", compression="NONE"):
    if path.suffix == ".bag":
        writer, store = rosbag1.Writer(path), typestore(ros1=True)
        if compression != "NONE":
            writer.set_compression(rosbag1.Writer.CompressionFormat[compression])
    else:
        writer, store = Writer(path, version=8, storage_plugin=StoragePlugin[storage]), typestore()
        writer.set_compression(CompressionMode[compression], CompressionFormat.ZSTD)
    connections = {}
    with writer:
        for topic, time, message in sorted(messages, key=lambda entry: entry[1]):
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            data = typestore().serialize_cdr(message, kind)
            writer.write(
                connections[topic], time, typestore().cdr_to_ros1(data, kind) if path.suffix == ".bag" else data
            )
    return path


def assert_frames(recording, count):
    frames = list(recording)
    assert len(frames) == len(recording) == count
    for index, frame in enumerate(frames):
        assert (frame.stamp_ns, frame.camera, frame.frame_id) == (START + index * STEP, FRAME.camera, "camera")
        np.testing.assert_array_equal(frame.depth, FRAME.depth + index)


@pytest.mark.parametrize(
    ("name", "storage", "compression"),
    [("my bag", storage, mode) for storage in ("MCAP", "SQLITE3") for mode in ("NONE", "FILE", "MESSAGE")]
    + [("a", "MCAP", "STORAGE"), ("a.bag", "", "NONE"), ("a.bag", "", "LZ4"), ("a.bag", "", "BZ2")],
)
def test_every_container_as_a_folder_and_as_a_bare_file(tmp_path, name, storage, compression):
    path = record(tmp_path / name, camera_messages(), storage, compression)
    for form in [path, *(file for file in path.glob("*") if file.suffix != ".yaml")]:
        recording = open_recording(form)
        assert_frames(recording, 12)
        assert recording.fps == pytest.approx(30)
        assert recording.warnings == []


@pytest.mark.parametrize("form", LOSSLESS)
def test_every_image_form(tmp_path, form):
    topic = "/depth/image_raw" + "/compressedDepth" * (form[:3] in ("PNG", "RVL"))
    assert_frames(open_recording(record(tmp_path / "a", camera_messages(2, image=topic, form=form))), 2)


def test_a_split_bag_without_its_metadata(tmp_path):
    (tmp_path / "split").mkdir()
    for part in range(11):
        (file,) = record(tmp_path / f"p{part}", camera_messages(2, first=2 * part)).glob("*.mcap")
        file.rename(tmp_path / "split" / f"run_{part}.mcap")
    assert_frames(open_recording(tmp_path / "split"), 22)


@pytest.mark.parametrize("infos", [[0], [39]])
def test_camera_info_sent_once_or_late(tmp_path, infos):
    assert_frames(open_recording(record(tmp_path / "a", camera_messages(40, infos=infos))), 40)


def test_a_new_calibration_applies_from_its_own_frame(tmp_path):
    zoomed, time = replace(FRAME.camera, fx=300.0), START + 2 * STEP
    change = ("/depth/camera_info", time + 5, camera_message(TYPES, header(TYPES, time, "camera"), zoomed))
    frames = open_recording(record(tmp_path / "a", [*camera_messages(4, infos=[0]), change]))
    assert [frame.camera.fx for frame in frames] == [200, 200, 300, 300]


@pytest.mark.parametrize(
    ("own", "registered"),
    [
        ("/robot/k4a/depth/image_raw", "/robot/k4a/depth_to_rgb/image_raw"),
        ("/camera/depth/image_raw", "/camera/ir/image_raw"),
        ("/camera/camera/depth/image_rect_raw", "/camera/camera/aligned_depth_to_color/image_raw"),
    ],
)
def test_each_drivers_topics_are_found(tmp_path, own, registered):
    path = record(tmp_path / "a", [*camera_messages(3, image=own), *camera_messages(2, image=registered)])
    assert_frames(open_recording(path), 3)


def test_what_is_ambiguous_or_missing_is_named(tmp_path):
    two = record(
        tmp_path / "two",
        [*camera_messages(3, image="/a/depth/image_raw"), *camera_messages(2, image="/b/depth/image_raw")],
    )
    with pytest.raises(RecordingError, match="--depth-topic: /a/depth/image_raw, /b/depth/image_raw"):
        open_recording(two)
    assert_frames(open_recording(two, Choice("b/depth/image_raw")), 2)
    with pytest.raises(RecordingError, match="no calibration on /depth/camera_info"):
        open_recording(record(tmp_path / "bare", camera_messages(infos=[])))


@pytest.mark.parametrize(("name", "storage"), [("a", "MCAP"), ("a", "SQLITE3"), ("a.bag", "")])
@pytest.mark.parametrize("keep_metadata", [True, False])
def test_a_bag_cut_short_gives_what_it_can_and_says_so(tmp_path, name, storage, keep_metadata):
    path = record(tmp_path / name, camera_messages(40), storage)
    file = next((file for file in path.glob("*") if file.suffix != ".yaml"), path)
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 2 // 3])
    if path.is_dir() and not keep_metadata:
        (path / "metadata.yaml").unlink()
    recording = open_recording(path)
    assert 20 <= len(recording) < 40
    assert_frames(recording, len(recording))
    assert "cut short" in recording.warnings[-1]


def test_messages_left_in_sqlites_log_are_read(tmp_path):
    (file,) = record(tmp_path / "a", camera_messages(3), "SQLITE3").glob("*.db3")
    database = sqlite3.connect(file, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    _, time, image = next(camera_messages(first=3))
    data = bytes(typestore().serialize_cdr(image, image.__msgtype__))
    database.execute("INSERT INTO messages (topic_id, timestamp, data) VALUES (1, ?, ?)", (time, data))
    assert_frames(open_recording(shutil.copytree(tmp_path / "a", tmp_path / "crashed")), 4)
    database.close()


def test_kinect_sdk_labels_go_to_the_nearest_frame(tmp_path):
    def bodies(index, present):
        stamped = header(TYPES, START + index * STEP + 2000, "camera")
        markers = [
            TYPES["visualization_msgs/Marker"](
                header=stamped,
                id=700 + joint,
                pose=TYPES["geometry_msgs/Pose"](position=from_xyz(TYPES, "Point", [index, joint, 2])),
            )
            for joint in range(32 * present)
        ]
        return (
            "/body_tracking_data",
            START + (index + 3) * STEP,
            TYPES["visualization_msgs/MarkerArray"](markers=markers),
        )

    labels = [
        frame.label
        for frame in open_recording(record(tmp_path / "a", [*camera_messages(4), bodies(1, True), bodies(2, False)]))
    ]
    assert [label and label.count for label in labels] == [None, 1, 0, None]
    (body,) = labels[1].people
    assert body.id == 7
    assert body.positions[[Joint.HEAD, Joint.RIGHT_WRIST, Joint.LEFT_FOOT]].tolist() == [
        [1, 26, 2],
        [1, 14, 2],
        [1, 21, 2],
    ]
    assert np.isnan(body.positions[Joint.HEAD_TOP]).all()


def test_folder_to_bag_and_back_loses_nothing(tmp_path, frames):
    picture = np.random.default_rng(0).integers(0, 255, (576, 640, 3)).astype(np.uint8)
    color = Color(lambda: picture, KINECT, Transform(yaw(0.1), np.array([0.03, 0, 0])))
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
        np.testing.assert_allclose(copy.color.from_depth.apply(np.eye(3)), color.from_depth.apply(np.eye(3)), atol=1e-9)
    for original, copy in zip(labels[0].people, copies[0].label.people, strict=True):
        np.testing.assert_equal(vars(copy), vars(original))


def test_memory_does_not_grow_with_the_bag(tmp_path):
    peaks = []
    for count in (30, 300):
        recording = open_recording(record(tmp_path / f"a{count}", camera_messages(count)))
        tracemalloc.start()
        assert sum(1 for _ in recording) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


def test_our_messages_keep_the_layout_that_recorded_bags_have():
    published = "4e37ae57e66c3634bc86324866d30e2616b3fcdf993a05ffc54b04669edf114e"
    assert typestore().hash_rihs01("pop_net_ros/msg/Person3DArray") == f"RIHS01_{published}"


def test_a_static_link_that_changes_is_written_again(tmp_path, frames):
    mounts = [Link("base_link", "camera", None, (0.0, 0.0, height), (0.0, 0.0, 0.0, 1.0)) for height in (1.0, 1.0, 1.5)]
    write_bag(tmp_path / "bag", [replace(frame, links=(mount,)) for frame, mount in zip(frames, mounts, strict=False)])
    assert [link for frame in open_recording(tmp_path / "bag") for link in frame.links] == [mounts[0], mounts[2]]
