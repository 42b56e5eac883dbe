"""Reads a storage file from front to back, needing no index: a recorder that crashed wrote none."""

import bz2
import io
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, NamedTuple

import lz4.frame
import zstandard
from mcap.records import Channel, Message, Schema
from mcap.stream_reader import StreamReader
from rosbags.rosbag1.reader import Header, RecordType, read_bytes, read_uint32
from rosbags.typesys.msg import normalize_msgtype

_ROS1_CODECS: dict[str, Callable[[bytes], bytes]] = {"none": bytes, "bz2": bz2.decompress, "lz4": lz4.frame.decompress}


class Raw(NamedTuple):
    """A serialised message, and the nanosecond at which it was recorded."""

    topic: str
    type: str
    time: int
    data: bytes


def salvage(file: Path) -> Iterator[Raw]:
    """Every message up to the end, or up to the damage, where this raises."""
    if file.suffix == ".zstd":
        with tempfile.TemporaryDirectory() as folder:
            plain = Path(folder, file.stem)
            with zstandard.open(file, "rb") as source, plain.open("wb") as target:
                shutil.copyfileobj(source, target)
            yield from salvage(plain)
        return
    yield from {".mcap": _mcap, ".db3": _sqlite}.get(file.suffix, _ros1)(file)


def _mcap(file: Path) -> Iterator[Raw]:
    schemas: dict[int, str] = {}
    channels: dict[int, tuple[str, str]] = {}
    with file.open("rb") as stream:
        for record in StreamReader(stream).records:
            if isinstance(record, Schema):
                schemas[record.id] = record.name
            elif isinstance(record, Channel):
                channels[record.id] = record.topic, schemas.get(record.schema_id, "")
            elif isinstance(record, Message):
                yield Raw(*channels[record.channel_id], record.log_time, record.data)


def _sqlite(file: Path) -> Iterator[Raw]:
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
        database.execute("PRAGMA writable_schema = ON")  # lets SQLite open a file shorter than its header says
        topics = {key: (name, kind) for key, name, kind in database.execute("SELECT id, name, type FROM topics")}
        for key, time, data in database.execute("SELECT topic_id, timestamp, data FROM messages ORDER BY id"):
            yield Raw(*topics[key], time, data)


def _ros1(file: Path) -> Iterator[Raw]:
    with file.open("rb") as stream:
        if not stream.readline(16).startswith(b"#ROSBAG V2.0"):
            raise ValueError("not a ROS 1 bag")
        yield from _ros1_records(stream, file.stat().st_size, {})


def _ros1_records(stream: BinaryIO, end: int, connections: dict[int, tuple[str, str]]) -> Iterator[Raw]:
    while stream.tell() < end:
        header = Header.read(stream)
        kind = header.get_uint8("op")
        if kind == RecordType.CONNECTION:
            msgtype = normalize_msgtype(Header.read(stream).get_string("type"))
            connections[header.get_uint32("conn")] = header.get_string("topic"), msgtype
            continue
        size = read_uint32(stream)
        if kind == RecordType.CHUNK and header.get_string("compression") == "none":
            continue  # its records follow in line, and an unfinished chunk states no size
        data = read_bytes(stream, size)
        if kind == RecordType.CHUNK:
            chunk = _ROS1_CODECS[header.get_string("compression")](data)
            yield from _ros1_records(io.BytesIO(chunk), len(chunk), connections)
        elif kind == RecordType.MSGDATA:
            yield Raw(*connections[header.get_uint32("conn")], header.get_time("time"), data)
