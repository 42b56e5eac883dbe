"""The active node's work: from each image to its messages."""

import time
from collections import deque
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from pop_net_ros.core.errors import PopNetError, TransformError
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.ros.node.diagnostics import Diagnostics
from pop_net_ros.ros.node.inputs import listen_to_tf
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.node.streams import Streams
from pop_net_ros.ros.outputs.topics import Outputs
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.transforms import Link

_WATCH_PERIOD = 0.2


class Session:
    """Lasts from an activation to the next deactivation."""

    def __init__(self, node: Node, pipeline: Pipeline, outputs: Outputs, parameters: Parameters) -> None:
        self.parameters = parameters
        self._node, self._pipeline, self._outputs = node, pipeline, outputs
        # Frames whose transform has not come yet, each with the time at which it is given up.
        self._waiting: deque[tuple[Frame, float]] = deque(maxlen=64)
        self._diagnostics = Diagnostics(node, pipeline.estimator.device)
        self._tf = listen_to_tf(node, self._on_links, moving=pipeline.needs_moving_links)
        self._input = Streams(node, parameters, pipeline.transforms, self._on_images)
        self._timer = node.create_timer(_WATCH_PERIOD, self._watch, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def close(self) -> None:
        """Stop listening, so that a driver which works on demand can rest."""
        self._node.destroy_timer(self._timer)
        self._input.close()
        self._diagnostics.close()
        for subscription in self._tf:
            self._node.destroy_subscription(subscription)

    def _on_images(self, depth: Any, color: Any) -> None:
        self._diagnostics.arrived()
        try:
            self._waiting.append(
                (self._input.frame(depth, color), time.monotonic() + self.parameters.transform_timeout)
            )
        except PopNetError as error:
            self._diagnostics.dropped(str(error))
        self._work()

    def _on_links(self, links: list[Link]) -> None:
        self._pipeline.add_links(links)
        self._work()

    def _watch(self) -> None:
        self._input.refresh()
        self._work()
        self._diagnostics.report(self.parameters, self._input.silence())

    def _work(self) -> None:
        """Process the newest frame that can be placed, and forget those before it."""
        for index in reversed(range(len(self._waiting))):
            frame, deadline = self._waiting[index]
            try:
                self._process(frame)
            except PopNetError as error:
                if isinstance(error, TransformError) and time.monotonic() < deadline:
                    continue
                self._diagnostics.dropped(str(error))
            for _ in range(index + 1):
                self._waiting.popleft()
            return

    def _process(self, frame: Frame) -> None:
        started = time.monotonic()
        observation = self._pipeline.process(frame)
        self._outputs.publish(frame, observation)
        self._diagnostics.published(
            processing=time.monotonic() - started,
            latency=(self._node.get_clock().now().nanoseconds - frame.stamp_ns) / 1e9,
            observation=observation,
            shortfall=self._input.shortfall(observation),
        )
