"""Pairs depth with colour, and carries on with either when the other stops."""

import time
from collections import deque
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from pop_net_ros.io.messages.types import nearest_in_time, stamp_ns

_SLOP = 0.02  # seconds: a little over half a frame, so that free-running cameras pair too
_PATIENCE = 0.1  # seconds that depth waits for its colour
_ALIVE = 0.4  # seconds since a stream's last image
_QUEUE = 5

Feed = Callable[[Any], None]


class Pairing:
    """Calls `on_images(depth, color)`, with None for a missing one. Colour goes alone only when depth has stopped."""

    def __init__(self, on_images: Callable[[Any, Any], None]) -> None:
        self._on_images, self._depth_at, self._color_at = on_images, -_ALIVE, -_ALIVE
        self._held: deque[tuple[Any, float]] = deque(maxlen=64)
        synchroniser = _with_message_filters if find_spec("message_filters") else _with_queues
        self._feed_depth, self._feed_color = synchroniser(self._on_pair)

    def add_depth(self, image: Any) -> None:
        """A depth image came."""
        self._depth_at = time.monotonic()
        if self._depth_at - self._color_at < _ALIVE:
            self._held.append((image, self._depth_at + _PATIENCE))
            self._feed_depth(image)
            self.release_overdue()
        else:
            self._held.clear()
            self._on_images(image, None)

    def add_color(self, image: Any) -> None:
        """A colour image came."""
        self._color_at = time.monotonic()
        self._feed_color(image)
        if self._color_at - self._depth_at >= _ALIVE:
            self._on_images(None, image)

    def release_overdue(self) -> None:
        """Send on the newest depth image that has waited too long."""
        if overdue := [image for image, deadline in self._held if deadline < time.monotonic()]:
            self._on_pair(overdue[-1], None)

    def _on_pair(self, depth: Any, color: Any) -> None:
        if any(image is depth for image, _ in self._held):  # else it, or a newer one, has gone on already
            while self._held.popleft()[0] is not depth:
                pass
            self._on_images(depth, color)


def _with_message_filters(on_pair: Callable[[Any, Any], None]) -> tuple[Feed, Feed]:
    from message_filters import ApproximateTimeSynchronizer, SimpleFilter

    depth, color = SimpleFilter(), SimpleFilter()
    ApproximateTimeSynchronizer([depth, color], _QUEUE, _SLOP).registerCallback(on_pair)
    return depth.signalMessage, color.signalMessage


def _with_queues(on_pair: Callable[[Any, Any], None]) -> tuple[Feed, Feed]:
    """For the ROS of PyPI, which lacks message_filters."""
    queues: tuple[deque[Any], ...] = deque(maxlen=_QUEUE), deque(maxlen=_QUEUE)

    def feed(stream: int, image: Any) -> None:
        queues[stream].append(image)
        other = nearest_in_time(queues[1 - stream], stamp_ns, stamp_ns(image), 1e9 * _SLOP)
        if other is not None:
            on_pair(*((other, image) if stream else (image, other)))

    return lambda image: feed(0, image), lambda image: feed(1, image)
