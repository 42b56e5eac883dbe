"""Gathers a bag's messages into frames."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn

import numpy as np

from pop_net_ros.core.errors import SensorError, TransformError
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.bags.topics import Stream, Topics
from pop_net_ros.io.messages.kinect_sdk import read_bodies
from pop_net_ros.io.messages.people import read_labels, read_people
from pop_net_ros.io.messages.tf import read_links
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_color
from pop_net_ros.sensors.frames import Color, Frame, Label, Recorded
from pop_net_ros.sensors.images import decode_depth
from pop_net_ros.sensors.pairing import nearest_in_time
from pop_net_ros.sensors.transforms import Link, TransformTree

TF_TOPICS = ("/tf", "/tf_static")
# A frame's labels, colour and transforms are recorded after it, so it waits this long in bag time.
_WAIT_NS = 500_000_000
_MOST_WAITING = 64


class _Stamped(NamedTuple):
    stamp: int
    received: int
    frame_id: str
    message: Any


class Assembler:
    """Takes messages in the order recorded, and gives each frame once its companions have had time to come."""

    def __init__(self, topics: Topics, first_infos: dict[str, Any], *, interval_ns: float, has_tf: bool) -> None:
        self.count = 0
        self._topics, self._infos, self._interval = topics, first_infos, interval_ns
        self._recent: dict[str, deque[_Stamped]] = defaultdict(partial(deque, maxlen=2 * _MOST_WAITING))
        self._waiting = self._recent[topics.primary.image]
        self._links: list[Link] = []
        self._tree = TransformTree()
        self._label_delay = 0
        self._accompanied = bool(topics.color or topics.labels or topics.predictions)
        # With only camera_info to wait for, an image goes on while it is still in the processor's cache.
        self._wait = _WAIT_NS if self._accompanied or has_tf else interval_ns / 2

    def add(self, topic: str, received: int, message: Any) -> Iterator[Frame]:
        """Take one message, and yield the frames that it completes."""
        while self._waiting and (
            received - self._waiting[0].received > self._wait or len(self._waiting) > _MOST_WAITING
        ):
            yield self._frame(self._waiting.popleft())
        if topic in TF_TOPICS:
            self._links += read_links(message, static=topic == "/tf_static")
        elif hasattr(message, "markers"):
            self._add_bodies(topic, received, message)
        else:
            stamp = stamp_ns(message) or received  # some drivers stamp nothing
            self._recent[topic].append(_Stamped(stamp, received, frame_of(message), message))

    def finish(self) -> Iterator[Frame]:
        """The frames that are still waiting."""
        while self._waiting:
            yield self._frame(self._waiting.popleft())

    def _add_bodies(self, topic: str, received: int, message: Any) -> None:
        """An empty MarkerArray has no stamp, so it is taken to be as late as the last one that had."""
        if message.markers:
            self._label_delay = received - stamp_ns(message.markers[0])
        delay = self._label_delay or (self._waiting[-1].received - self._waiting[-1].stamp if self._waiting else 0)
        frame_id = frame_of(message.markers[0]) if message.markers else ""
        self._recent[topic].append(_Stamped(received - delay, received, frame_id, message))

    def _frame(self, image: _Stamped) -> Frame:
        topics, links, self._links = self._topics, tuple(self._links), []
        if self._accompanied:
            for link in links:
                self._tree.add(link)
        frame = Frame(
            name=f"{self.count:06d}",
            stamp_ns=image.stamp,
            depth=decode_depth(image.message) if topics.depth else None,
            camera=self._camera(topics.primary, image),
            label=self._label(image),
            color=self._color(image),
            frame_id=image.frame_id,
            links=links,
            recorded=self._recorded(image),
        )
        if frame.depth is not None:
            frame.camera.check_fits(frame.depth)
        self.count += 1
        return frame

    def _camera(self, stream: Stream, image: _Stamped) -> Camera:
        """The calibration that was in force at an image's stamp."""
        infos = self._recent[stream.info]
        while infos and (infos[0].stamp <= image.stamp + self._interval / 2 or infos[0].received < image.received):
            self._infos[stream.info] = infos.popleft().message
        return Camera.from_message(self._infos[stream.info], rectified="image_rect" in stream.image)

    def _companion(self, topic: str | None, image: _Stamped) -> _Stamped | None:
        """The message on a topic that is nearer to this frame than to its neighbours."""
        candidates = self._recent[topic] if topic else deque()
        while candidates and candidates[0].received < image.received - _WAIT_NS:
            candidates.popleft()
        return nearest_in_time(candidates, attrgetter("stamp"), image.stamp, self._interval / 2)

    def _into_camera(self, other: _Stamped, image: _Stamped) -> Transform:
        return self._tree.lookup(image.frame_id, other.frame_id or image.frame_id, image.stamp / 1e9)

    def _label(self, image: _Stamped) -> Label | None:
        if not (found := self._companion(self._topics.labels, image)):
            return None
        people = (read_bodies if hasattr(found.message, "markers") else read_labels)(found.message)
        if found.frame_id not in ("", image.frame_id) and not self._topics.depth:  # its pixels are another image's
            people = [replace(person, pixels=np.full_like(person.pixels, np.nan)) for person in people]
        return Label.of([replace(p, positions=self._into_camera(found, image).apply(p.positions)) for p in people])

    def _recorded(self, image: _Stamped) -> Recorded | None:
        if not (found := self._companion(self._topics.predictions, image)):
            return None
        people = [
            replace(p, positions=self._into_camera(found, image).apply(p.positions)) for p in read_people(found.message)
        ]
        return Recorded(people, (found.received - image.stamp) / 1e9)

    def _color(self, image: _Stamped) -> Color | None:
        stream = self._topics.color
        found = image if stream == self._topics.primary else self._companion(stream and stream.image, image)
        if not (stream and found):
            return None
        try:
            camera = self._camera(stream, found)
            offset = self._tree.between(found.frame_id or image.frame_id, image.frame_id, image.stamp / 1e9)
        except (SensorError, TransformError) as error:  # depth can do without it, so only its use is an error
            hint = "; record /tf_static too" * isinstance(error, TransformError)
            return Color(
                partial(_refuse, f"the colour cannot be used: {error}{hint}"), self._camera(self._topics.primary, image)
            )
        return Color(partial(decode_color, found.message), camera, offset)


def _refuse(cause: str) -> NoReturn:
    raise SensorError(cause)
