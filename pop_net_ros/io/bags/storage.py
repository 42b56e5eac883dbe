"""A bag's messages, whichever container holds them and whether or not it is sound."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import zstandard
from rosbags import rosbag1, rosbag2

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import natural_order
from pop_net_ros.io.bags.salvage import Raw, Salvage
from pop_net_ros.io.bags.typestore import typestore

_BAG_NAME = re.compile(r"[^.].*\.(mcap|db3|bag)(\.zstd|\.active)?")


class Topic(NamedTuple):
    """A topic that holds at least one message."""

    type: str
    messages: int


class Message(NamedTuple):
    """A message as it was recorded."""

    topic: str
    received: int  # the nanosecond at which it was recorded
    body: Any


def bag_files(path: Path) -> list[Path]:
    """The storage files of a bag, in the order in which they were recorded."""
    candidates = path.iterdir() if path.is_dir() else [path]
    files = [file for file in candidates if _BAG_NAME.fullmatch(file.name)]
    return sorted(files, key=lambda file: natural_order(file.name))


def absolute(topic: str) -> str:
    """A topic's name with one leading slash. ROS 1 and converters may leave it out."""
    return "/" + topic.strip("/")


class Storage:
    """Reads through the bag's index while that works, and else salvages what it can.

    Args:
        path: A bag's folder, or one storage file.
        warnings: The list in which to say what was lost.

    Attributes:
        topics: By their `absolute` names.

    Raises:
        RecordingError: If the path holds several bags, or no message can be read.
    """

    def __init__(self, path: Path, warnings: list[str]) -> None:
        self._path = path
        self._warnings = warnings
        self._files = bag_files(path)
        self._has_metadata = (path / "metadata.yaml").exists()
        self._is_ros1 = ".bag" in self._files[0].suffixes
        bags = {re.sub(r"_\d+$", "", file.name.partition(".")[0]) for file in self._files}  # a split bag's are numbered
        if len(bags) > 1 and not self._has_metadata:
            raise RecordingError(f"{path}: holds several bags; name one, such as {self._files[0]}")
        self._readers = self._open_indexed()
        self.topics = self._list_topics()
        if not self.topics:
            raise RecordingError(warnings[0] if warnings else f"{path}: the bag holds no messages")

    def of_type(self, *types: str) -> list[str]:
        """The names of the topics that have one of some types."""
        return [name for name, topic in self.topics.items() if topic.type in types]

    def messages(self, topics: Collection[str]) -> Iterator[Message]:
        """The messages of some topics, in the order in which they were received."""
        for raw in self._raws(topics):
            try:
                body = self._parse(raw)
            except Exception:  # each codec has errors of its own
                self._warn(f"{self._path}: messages on {raw.topic} that are not a valid {raw.type} are left out")
            else:
                yield Message(raw.topic, raw.received, body)

    def first(self, topic: str, count: int = 1) -> list[Any]:
        """The bodies of a topic's first messages. Damage may leave fewer than `count`, or none."""
        return [message.body for message in islice(self.messages([topic]), count)]

    def _open_indexed(self) -> list[Any]:
        """rosbags' readers for the whole bag, or none if they cannot be trusted with it."""
        # rosbags passes over SQLite's write-ahead log, which holds the last messages before a crash.
        logs = [Path(f"{file}-wal") for file in self._files]
        if any(log.exists() and log.stat().st_size for log in logs):
            return []
        make_reader = rosbag1.Reader if self._is_ros1 else rosbag2.Reader
        try:
            readers = [make_reader(path) for path in ([self._path] if self._has_metadata else self._files)]
            for reader in readers:
                reader.open()
        except Exception as error:
            if self._has_metadata:
                self._warn(f"{self._path}: does not match its metadata.yaml ({error})")
            return []
        return readers

    def _list_topics(self) -> dict[str, Topic]:
        counts: Counter[tuple[str, str]] = Counter()
        if self._readers:
            for reader in self._readers:
                for connection in reader.connections:
                    counts[absolute(connection.topic), connection.msgtype] += connection.msgcount
        else:
            counts.update((raw.topic, raw.type) for raw in self._salvaged())
        return {name: Topic(msgtype, count) for (name, msgtype), count in counts.items() if count}

    def _raws(self, topics: Collection[str]) -> Iterator[Raw]:
        delivered: Counter[str] = Counter()
        if self._readers:
            try:
                for raw in self._indexed(topics):
                    delivered[raw.topic] += 1
                    yield raw
                return
            except Exception:  # rosbags cannot go on past a damaged chunk
                self._readers = []
                self.topics |= self._list_topics()
        yield from _without_first(delivered, (raw for raw in self._salvaged() if raw.topic in topics))

    def _indexed(self, topics: Collection[str]) -> Iterator[Raw]:
        for reader in self._readers:
            connections = [connection for connection in reader.connections if absolute(connection.topic) in topics]
            if not connections:
                continue  # to rosbags, none means all
            for connection, received, data in reader.messages(connections):
                yield Raw(absolute(connection.topic), connection.msgtype, received, data)

    def _salvaged(self) -> Iterator[Raw]:
        for file in self._files:
            salvage = Salvage(file)
            count = 0
            try:
                for raw in salvage:
                    count += 1
                    yield raw._replace(topic=absolute(raw.topic))
            except Exception:
                lost = f"is cut short or damaged: {count} messages were read, and whatever followed them is lost"
                unreadable = "is not a readable bag: it is empty, damaged, or something else"
                self._warn(f"{file}: {lost if count else unreadable}")
            if salvage.skipped:
                self._warn(f"{file}: {salvage.skipped} damaged chunks were passed over, and their messages are lost")

    def _parse(self, raw: Raw) -> Any:
        store = typestore(ros1=self._is_ros1)
        if self._is_ros1:
            # The store's own method refuses spare bytes, and librealsense adds four to each image.
            definition = store.get_msgdef(raw.type)
            body, _ = definition.deserialize_ros1(raw.data, 0, definition.cls, store)
            return body
        # Only metadata.yaml says that messages are compressed, and a bare file has none.
        is_compressed = bytes(raw.data[:4]) == zstandard.FRAME_HEADER
        return store.deserialize_cdr(zstandard.decompress(raw.data) if is_compressed else raw.data, raw.type)

    def _warn(self, text: str) -> None:
        if text not in self._warnings:
            self._warnings.append(text)


def _without_first(counts: Counter[str], raws: Iterable[Raw]) -> Iterator[Raw]:
    """The messages that follow so many of each topic."""
    for raw in raws:
        if counts[raw.topic]:
            counts[raw.topic] -= 1
        else:
            yield raw
