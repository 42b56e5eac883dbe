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
from pop_net_ros.ros.context import spin_for
from pop_net_ros.ros.conventions import COLOR, DEPTH, StreamNames
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import DEFAULT_FPS, Frame
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

_LONGEST_PAUSE = 5.0  # seconds; a longer gap between stamps is a jump in the clock
_TF_QUEUE = 100  # as in tf2's own broadcaster


class _Stream:
    """An image topic and its calibration's."""

    def __init__(self, node: Node, names: StreamNames) -> None:
        self.infos = node.create_publisher(CameraInfo, names.info, 1)
        self.images = node.create_publisher(Image, names.image, 1)

    def has_listener(self) -> bool:
        return self.infos.get_subscription_count() > 0 and self.images.get_subscription_count() > 0

    def publish(self, image_header: Any, camera: Camera, image: np.ndarray) -> None:
        self.infos.publish(camera_message(TYPES, image_header, camera))
        self.images.publish(image_message(TYPES, image_header, image))


class Player(Node):
    """Frames go out under the present time, with the recording's tf moved to match."""

    def __init__(self, streams: Mode) -> None:
        super().__init__("player")
        self._depth = None if streams == Mode.RGB else _Stream(self, DEPTH)
        self._color = None if streams == Mode.DEPTH else _Stream(self, COLOR)
        self._streams = [stream for stream in (self._depth, self._color) if stream]
        self._tf = self.create_publisher(TFMessage, "/tf", _TF_QUEUE)
        self._tf_static = self.create_publisher(TFMessage, "/tf_static", LATCHED)
        self._static_links: dict[str, Link] = {}

    def has_listener(self) -> bool:
        """Whether anybody would receive a frame."""
        return any(stream.has_listener() for stream in self._streams)

    def play(
        self, frames: Iterable[Frame], rate: float = 1.0, *, keep_intervals: bool = False
    ) -> Iterator[tuple[Frame, int]]:
        """Publish each frame when it is due.

        Args:
            frames: What to publish.
            rate: The speed, as a multiple of the recording's.
            keep_intervals: Space the stamps as the recording does, even when the frames go out late.
                What a tracker makes of them then does not depend on how busy the machine is.

        Yields:
            Each frame, with the stamp in nanoseconds that it went out under.
        """
        due = time.monotonic()
        previous: Frame | None = None
        stamp = 0
        for frame in frames:
            picture = self._load_picture(frame)
            interval = _interval(previous, frame) / rate if previous else 0.0
            due = max(due + interval, time.monotonic())  # never a burst to catch up
            spin_for(self, due - time.monotonic())
            if keep_intervals and previous:
                stamp += round(interval * 1e9)
            else:
                stamp = self.get_clock().now().nanoseconds
            self._publish_static_links(frame)
            self._publish_moving_links(frame, stamp / 1e9, rate)
            self._publish_images(frame, picture, stamp)
            previous = frame
            yield frame, stamp

    def finish(self) -> None:
        """Wait until the last frame has been received."""
        for stream in self._streams:
            stream.images.wait_for_all_acked(Duration(seconds=1))

    def _load_picture(self, frame: Frame) -> np.ndarray | None:
        if not (frame.color and self._color):
            return None
        try:
            return frame.color.load()
        except SensorError as error:
            self.get_logger().warning(str(error), once=True)
            return None

    def _publish_images(self, frame: Frame, picture: np.ndarray | None, stamp: int) -> None:
        if self._depth and frame.depth is not None:
            self._depth.publish(header(TYPES, stamp, frame.frame_id), frame.camera, frame.depth)
        if self._color and frame.color and picture is not None:
            self._color.publish(header(TYPES, stamp, frame.color_frame_id), frame.color.camera, picture)

    def _publish_static_links(self, frame: Frame) -> None:
        """Only the last message on /tf_static is kept for late subscribers, so each one holds every link."""
        static = {link.child: link for link in frame.links_with_color if link.stamp is None}
        if any(self._static_links.get(child) != link for child, link in static.items()):
            self._static_links |= static
            self._tf_static.publish(tf_message(TYPES, self._static_links.values()))

    def _publish_moving_links(self, frame: Frame, now: float, rate: float) -> None:
        moving = []
        for link in frame.links:
            if link.stamp is not None:
                after_image = (link.stamp - frame.stamp) / rate
                moving.append(link._replace(stamp=now + after_image))
        if moving:
            self._tf.publish(tf_message(TYPES, moving))


def _interval(earlier: Frame, later: Frame) -> float:
    """Seconds from one frame to the next. Across a jump in the clock, such as a loop's, it is one usual frame."""
    gap = later.stamp - earlier.stamp
    return gap if 0 <= gap <= _LONGEST_PAUSE else 1 / DEFAULT_FPS
