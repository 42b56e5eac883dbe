"""Gathers a bag's messages into frames."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter

import numpy as np

from pop_net_ros.core.errors import SensorError, TransformError
from pop_net_ros.core.transform import Transform
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.io.bags import names
from pop_net_ros.io.bags.calibrations import FixedCalibration, RecordedCalibration, Stamped
from pop_net_ros.io.bags.realsense_viewer import is_viewer_topic
from pop_net_ros.io.bags.storage import Message
from pop_net_ros.io.bags.survey import ImageTopic
from pop_net_ros.io.bags.topics import Topics
from pop_net_ros.io.messages.kinect_sdk import read_bodies
from pop_net_ros.io.messages.people import read_labels, read_people
from pop_net_ros.io.messages.tf import read_links
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.color import decode_color
from pop_net_ros.sensors.frames import COLOR_FRAME_ID, DEFAULT_FRAME_ID, Color, Frame, Label, Recorded
from pop_net_ros.sensors.images import decode_depth
from pop_net_ros.sensors.pairing import nearest_in_time, tolerance_ns
from pop_net_ros.sensors.transforms import Link, TransformTree

_WAIT_NS = 500_000_000  # a frame's labels, colour and transforms may be recorded this long after it
_MOST_WAITING = 64  # frames; this bounds memory where a bag's clock stands still
_stamp_of = attrgetter("stamp")
_received_of = attrgetter("received")


@dataclass(frozen=True)
class Setup:
    """All that is known of a bag's camera before its frames are read."""

    topics: Topics
    first_infos: dict[str, object]  # the first message on each camera_info topic
    given_cameras: dict[str, Camera]  # by image topic, where the user's calibration serves
    interval_ns: float  # from one frame to the next
    color_interval_ns: float
    depth_unit: float | None
    depth_to_color: Transform | None  # where the bag states it outside tf


class Assembler:
    """Takes messages in the order recorded, and gives each frame once its companions have had time to come.

    Attributes:
        count: The frames given so far.

    Raises:
        SensorError: If the first stream's calibration cannot be used.
    """

    def __init__(self, setup: Setup) -> None:
        self.count = 0
        self._setup = setup
        self._topics = topics = setup.topics
        self._tolerance_ns = tolerance_ns(setup.interval_ns)
        self._waiting: deque[Stamped] = deque()  # the first stream's images
        self._companions: dict[str, deque[Stamped]] = defaultdict(partial(deque, maxlen=2 * _MOST_WAITING))
        self._links: list[Link] = []  # since the last frame
        self._tree = TransformTree()
        self._label_delay_ns = 0
        self._calibrations = {topics.primary.name: self._open_calibration(topics.primary)}
        self._color_fault = ""
        if topics.depth and topics.color:
            try:
                self._calibrations[topics.color.name] = self._open_calibration(topics.color)
            except SensorError as error:
                self._color_fault = str(error)
        self._has_companions = bool(topics.color or topics.labels or topics.predictions)
        # With only camera_info to wait for, an image goes on while it is still in the processor's cache.
        self._wait_ns = _WAIT_NS if self._has_companions or topics.tf else setup.interval_ns / 2

    def add(self, message: Message) -> Iterator[Frame]:
        """Take one message, and yield the frames that have waited long enough before it."""
        while self._is_due(message.received):
            yield self._frame(self._waiting.popleft())
        if message.topic in self._topics.tf:
            self._links += read_links(message.body, static=message.topic.endswith("_static"))
        elif hasattr(message.body, "markers"):
            self._companions[message.topic].append(self._stamp_bodies(message))
        else:
            self._add_stamped(message)

    def finish(self) -> Iterator[Frame]:
        """The frames that are still waiting."""
        while self._waiting:
            yield self._frame(self._waiting.popleft())

    def _open_calibration(self, stream: ImageTopic) -> FixedCalibration | RecordedCalibration:
        if stream.name in self._setup.given_cameras:
            return FixedCalibration(self._setup.given_cameras[stream.name])
        first = self._setup.first_infos[stream.info or ""]
        rectified = names.says_rectified(stream.name)
        return RecordedCalibration(first, rectified=rectified, slack_ns=self._setup.interval_ns / 2)

    def _is_due(self, now: int) -> bool:
        if not self._waiting:
            return False
        return now - self._waiting[0].received > self._wait_ns or len(self._waiting) > _MOST_WAITING

    def _add_stamped(self, message: Message) -> None:
        stamp = stamp_ns(message.body) or message.received  # some drivers stamp nothing
        stamped = Stamped(stamp, message.received, frame_of(message.body), message.body)
        if message.topic == self._topics.primary.name:
            self._waiting.append(stamped)
        elif message.topic not in self._setup.first_infos:
            self._companions[message.topic].append(stamped)
        for stream in self._topics.streams:
            calibration = self._calibrations.get(stream.name)
            if message.topic == stream.info and isinstance(calibration, RecordedCalibration):
                calibration.add(stamped)

    def _stamp_bodies(self, message: Message) -> Stamped:
        """An empty MarkerArray has no stamp, so it is taken to be as late as the last one that had."""
        markers = message.body.markers
        if markers:
            self._label_delay_ns = message.received - stamp_ns(markers[0])
        delay = self._label_delay_ns
        if not delay and self._waiting:
            delay = self._waiting[-1].received - self._waiting[-1].stamp
        frame_id = frame_of(markers[0]) if markers else ""
        return Stamped(message.received - delay, message.received, frame_id, message.body)

    def _frame(self, image: Stamped) -> Frame:
        links = tuple(self._links)
        self._links.clear()
        if self._has_companions:
            for link in links:
                self._tree.add(link)
        calibration = self._calibrations[self._topics.primary.name]
        depth = None
        color = None
        fault = ""
        try:
            camera = calibration.at(image)
            if self._topics.depth:
                depth = self._depth(image, camera)
                color = self._color_beside(image)
            else:
                color = Color(partial(decode_color, image.body), camera)
        except SensorError as error:
            fault = str(error)
        frame = Frame(
            name=f"{self.count:06d}",
            stamp_ns=image.stamp,
            depth=depth,
            camera=calibration.latest,
            label=self._label(image),
            color=color,
            frame_id=self._frame_id(image),
            links=links,
            recorded=self._recorded(image),
            fault=fault,
            source_unit=self._setup.depth_unit or MILLIMETRE,
        )
        self.count += 1
        return frame

    def _frame_id(self, image: Stamped) -> str:
        if is_viewer_topic(self._topics.primary.name):  # its frame ids hold a version number
            return DEFAULT_FRAME_ID if self._topics.depth else COLOR_FRAME_ID
        return image.frame_id

    def _depth(self, image: Stamped, camera: Camera) -> np.ndarray:
        depth = decode_depth(image.body, self._setup.depth_unit)
        camera.check_fits(depth)
        return depth

    def _color_beside(self, depth: Stamped) -> Color | None:
        """A depth image's colour, or None where none was due. Raises SensorError where it cannot be used."""
        stream = self._topics.color
        if stream is None:
            return None
        if self._color_fault:
            raise SensorError(f"the colour cannot be used: {self._color_fault}")
        image = self._find_color(stream.name, depth)
        if image is None:
            return None
        try:
            camera = self._calibrations[stream.name].at(image)
            color_frame = image.frame_id or depth.frame_id
            from_depth = self._setup.depth_to_color or self._tree.between(
                color_frame, depth.frame_id, depth.stamp / 1e9
            )
        except SensorError as error:
            raise SensorError(f"the colour cannot be used: {error}") from error
        except TransformError as error:
            raise SensorError(f"the colour cannot be used: {error}; record /tf_static too") from error
        return Color(partial(decode_color, image.body), camera, from_depth)

    def _find_color(self, topic: str, depth: Stamped) -> Stamped | None:
        if image := self._companion(topic, depth):
            return image
        recent = self._companions[topic]
        if is_viewer_topic(topic):
            # Its two sensors run apart. Like librealsense's own playback, take the colour that arrived with the depth.
            return nearest_in_time(recent, _received_of, depth.received, self._setup.interval_ns)
        # Colour at a lower rate, or with a few images dropped, leaves some frames without any. That is no fault.
        patience_ns = max(_WAIT_NS, 2 * self._setup.color_interval_ns)
        arrived_with = nearest_in_time(recent, _received_of, depth.received, _WAIT_NS)
        if arrived_with and abs(arrived_with.stamp - depth.stamp) > patience_ns + abs(
            arrived_with.received - depth.received
        ):
            seconds = (arrived_with.stamp - depth.stamp) / 1e9
            raise SensorError(f"the colour is stamped {seconds:+.2f} s from its depth: do they have one clock?")
        if not recent and patience_ns == _WAIT_NS:
            raise SensorError(f"no colour image was recorded within {_WAIT_NS / 1e9:g} s of the depth image")
        return None

    def _companion(self, topic: str | None, image: Stamped) -> Stamped | None:
        """The message on a topic that is nearer to this frame than to its neighbours."""
        if topic is None:
            return None
        recent = self._companions[topic]
        while recent and recent[0].received < image.received - _WAIT_NS:
            recent.popleft()
        return nearest_in_time(recent, _stamp_of, image.stamp, self._tolerance_ns)

    def _label(self, image: Stamped) -> Label | None:
        found = self._companion(self._topics.labels, image)
        if found is None:
            return None
        people = read_bodies(found.body) if hasattr(found.body, "markers") else read_labels(found.body)
        if found.frame_id not in ("", image.frame_id) and not self._topics.depth:  # its pixels are another image's
            people = [replace(person, pixels=np.full_like(person.pixels, np.nan)) for person in people]
        return Label.of(
            [replace(person, positions=self._in_camera(person.positions, found, image)) for person in people]
        )

    def _recorded(self, image: Stamped) -> Recorded | None:
        found = self._companion(self._topics.predictions, image)
        if found is None:
            return None
        people = [
            replace(person, positions=self._in_camera(person.positions, found, image))
            for person in read_people(found.body)
        ]
        return Recorded(people, latency=(found.received - image.stamp) / 1e9)

    def _in_camera(self, positions: np.ndarray, source: Stamped, image: Stamped) -> np.ndarray:
        """Positions (n, 3) in a message's frame, taken to an image's."""
        return self._tree.lookup(image.frame_id, source.frame_id or image.frame_id, image.stamp / 1e9).apply(positions)
