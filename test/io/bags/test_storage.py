import shutil
import sqlite3
import tracemalloc

import pytest
from recorder import START, STEP, assert_frames, depth_camera, depths, infos, record, storage_file
from wire import LOSSLESS

from pop_net_ros.io.bags.typestore import typestore
from pop_net_ros.io.recording import open_recording

CONTAINERS = [
    *(("my bag", storage, mode) for storage in ("MCAP", "SQLITE3") for mode in ("NONE", "FILE", "MESSAGE")),
    ("a", "MCAP", "STORAGE"),
    *(("a.bag", "", codec) for codec in ("NONE", "LZ4", "BZ2")),
]


@pytest.mark.parametrize(("name", "storage", "compression"), CONTAINERS)
def test_every_container_as_a_folder_and_as_a_bare_file(tmp_path, name, storage, compression):
    bag = record(tmp_path / name, depth_camera(), storage=storage, compression=compression)
    for path in {bag, storage_file(bag)}:
        recording = open_recording(path)
        assert_frames(recording, range(12))
        assert recording.fps == pytest.approx(30)
        assert recording.warnings == []


@pytest.mark.parametrize("form", LOSSLESS)
def test_every_image_form(tmp_path, form):
    topic = "/depth/image_raw/compressedDepth" if form.startswith(("PNG", "RVL")) else "/depth/image_raw"
    assert_frames(open_recording(record(tmp_path / "a", depths(topic, range(2), form), infos())), range(2))


def test_a_split_bag_without_its_metadata(tmp_path):
    (tmp_path / "split").mkdir()
    for part in range(11):
        bag = record(tmp_path / f"p{part}", depth_camera(2, first=2 * part))
        storage_file(bag).rename(tmp_path / "split" / f"run_{part}.mcap")
    assert_frames(open_recording(tmp_path / "split"), range(22))


@pytest.mark.parametrize(("name", "storage"), [("a", "MCAP"), ("a", "SQLITE3"), ("a.bag", "")])
@pytest.mark.parametrize("keep_metadata", [True, False])
def test_a_bag_cut_short_gives_what_it_can_and_says_so(tmp_path, name, storage, keep_metadata):
    bag = record(tmp_path / name, depth_camera(40), storage=storage)
    file = storage_file(bag)
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 2 // 3])
    if bag.is_dir() and not keep_metadata:
        (bag / "metadata.yaml").unlink()
    recording = open_recording(bag)
    assert 20 <= len(recording) < 40
    assert_frames(recording, range(len(recording)))
    assert "cut short" in recording.warnings[-1]


@pytest.mark.parametrize(
    ("name", "compression", "magic"), [("a", "STORAGE", b"\x28\xb5\x2f\xfd"), ("a.bag", "BZ2", b"BZh9")]
)
@pytest.mark.parametrize("chunk", [0, 3])
def test_a_damaged_chunk_loses_only_its_own_frames(tmp_path, name, compression, magic, chunk):
    bag = record(tmp_path / name, depth_camera(40), compression=compression)
    file = storage_file(bag)
    before, *chunks = file.read_bytes().split(magic)
    chunks[chunk] = bytes(50) + chunks[chunk][50:]
    file.write_bytes(magic.join([before, *chunks]))

    recording = open_recording(bag)
    kept = [(frame.stamp_ns - START) // STEP for frame in recording]
    assert_frames(recording, kept)
    assert kept == sorted(set(kept))
    assert 33 <= len(kept) < 40
    assert kept[-1] == 39
    assert "1 damaged chunks were passed over" in recording.warnings[0]


def test_messages_left_in_sqlites_log_are_read(tmp_path):
    bag = record(tmp_path / "a", depth_camera(3), storage="SQLITE3")
    database = sqlite3.connect(storage_file(bag), isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    ((_, time, image),) = depths(indices=[3])
    data = bytes(typestore().serialize_cdr(image, image.__msgtype__))
    database.execute("INSERT INTO messages (topic_id, timestamp, data) VALUES (1, ?, ?)", (time, data))
    assert_frames(open_recording(shutil.copytree(bag, tmp_path / "crashed")), range(4))
    database.close()


def test_memory_does_not_grow_with_the_bag(tmp_path):
    peaks = []
    for count in (30, 300):
        recording = open_recording(record(tmp_path / f"a{count}", depth_camera(count)))
        tracemalloc.start()
        assert sum(1 for _ in recording) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]
