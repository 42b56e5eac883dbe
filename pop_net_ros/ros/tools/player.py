"""Publishes a recording as a camera's driver would."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from rclpy.duration import Duration
from rclpy.node import Node
from sensor_msgs.msg import CameraInfo, Image

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.messages.sensors import camera_message, image_message
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.conventions import COLOR, DEPTH, StreamNames
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import DEFAULT_FPS, Frame
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

_LONGEST_PAUSE = 5.0  # seconds; a longer gap between stamps is a jump in the clock


class Player(Node):
    """Frames go out under the present time, with the recording's tf moved to match."""

    def __init__(self, streams: Mode) -> None:
        super().__init__("player")
        self._streams = {
            names: (self.create_publisher(Image, names.image, 1), self.create_publisher(CameraInfo, names.info, 1))
            for names, other in ((DEPTH, Mode.RGB), (COLOR, Mode.DEPTH))
            if streams != other
        }
        self._tf = self.create_publisher(TFMessage, "/tf", 100)
        self._tf_static = self.create_publisher(TFMessage, "/tf_static", LATCHED)
        self._static_links: dict[str, Link] = {}

    def has_listener(self) -> bool:
        """Whether anybody would receive a frame."""
        return any(all(publisher.get_subscription_count() for publisher in pair) for pair in self._streams.values())

    def play(self, frames: Iterable[Frame], rate: float = 1.0) -> Iterator[tuple[Frame, int]]:
        """Publish each frame when it is due, and yield it with the stamp that it went out under."""
        due, previous = time.monotonic(), None
        for frame in frames:
            picture = self._picture(frame)
            gap = 0.0 if previous is None else frame.stamp - previous
            due += (gap if 0 <= gap <= _LONGEST_PAUSE else 1 / DEFAULT_FPS) / rate
            due, previous = max(due, time.monotonic()), frame.stamp  # never a burst to catch up
            spin_until(self, lambda: False, due - time.monotonic())
            now = self.get_clock().now().nanoseconds
            self._publish_links(frame, now / 1e9, rate)
            if frame.depth is not None and DEPTH in self._streams:
                self._publish(DEPTH, header(TYPES, now, frame.frame_id), frame.camera, frame.depth)
            if frame.color and picture is not None:
                self._publish(COLOR, header(TYPES, now, frame.color_frame_id), frame.color.camera, picture)
            yield frame, now

    def finish(self) -> None:
        """Wait until the last frame has been received."""
        for images, _ in self._streams.values():
            images.wait_for_all_acked(Duration(seconds=1))

    def _picture(self, frame: Frame) -> np.ndarray | None:
        try:
            return frame.color.load() if frame.color and COLOR in self._streams else None
        except SensorError as error:
            self.get_logger().warning(str(error), once=True)
            return None

    def _publish(self, names: StreamNames, stamped: Any, camera: Camera, image: np.ndarray) -> None:
        images, infos = self._streams[names]
        infos.publish(camera_message(TYPES, stamped, camera))
        images.publish(image_message(TYPES, stamped, image))

    def _publish_links(self, frame: Frame, now: float, rate: float) -> None:
        static = {link.child: link for link in frame.links_with_color if link.stamp is None}
        if not static.items() <= self._static_links.items():
            self._static_links |= static
            self._tf_static.publish(tf_message(TYPES, self._static_links.values()))
        moving = [
            link._replace(stamp=now + (link.stamp - frame.stamp) / rate)
            for link in frame.links
            if link.stamp is not None
        ]
        if moving:
            self._tf.publish(tf_message(TYPES, moving))
