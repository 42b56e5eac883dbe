"""Hands on depth with its colour, and carries on with either when the other stops."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.ros.node.synchroniser import new_synchroniser

_PATIENCE = 0.1  # seconds that depth waits for its colour: three frames at 30 Hz
_SILENCE = 0.4  # seconds without an image after which a stream has stopped: two frames at 5 Hz
_OTHER_CLOCK = 1.0  # seconds between the streams' stamps that no delay in transport explains
_MOST_WAITING = 64


@dataclass
class _Newest:
    """A stream's newest image."""

    arrived_at: float = -math.inf  # on the monotonic clock
    stamp_ns: int = 0

    @property
    def is_recent(self) -> bool:
        return time.monotonic() - self.arrived_at < _SILENCE


class _Waiting(NamedTuple):
    depth: Any
    deadline: float  # on the monotonic clock


class Pairing:
    """Decides when to stop waiting for a partner. Colour goes alone only while there is no depth.

    Args:
        on_images: Is called with a depth and a colour message, of which one may be None.
    """

    def __init__(self, on_images: Callable[[Any, Any], None]) -> None:
        self._on_images = on_images
        self._depth = _Newest()
        self._color = _Newest()
        self._waiting: deque[_Waiting] = deque(maxlen=_MOST_WAITING)
        self._synchroniser = new_synchroniser(self._on_pair)

    @property
    def color_offset(self) -> float | None:
        """Seconds by which the newest colour is stamped after the newest depth, while both streams run."""
        if self._depth.is_recent and self._color.is_recent:
            return (self._color.stamp_ns - self._depth.stamp_ns) / 1e9
        return None

    def add_depth(self, image: Any) -> None:
        """Take a depth message."""
        self._note_arrival(self._depth, image)
        offset = self.color_offset
        if offset is None or abs(offset) > _OTHER_CLOCK:
            self._waiting.clear()
            self._on_images(image, None)
            return
        self._waiting.append(_Waiting(image, time.monotonic() + _PATIENCE))
        self._synchroniser.add_depth(image)
        self.release_overdue()

    def add_color(self, image: Any) -> None:
        """Take a colour message."""
        self._note_arrival(self._color, image)
        self._synchroniser.add_color(image)
        if not self._depth.is_recent:
            self._on_images(None, image)

    def release_overdue(self) -> None:
        """Hand on the newest depth image that has waited too long."""
        overdue = [waiting.depth for waiting in self._waiting if waiting.deadline < time.monotonic()]
        if overdue:
            self._on_pair(overdue[-1], None)

    def _note_arrival(self, newest: _Newest, image: Any) -> None:
        if stamp_ns(image) < newest.stamp_ns:
            # message_filters drops the lowest stamp first, so after a bag has looped it would drop every new image.
            self._synchroniser = new_synchroniser(self._on_pair)
        newest.arrived_at = time.monotonic()
        newest.stamp_ns = stamp_ns(image)

    def _on_pair(self, depth: Any, color: Any) -> None:
        """Hand on a depth image that is still waiting, and give up those before it."""
        if not any(waiting.depth is depth for waiting in self._waiting):
            return
        while self._waiting[0].depth is not depth:
            self._waiting.popleft()
        self._waiting.popleft()
        self._on_images(depth, color)
