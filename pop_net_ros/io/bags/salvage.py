"""Reads what is left of a storage file, whether its recorder crashed before the index or its middle is damaged."""

import bz2
import io
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import lz4.frame
import zstandard
from mcap.data_stream import ReadDataStream
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, McapRecord, Message, Schema
from mcap.stream_reader import StreamReader, breakup_chunk
from mcap.summary import Summary
from rosbags import rosbag1
from rosbags.rosbag1.reader import Header, RecordType, read_bytes, read_uint32
from rosbags.typesys.msg import normalize_msgtype

_ROS1_CODECS: dict[str, Callable[[bytes], bytes]] = {"none": bytes, "bz2": bz2.decompress, "lz4": lz4.frame.decompress}
_MCAP_PREFIX = 9  # bytes before each record's fields: its opcode and its length


class Raw(NamedTuple):
    """A serialised message."""

    topic: str
    type: str
    received: int  # the nanosecond at which it was recorded
    data: bytes


class Salvage:
    """The messages of one file, in the order in which they were written.

    Iterating passes over damaged chunks, and raises where it can go no further. Each container and codec has errors
    of its own, so any exception counts as damage.

    Attributes:
        skipped: How many chunks were passed over.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self.skipped = 0

    def __iter__(self) -> Iterator[Raw]:
        if self._file.suffix != ".zstd":
            yield from self._read(self._file)
            return
        with tempfile.TemporaryDirectory() as folder:
            unpacked = Path(folder, self._file.stem)
            with zstandard.open(self._file, "rb") as source, unpacked.open("wb") as target:
                shutil.copyfileobj(source, target)
            yield from self._read(unpacked)

    def _read(self, file: Path) -> Iterator[Raw]:
        if file.suffix == ".mcap":
            return self._mcap(file)
        if file.suffix == ".db3":
            return _sqlite(file)
        return self._ros1(file)

    def _mcap(self, file: Path) -> Iterator[Raw]:
        # A channel is declared once, in the chunk that first uses it. The summary has a second copy.
        summary = _mcap_summary(file)
        schemas = dict(summary.schemas)
        channels = dict(summary.channels)
        with file.open("rb") as stream:
            for record in self._mcap_records(stream, summary):
                if isinstance(record, Schema):
                    schemas.setdefault(record.id, record)
                elif isinstance(record, Channel):
                    channels.setdefault(record.id, record)
                elif isinstance(record, Message) and record.channel_id in channels:
                    channel = channels[record.channel_id]
                    schema = schemas.get(channel.schema_id)
                    yield Raw(channel.topic, schema.name if schema else "", record.log_time, record.data)

    def _mcap_records(self, stream: BinaryIO, summary: Summary) -> Iterator[McapRecord]:
        if summary.chunk_indexes:  # with these, even a chunk whose length is damaged loses no other
            for index in summary.chunk_indexes:
                stream.seek(index.chunk_start_offset + _MCAP_PREFIX)
                yield from self._mcap_chunk(stream.read(index.chunk_length - _MCAP_PREFIX))
            return
        for record in StreamReader(stream, emit_chunks=True).records:
            yield from self._mcap_chunk(record) if isinstance(record, Chunk) else [record]

    def _mcap_chunk(self, chunk: Chunk | bytes) -> list[McapRecord]:
        try:
            parsed = chunk if isinstance(chunk, Chunk) else Chunk.read(ReadDataStream(io.BytesIO(chunk)))
            return breakup_chunk(parsed, validate_crc=True)
        except Exception:
            self.skipped += 1
            return []

    def _ros1(self, file: Path) -> Iterator[Raw]:
        connections: dict[int, tuple[str, str]] = {}
        with suppress(Exception), rosbag1.Reader(file) as index:  # as in MCAP, the index has a second copy of each
            connections = {known.id: (known.topic, known.msgtype) for known in index.connections}
        with file.open("rb") as stream:
            if not stream.readline(16).startswith(b"#ROSBAG V2.0"):
                raise ValueError("not a ROS 1 bag")
            yield from self._ros1_records(stream, file.stat().st_size, connections)

    def _ros1_records(self, stream: BinaryIO, end: int, connections: dict[int, tuple[str, str]]) -> Iterator[Raw]:
        """`connections` holds the topic and the type of each id, and grows as more are declared."""
        while stream.tell() < end:
            header = Header.read(stream)
            kind = header.get_uint8("op")
            if kind == RecordType.CONNECTION:
                msgtype = normalize_msgtype(Header.read(stream).get_string("type"))
                connections.setdefault(header.get_uint32("conn"), (header.get_string("topic"), msgtype))
                continue
            size = read_uint32(stream)
            is_whole = 0 < size <= end - stream.tell()
            if kind == RecordType.CHUNK and not is_whole and header.get_string("compression") == "none":
                continue  # the recorder stopped within this chunk, whose records follow in line
            data = read_bytes(stream, size)
            if kind == RecordType.CHUNK:
                yield from self._ros1_chunk(data, header.get_string("compression"), connections)
            elif kind == RecordType.MSGDATA:
                topic, msgtype = connections[header.get_uint32("conn")]
                yield Raw(topic, msgtype, header.get_time("time"), data)

    def _ros1_chunk(self, data: bytes, codec: str, connections: dict[int, tuple[str, str]]) -> Iterator[Raw]:
        try:
            records = _ROS1_CODECS[codec](data)
            yield from self._ros1_records(io.BytesIO(records), len(records), connections)
        except Exception:
            self.skipped += 1


def _mcap_summary(file: Path) -> Summary:
    """The index at the end of the file, or an empty one."""
    with suppress(Exception), file.open("rb") as stream:
        return SeekingReader(stream).get_summary() or Summary()
    return Summary()


def _sqlite(file: Path) -> Iterator[Raw]:
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
        database.execute("PRAGMA writable_schema = ON")  # lets SQLite open a file shorter than its header says
        topics = {key: (name, kind) for key, name, kind in database.execute("SELECT id, name, type FROM topics")}
        for key, received, data in database.execute("SELECT topic_id, timestamp, data FROM messages ORDER BY id"):
            topic, msgtype = topics[key]
            yield Raw(topic, msgtype, received, data)
