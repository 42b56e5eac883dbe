"""Judges how the node is doing, and why it is silent when it is. It needs no ROS."""

import math
import statistics
import time
from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from pop_net_ros.core.modes import Mode
from pop_net_ros.ros.node.parameters import Parameters

_WINDOW = 2.0  # seconds that rates and medians cover
_FAULT_MEMORY = 1.0  # seconds for which a fault is reported: the usual period of /diagnostics
_LATE = 1.0  # seconds between a stamp and the node's clock that no working camera needs
_MOST_KEPT = 1000  # frames; the window holds as many at 500 Hz


class Level(Enum):
    """How bad a status is."""

    OK = "ok"
    STARTING = "starting"
    WARN = "warn"
    ERROR = "error"


class Status(NamedTuple):
    """What follows a colon in the message is detail, which may change from frame to frame."""

    level: Level
    message: str


@dataclass(frozen=True)
class Published:
    """A frame that gave a result."""

    processing: float  # seconds of work on it
    latency: float  # seconds from its stamp to its messages
    mode: Mode
    depth_coverage: float
    shortfall: str
    at: float = field(default_factory=time.monotonic)


class _Fault(NamedTuple):
    cause: str = ""
    at: float = -math.inf


class Health:
    """The recent past. Its times are on the monotonic clock."""

    def __init__(self) -> None:
        self._started_at = time.monotonic()
        self._arrivals: deque[float] = deque(maxlen=_MOST_KEPT)
        self._published: deque[Published] = deque(maxlen=_MOST_KEPT)
        self._dropped_count = 0
        self._last_drop = _Fault()
        self._last_failed_check = _Fault()

    def note_arrival(self) -> None:
        """An image came."""
        self._arrivals.append(time.monotonic())

    def note_published(self, published: Published) -> None:
        """It gave a result."""
        self._published.append(published)

    def note_dropped(self, cause: str) -> None:
        """It could not be read or placed. That is an ERROR only if the frames around it give nothing either."""
        self._dropped_count += 1
        self._last_drop = _Fault(cause, time.monotonic())

    def note_failed_check(self, cause: str) -> None:
        """The pipeline refused or doubted it. That is an ERROR at once, since it casts doubt on the others too."""
        self.note_dropped(cause)
        self._last_failed_check = self._last_drop

    def status(self, parameters: Parameters, silence: str) -> Status:
        """The worst that can be said now. `silence` says why no image might be coming."""
        now = time.monotonic()
        if now - self._last_failed_check.at < _FAULT_MEMORY:
            return Status(Level.ERROR, self._last_failed_check.cause)
        is_dropping = now - self._last_drop.at < max(_FAULT_MEMORY, parameters.source_timeout)
        worked_at = self._published[-1].at if self._published else self._started_at
        if now - worked_at > parameters.source_timeout:
            return Status(Level.ERROR, self._last_drop.cause if is_dropping else silence)
        if not self._published:
            return Status(Level.STARTING, "starting")
        if is_dropping:
            return Status(Level.WARN, f"some frames are dropped: {self._last_drop.cause}")
        if warning := _warning(self._published[-1], parameters):
            return Status(Level.WARN, warning)
        return Status(Level.OK, "publishing people")

    def figures(self) -> dict[str, str]:
        """Rates and times, under the names that /diagnostics gives them."""
        since = time.monotonic() - _WINDOW
        arrivals = [at for at in self._arrivals if at > since]
        recent = [published for published in self._published if published.at > since]
        figures = {
            "input rate (Hz)": f"{len(arrivals) / _WINDOW:.1f}",
            "output rate (Hz)": f"{len(recent) / _WINDOW:.1f}",
            "dropped frames": str(self._dropped_count),
        }
        if recent:
            processing = statistics.median(published.processing for published in recent)
            latency = statistics.median(published.latency for published in recent)
            figures["mode"] = recent[-1].mode.value
            figures["processing (ms)"] = f"{1000 * processing:.1f}"
            figures["latency (ms)"] = f"{1000 * latency:.1f}"
            figures["depth coverage"] = f"{recent[-1].depth_coverage:.2f}"
        return figures


def _warning(last: Published, parameters: Parameters) -> str:
    """What is amiss with a result that still holds. Empty if nothing."""
    if last.shortfall:
        return last.shortfall
    if last.mode != Mode.RGB and last.depth_coverage < parameters.min_coverage:
        return f"the depth image is mostly blank: {last.depth_coverage:.0%} holds readings"
    if abs(last.latency) > _LATE:
        return (
            f"the images' stamps are far from the node's clock: {-last.latency:+.1f} s. "
            "Are they stale, is the camera on another clock, or does a bag play without use_sim_time?"
        )
    return ""
