"""The calibration that is in force for each image of a stream."""

from collections import deque
from typing import Any, NamedTuple

from pop_net_ros.sensors.camera import Camera

_MOST_PENDING = 128


class Stamped(NamedTuple):
    """A message, with what is needed to find its companions. Times are nanoseconds."""

    stamp: int
    received: int
    frame_id: str
    body: Any


class FixedCalibration:
    """A calibration that the user gave."""

    def __init__(self, camera: Camera) -> None:
        self.latest = camera

    def at(self, image: Stamped) -> Camera:
        """The camera that made an image."""
        return self.latest


class RecordedCalibration:
    """A camera_info topic, which may change along the bag.

    Args:
        first: Its first message. camera_info may come once, and late, so this serves the images before it too.
        rectified: Whether the images are free of distortion.
        slack_ns: How much later than its image a camera_info may be stamped.

    Attributes:
        latest: The last sound calibration.

    Raises:
        SensorError: If the first message is not a usable calibration.
    """

    def __init__(self, first: Any, *, rectified: bool, slack_ns: float) -> None:
        self._in_force = first
        self._rectified = rectified
        self._slack_ns = slack_ns
        self._pending: deque[Stamped] = deque(maxlen=_MOST_PENDING)
        self.latest = Camera.from_message(first, rectified=rectified)

    def add(self, info: Stamped) -> None:
        """Take in the topic's next message."""
        self._pending.append(info)

    def at(self, image: Stamped) -> Camera:
        """The camera that made an image. Images must come in order. Raises SensorError for an unusable one."""
        while self._pending and self._applies(self._pending[0], image):
            self._in_force = self._pending.popleft().body
        self.latest = Camera.from_message(self._in_force, rectified=self._rectified)
        return self.latest

    def _applies(self, info: Stamped, image: Stamped) -> bool:
        return info.stamp <= image.stamp + self._slack_ns or info.received < image.received
