"""The lifecycle node."""

from collections.abc import Callable
from functools import partial
from typing import Any

import rclpy
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.msg import SetParametersResult
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from rclpy.parameter import Parameter

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.floor import FLOOR_FRAME
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.perception.warm_up import warm_up_analysis
from pop_net_ros.ros.context import ros_context
from pop_net_ros.ros.conventions import frame_prefix
from pop_net_ros.ros.node.declaration import declare_parameters
from pop_net_ros.ros.node.session import Session
from pop_net_ros.ros.outputs.publishing import Outputs


class PoseNode(LifecycleNode):
    """Configuring loads the model and offers the topics. Activating starts listening to the camera.

    Attributes:
        settings: The parameters' present values.
        failure: Why the last configuration failed.
    """

    def __init__(self) -> None:
        super().__init__("pose_node")
        self.settings = declare_parameters(self)
        self.failure: PopNetError | None = None
        self._tracker = Tracker()  # outlives a clean-up, so that no id is used twice
        self._pipeline: Pipeline | None = None
        self._outputs: Outputs | None = None
        self._session: Session | None = None
        self.add_on_set_parameters_callback(self._on_parameters)
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = partial(self._change_state_or_refuse, service.callback)

    def on_configure(self, _previous: LifecycleState) -> TransitionCallbackReturn:
        """Load the model, and offer the topics."""
        try:
            self._pipeline = self._new_pipeline()
        except PopNetError as error:
            self.failure = error
            if not self.settings.autostart:  # otherwise `run_node` raises it
                self.get_logger().error(str(error))
            return TransitionCallbackReturn.FAILURE
        self.get_logger().info(f"Running {self._pipeline.estimator.device}")
        self._outputs = Outputs(self, self.settings)
        self._apply_settings()
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, _previous: LifecycleState) -> TransitionCallbackReturn:
        """Start listening."""
        assert self._pipeline
        assert self._outputs
        self._session = Session(self, self._pipeline, self._outputs, self.settings)
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, _previous: LifecycleState) -> TransitionCallbackReturn:
        """Stop listening."""
        if self._session:
            self._session.close()
        self._session = None
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, _previous: LifecycleState) -> TransitionCallbackReturn:
        """Let go of the model and the topics."""
        if self._outputs:
            self._outputs.close()
        self._outputs = None
        self._pipeline = None
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, previous: LifecycleState) -> TransitionCallbackReturn:
        """Deactivate and clean up."""
        self.on_deactivate(previous)
        return self.on_cleanup(previous)

    def on_error(self, previous: LifecycleState) -> TransitionCallbackReturn:
        """After a transition has raised, return to the unconfigured state with nothing left over."""
        return self.on_shutdown(previous)

    def _change_state_or_refuse(
        self, change_state: Callable[[Any, Any], Any], request: ChangeState.Request, response: ChangeState.Response
    ) -> ChangeState.Response:
        """rclpy raises on a transition that the present state does not have, which would end the process."""
        try:
            return change_state(request, response)
        except RuntimeError:
            self.get_logger().warning(f"transition {request.transition.id} is not possible in the present state")
            return ChangeState.Response(success=False)

    def _new_pipeline(self) -> Pipeline:
        settings = self.settings
        estimator = PoseEstimator(
            settings.model, color_model=settings.color_model, device=settings.device, threads=settings.threads
        )
        target_frame = settings.target_frame
        if target_frame == FLOOR_FRAME:
            target_frame = frame_prefix(self.get_namespace(), settings.tf_prefix) + FLOOR_FRAME
        pipeline = Pipeline(
            estimator,
            self._tracker,
            target_frame=target_frame,
            mode=settings.mode,
            exclusion_frame=settings.exclusion_frame,
        )
        estimator.warm_up(pipeline.mode)
        warm_up_analysis()
        return pipeline

    def _on_parameters(self, changes: list[Parameter]) -> SetParametersResult:
        try:
            self.settings = self.settings.updated({change.name: change.value for change in changes})
        except PopNetError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self._apply_settings()
        return SetParametersResult(successful=True)

    def _apply_settings(self) -> None:
        """Hand each parameter that can change at run time to whatever uses it."""
        settings = self.settings
        self._tracker.coast = settings.coast
        self._tracker.memory = settings.memory
        self._tracker.smooth = settings.smooth
        if self._pipeline:
            estimator = self._pipeline.estimator
            estimator.settings = estimator.settings._replace(
                min_confidence=settings.min_confidence, single_shot=settings.single_shot
            )
            self._pipeline.placement.rotation = None if settings.rotation == "auto" else int(settings.rotation)
            self._pipeline.exclusion.set_boxes(settings.exclusion_boxes)
        if self._session:
            self._session.parameters = settings


def run_node(arguments: list[str]) -> None:
    """Run the node until Ctrl-C.

    Args:
        arguments: The command line's ROS arguments.

    Raises:
        PopNetError: An argument or a parameter is wrong, or the model cannot be loaded.
    """
    with ros_context(arguments):
        node = PoseNode()
        if node.settings.autostart:
            if node.trigger_configure() != TransitionCallbackReturn.SUCCESS:
                raise node.failure or PopNetError("the node could not be configured")
            if node.trigger_activate() != TransitionCallbackReturn.SUCCESS:
                raise PopNetError("the node could not be activated")
        rclpy.spin(node)
