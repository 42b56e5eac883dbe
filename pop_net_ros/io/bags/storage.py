"""A bag's raw messages, whichever container holds them and whether or not it was closed."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import zstandard
from rosbags import rosbag1, rosbag2

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.io.bags.salvage import Raw, salvage
from pop_net_ros.io.bags.typestore import typestore

_BAG_NAME = re.compile(r".*\.(mcap|db3|bag)(\.zstd|\.active)?")


class Topic(NamedTuple):
    """A topic that holds at least one message."""

    type: str
    messages: int


def bag_files(path: Path) -> list[Path]:
    """The storage files of a bag, in the order in which they were recorded."""
    files = [file for file in (path.iterdir() if path.is_dir() else [path]) if _BAG_NAME.fullmatch(file.name)]
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), file.name))


class Storage:
    """Reads through the bag's index where it has a sound one, and else from the start until the damage."""

    def __init__(self, path: Path) -> None:
        self._path, self._files = path, bag_files(path)
        self.warnings: list[str] = []
        if (
            len({re.sub(r"_\d+$", "", file.name.split(".")[0]) for file in self._files}) > 1
            and not (path / "metadata.yaml").exists()
        ):
            raise RecordingError(f"{path}: holds several bags; name one, such as {self._files[0]}")
        self._ros1 = ".bag" in self._files[0].suffixes
        self._readers = self._open_indexed()
        if self._readers:
            tallies = [(c.topic, c.msgtype, c.msgcount) for reader in self._readers for c in reader.connections]
        else:
            tallies = [
                (*key, count) for key, count in Counter((raw.topic, raw.type) for raw in self._salvaged()).items()
            ]
        self.topics: dict[str, Topic] = {}
        for topic, kind, count in tallies:
            if count:
                self.topics[topic] = Topic(kind, count + self.topics.get(topic, Topic(kind, 0)).messages)
        if not self.topics:
            raise RecordingError(self.warnings[0] if self.warnings else f"{path}: the bag holds no messages")

    def messages(self, topics: Collection[str]) -> Iterator[Raw]:
        """The messages of some topics, in the order in which they were received."""
        if not self._readers:
            yield from (raw for raw in self._salvaged() if raw.topic in topics)
        for reader in self._readers:
            connections = [connection for connection in reader.connections if connection.topic in topics]
            try:
                for connection, time, data in reader.messages(connections) if connections else ():
                    yield Raw(connection.topic, connection.msgtype, time, data)
            except Exception as error:  # each container and codec has errors of its own
                self._warn(f"{self._path}: is damaged part way, and the rest was not read ({error})")

    def parse(self, raw: Raw) -> Any:
        """A raw message as an object."""
        store = typestore(ros1=self._ros1)
        try:
            if self._ros1:
                return store.deserialize_ros1(raw.data, raw.type)
            # Only metadata.yaml says that messages are compressed, and a bare file has none.
            packed = raw.data[:4] == zstandard.FRAME_HEADER
            return store.deserialize_cdr(zstandard.decompress(raw.data) if packed else raw.data, raw.type)
        except Exception as error:
            raise RecordingError(f"{self._path}: a message on {raw.topic} is not a valid {raw.type}") from error

    def _open_indexed(self) -> list[Any]:
        # rosbags passes over SQLite's write-ahead log, which holds the last messages before a crash.
        if any((log := Path(f"{file}-wal")).exists() and log.stat().st_size for file in self._files):
            return []
        try:
            whole = (self._path / "metadata.yaml").exists()
            readers = [
                (rosbag1 if self._ros1 else rosbag2).Reader(path) for path in ([self._path] if whole else self._files)
            ]
            for reader in readers:
                reader.open()
        except Exception as error:
            if whole:
                self._warn(f"{self._path}: does not match its metadata.yaml ({error})")
            return []
        return readers

    def _salvaged(self) -> Iterator[Raw]:
        for file in self._files:
            count = 0
            try:
                for count, raw in enumerate(salvage(file), start=1):  # noqa: B007
                    yield raw
            except Exception:
                lost = f"is cut short or damaged: {count} messages were read, and whatever followed them is lost"
                self._warn(
                    f"{file}: {lost if count else 'is not a readable bag: it is empty, damaged, or something else'}"
                )

    def _warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)
