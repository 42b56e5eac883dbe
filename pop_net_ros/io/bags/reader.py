"""A bag as a sequence of frames."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from statistics import median

from pop_net_ros.core.errors import RecordingError, SensorError, TransformError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.bags.assembly import TF_TOPICS, Assembler
from pop_net_ros.io.bags.storage import Storage
from pop_net_ros.io.bags.topics import Topics, choose_topics
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.sensors.frames import DEFAULT_FPS, Frame


class Bag:
    """Reads any ROS 1 or ROS 2 bag in constant memory."""

    def __init__(self, path: Path, choice: Choice) -> None:
        self.path, self._storage = path, Storage(path)
        self.warnings = self._storage.warnings
        try:
            self.topics = self._choose(choice)
        except RecordingError as error:
            raise RecordingError(f"{path}: {error}") from error
        self.streams = Mode.of(depth=bool(self.topics.depth), color=bool(self.topics.color))
        stamps = [
            stamp_ns(self._storage.parse(raw)) for raw in islice(self._storage.messages([self.topics.primary.image]), 9)
        ]
        gaps = [later - earlier for earlier, later in pairwise(stamps) if later > earlier]
        self.fps: float | None = 1e9 / median(gaps) if gaps else DEFAULT_FPS

    def _choose(self, choice: Choice) -> Topics:
        try:
            return choose_topics(self._storage.topics, choice)
        except RecordingError as error:
            if choice.mode != Mode.AUTO or choice.color_topic:
                raise
            topics = choose_topics(self._storage.topics, replace(choice, mode=Mode.DEPTH))
            self.warnings.append(f"{self.path}: colour is left out: {error}")
            return topics

    def __len__(self) -> int:
        return self._storage.topics[self.topics.primary.image].messages

    def __iter__(self) -> Iterator[Frame]:
        storage, topics, primary = self._storage, self.topics, self.topics.primary
        streams = [stream for stream in (topics.depth, topics.color) if stream]
        # camera_info may come once, and late; the first one serves the frames before it.
        infos = {stream.info: storage.parse(next(storage.messages([stream.info]))) for stream in streams}
        assembler = Assembler(
            topics,
            infos,
            interval_ns=1e9 / (self.fps or DEFAULT_FPS),
            has_tf=not storage.topics.keys().isdisjoint(TF_TOPICS),
        )
        wanted = {name for stream in streams for name in stream} | {topics.labels, topics.predictions, *TF_TOPICS}
        try:
            for raw in storage.messages({name for name in wanted if name}):
                yield from assembler.add(raw.topic, raw.time, storage.parse(raw))
            yield from assembler.finish()
        except (SensorError, TransformError) as error:
            raise RecordingError(f"{self.path}: frame {assembler.count} of {primary.image}: {error}") from error
