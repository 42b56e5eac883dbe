"""Publishes a frame's result on every output that is wanted."""

from rclpy.node import Node

from pop_net_ros.core.people import Observation
from pop_net_ros.io.messages.types import header
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.catalogue import OUTPUTS
from pop_net_ros.ros.outputs.output import Report
from pop_net_ros.ros.outputs.target import TargetLock
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.frames import Frame


class Outputs:
    """The node's topics, and the services that choose its target."""

    def __init__(self, node: Node, parameters: Parameters) -> None:
        self._target_lock = TargetLock(node)
        self._outputs = [kind(node, parameters) for kind in OUTPUTS if kind.is_offered(parameters)]

    def need_analysis(self) -> bool:
        """Whether anybody wants what takes the floor or the analysers."""
        wanted = (output.needs_analysis and output.is_wanted() for output in self._outputs)
        return self._target_lock.awaits_raised_hand or any(wanted)

    def publish(self, frame: Frame, observation: Observation) -> None:
        """Send what one frame shows."""
        report = Report(
            header=header(TYPES, frame.stamp_ns, observation.frame_id),
            frame=frame,
            observation=observation,
            target=self._target_lock.update(observation, frame.stamp),
        )
        for output in self._outputs:
            if output.is_wanted():
                output.publish(report)

    def close(self) -> None:
        """Withdraw the topics and services."""
        self._target_lock.close()
        for output in self._outputs:
            output.close()
