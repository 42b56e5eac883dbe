"""Says how the node is doing, and why it is silent when it is."""

import statistics
import time
from collections import deque
from typing import Any, NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.ros.node.parameters import Parameters

_PERIOD = 1.0  # seconds between reports while nothing changes
_WINDOW = 2.0  # seconds that rates and medians cover


class _Result(NamedTuple):
    at: float
    processing: float
    latency: float
    coverage: float
    mode: Mode
    shortfall: str


class Diagnostics:
    """Keeps time by the wall clock, so that a stopped simulation is noticed too."""

    def __init__(self, node: Node, device: str) -> None:
        self._node, self._device = node, device
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._arrivals: deque[float] = deque(maxlen=1000)
        self._results: deque[_Result] = deque(maxlen=1000)
        self._working_at = time.monotonic()
        self._fault, self._fault_at, self._dropped = "", -_WINDOW, 0
        self._said, self._said_at = ("", ""), 0.0

    def arrived(self) -> None:
        """An image came."""
        self._arrivals.append(time.monotonic())

    def published(self, *, processing: float, latency: float, observation: Observation, shortfall: str) -> None:
        """It gave a result. `shortfall` says which stream that had to do without."""
        self._working_at = time.monotonic()
        self._results.append(
            _Result(self._working_at, processing, latency, observation.depth_coverage, observation.mode, shortfall)
        )

    def dropped(self, cause: str) -> None:
        """It gave none."""
        self._fault, self._fault_at = cause, time.monotonic()
        self._dropped += 1

    def report(self, parameters: Parameters, silence: str) -> None:
        """Publish at once on a change, and every second anyway. `silence` says why no image might be coming."""
        now = time.monotonic()
        level, message = self._state(now, parameters, silence)
        changed = (level, message.split(":")[0]) != self._said  # what follows a colon is detail
        if changed:
            self._log(level, message)
        if changed or now - self._said_at >= _PERIOD:
            self._said, self._said_at = (level, message.split(":")[0]), now
            status = DiagnosticStatus(
                level=level,
                name=f"{self._node.get_fully_qualified_name()}: people",
                message=message,
                hardware_id=self._device,
                values=[KeyValue(key=key, value=value) for key, value in self._values(now).items()],
            )
            array = DiagnosticArray(status=[status])
            array.header.stamp = self._node.get_clock().now().to_msg()
            self._publisher.publish(array)

    def close(self) -> None:
        """Withdraw the topic."""
        self._node.destroy_publisher(self._publisher)

    def _state(self, now: float, parameters: Parameters, silence: str) -> tuple[Any, str]:
        faulty = now - self._fault_at < max(_PERIOD, parameters.source_timeout)
        if now - self._working_at > parameters.source_timeout:
            return DiagnosticStatus.ERROR, self._fault if faulty else silence
        if not self._results:
            return DiagnosticStatus.WARN, "starting"
        if faulty:
            return DiagnosticStatus.WARN, f"some frames are dropped: {self._fault}"
        if (last := self._results[-1]).shortfall:
            return DiagnosticStatus.WARN, last.shortfall
        if last.mode != Mode.RGB and last.coverage < parameters.min_coverage:
            return DiagnosticStatus.WARN, f"the depth image is mostly blank: {last.coverage:.0%} holds readings"
        return DiagnosticStatus.OK, "publishing people"

    def _values(self, now: float) -> dict[str, str]:
        recent = [result for result in self._results if now - result.at < _WINDOW]
        values = {
            "device": self._device,
            "input rate (Hz)": f"{sum(now - at < _WINDOW for at in self._arrivals) / _WINDOW:.1f}",
            "output rate (Hz)": f"{len(recent) / _WINDOW:.1f}",
            "dropped frames": str(self._dropped),
        }
        if recent:
            values["mode"] = recent[-1].mode.value
            values["processing (ms)"] = f"{1000 * statistics.median(result.processing for result in recent):.1f}"
            values["latency (ms)"] = f"{1000 * statistics.median(result.latency for result in recent):.1f}"
            values["depth coverage"] = f"{recent[-1].coverage:.2f}"
        return values

    def _log(self, level: Any, message: str) -> None:
        if level == DiagnosticStatus.ERROR:
            self._node.get_logger().error(message)
        elif level == DiagnosticStatus.OK or not self._results:
            self._node.get_logger().info(message, throttle_duration_sec=_PERIOD)
        else:
            self._node.get_logger().warning(message, throttle_duration_sec=_PERIOD)
