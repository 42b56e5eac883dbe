"""Tells the node's status to /diagnostics and to the log."""

import math
import time

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from pop_net_ros.ros.node.health import Level, Status

_PERIOD = 1.0  # seconds between reports while nothing changes, as diagnostic_updater has it
_ROS_LEVELS = {
    Level.OK: DiagnosticStatus.OK,
    Level.STARTING: DiagnosticStatus.WARN,
    Level.WARN: DiagnosticStatus.WARN,
    Level.ERROR: DiagnosticStatus.ERROR,
}


class Diagnostics:
    """Publishes at once on a change, and every second anyway. Only changes are logged.

    Args:
        device: What the network runs on, in words.
    """

    def __init__(self, node: Node, device: str) -> None:
        self._node = node
        self._device = device
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._last_headline: Status | None = None
        self._published_at = -math.inf  # on the monotonic clock

    def report(self, status: Status, figures: dict[str, str]) -> None:
        """Take the present status, and the figures that go with it."""
        headline = Status(status.level, status.message.partition(":")[0])
        has_changed = headline != self._last_headline
        self._last_headline = headline
        if has_changed:
            self._log(status)
        if has_changed or time.monotonic() - self._published_at >= _PERIOD:
            self._publish(status, {"device": self._device, **figures})

    def close(self) -> None:
        """Withdraw the topic."""
        self._node.destroy_publisher(self._publisher)

    def _publish(self, status: Status, figures: dict[str, str]) -> None:
        entry = DiagnosticStatus(
            level=_ROS_LEVELS[status.level],
            name=f"{self._node.get_fully_qualified_name()}: people",
            message=status.message,
            hardware_id=self._device,
            values=[KeyValue(key=key, value=value) for key, value in figures.items()],
        )
        array = DiagnosticArray(status=[entry])
        array.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(array)
        self._published_at = time.monotonic()

    def _log(self, status: Status) -> None:
        # rclpy ties a severity to each line of code that logs, so each severity has its own.
        logger = self._node.get_logger()
        if status.level == Level.ERROR:
            logger.error(status.message)
        elif status.level == Level.WARN:
            logger.warning(status.message, throttle_duration_sec=_PERIOD)
        else:
            logger.info(status.message, throttle_duration_sec=_PERIOD)
