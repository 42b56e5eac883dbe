"""The active node's work: from each image to its messages."""

import time
from collections import deque
from typing import Any, NamedTuple

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError, TransformError
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.ros.node.diagnostics import Diagnostics
from pop_net_ros.ros.node.health import Health, Published
from pop_net_ros.ros.node.inputs import TfInput
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.node.streams import Streams
from pop_net_ros.ros.outputs.publishing import Outputs
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.transforms import Link

_WATCH_PERIOD = 0.2  # seconds between looks at the publishers and at the node's health
_MOST_WAITING = 64  # frames: the longest `transform_timeout` at 60 Hz


class _Waiting(NamedTuple):
    """A frame whose transform may not have come yet."""

    frame: Frame
    deadline: float  # on the monotonic clock


class Session:
    """Lasts from an activation to the next deactivation.

    Attributes:
        parameters: The node replaces these when one changes.
    """

    def __init__(self, node: Node, pipeline: Pipeline, outputs: Outputs, parameters: Parameters) -> None:
        self.parameters = parameters
        self._node = node
        self._pipeline = pipeline
        self._outputs = outputs
        self._waiting: deque[_Waiting] = deque(maxlen=_MOST_WAITING)
        self._health = Health()
        self._diagnostics = Diagnostics(node, pipeline.estimator.device)
        self._streams = Streams(node, parameters, pipeline.placement, self._on_images)
        self._tf = TfInput(node, self._on_links)
        self._tf.listen_to_moving_links(self._needs_moving_links())
        # The steady clock runs on when a simulation stops, so that is noticed too.
        self._timer = node.create_timer(_WATCH_PERIOD, self._watch, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def close(self) -> None:
        """Stop listening, so that a driver which works on demand can rest."""
        self._node.destroy_timer(self._timer)
        self._streams.close()
        self._tf.close()
        self._diagnostics.close()

    def _on_images(self, depth: Any, color: Any) -> None:
        self._health.note_arrival()
        deadline = time.monotonic() + self.parameters.transform_timeout
        try:
            self._waiting.append(_Waiting(self._streams.frame(depth, color), deadline))
        except PopNetError as error:
            self._health.note_dropped(str(error))
        self._work()

    def _on_links(self, links: list[Link]) -> None:
        self._pipeline.placement.add_links(links)
        self._work()

    def _watch(self) -> None:
        self._streams.refresh()
        self._tf.listen_to_moving_links(self._needs_moving_links())
        self._work()
        status = self._health.status(self.parameters, self._streams.silence())
        self._diagnostics.report(status, self._health.figures())

    def _needs_moving_links(self) -> bool:
        """Whether /tf may hold something that matters: the robot's motion, or a link that /tf_static lacks."""
        placement = self._pipeline.placement
        if placement.follows_motion:
            return True
        lacks_mount = placement.rotation is None and not placement.has_static_mount
        return (lacks_mount or not self._streams.has_static_link) and self._tf.others_publish_moving_links()

    def _work(self) -> None:
        """Deal with the newest frame that need not wait any longer, and forget those before it."""
        for index in reversed(range(len(self._waiting))):
            if self._dealt_with(self._waiting[index]):
                for _ in range(index + 1):
                    self._waiting.popleft()
                return

    def _dealt_with(self, waiting: _Waiting) -> bool:
        """Publish or drop a frame. False if it should wait for its transform."""
        try:
            self._process(waiting.frame)
        except TransformError as error:
            if time.monotonic() < waiting.deadline:
                return False
            self._health.note_dropped(str(error))
        except PopNetError as error:
            self._health.note_failed_check(str(error))
        return True

    def _process(self, frame: Frame) -> None:
        started = time.monotonic()
        self._pipeline.set_analysing(self._outputs.need_analysis())
        observation = self._pipeline.process(frame)
        self._outputs.publish(frame, observation)
        now_ns = self._node.get_clock().now().nanoseconds
        published = Published(
            processing=time.monotonic() - started,
            latency=(now_ns - frame.stamp_ns) / 1e9 if now_ns else 0.0,  # simulated time is 0 until /clock comes
            mode=observation.mode,
            depth_coverage=observation.depth_coverage,
            shortfall=self._streams.shortfall(observation),
        )
        self._health.note_published(published)
