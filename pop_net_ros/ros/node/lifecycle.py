"""The lifecycle node."""

from typing import Any

import rclpy
from rcl_interfaces.msg import SetParametersResult
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.ros.context import ros_context
from pop_net_ros.ros.node.declaration import declare_parameters
from pop_net_ros.ros.node.session import Session
from pop_net_ros.ros.outputs.topics import Outputs


class PoseNode(LifecycleNode):
    """Configuring loads the model and offers the topics; activating starts listening to the camera."""

    def __init__(self) -> None:
        super().__init__("pose_node")
        self.failure: PopNetError | None = None
        self.settings = declare_parameters(self)
        self._tracker = Tracker()  # outlives a clean-up, so that no id is used twice
        self._configured: tuple[Pipeline, Outputs] | None = None
        self._session: Session | None = None
        self.add_on_set_parameters_callback(self._on_parameters)

    def on_configure(self, _: Any) -> TransitionCallbackReturn:
        """Load the model."""
        settings = self.settings
        try:
            estimator = PoseEstimator(
                settings.model, color_model=settings.color_model, device=settings.device, threads=settings.threads
            )
            pipeline = Pipeline(
                estimator,
                self._tracker,
                settings.target_frame,
                mode=Mode(settings.mode),
                exclusion_frame=settings.exclusion_frame,
            )
            estimator.warm_up(pipeline.mode)
        except PopNetError as error:
            self.failure = error
            if not settings.autostart:
                self.get_logger().error(str(error))
            return TransitionCallbackReturn.FAILURE
        self.get_logger().info(f"Running {estimator.device}")
        self._configured = pipeline, Outputs(self, settings)
        self._apply_settings()
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, _: Any) -> TransitionCallbackReturn:
        """Start listening."""
        assert self._configured
        self._session = Session(self, *self._configured, self.settings)
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, _: Any) -> TransitionCallbackReturn:
        """Stop listening."""
        if self._session:
            self._session.close()
            self._session = None
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, _: Any) -> TransitionCallbackReturn:
        """Let go of the model and the topics."""
        if self._configured:
            self._configured[1].close()
            self._configured = None
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: Any) -> TransitionCallbackReturn:
        """Both of the above."""
        self.on_deactivate(state)
        return self.on_cleanup(state)

    def _on_parameters(self, changes: list[Any]) -> SetParametersResult:
        try:
            self.settings = self.settings.updated({change.name: change.value for change in changes})
        except PopNetError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self._apply_settings()
        return SetParametersResult(successful=True)

    def _apply_settings(self) -> None:
        settings = self.settings
        self._tracker.coast, self._tracker.smooth = settings.coast, settings.smooth
        if self._configured:
            pipeline = self._configured[0]
            pipeline.estimator.settings = pipeline.estimator.settings._replace(min_confidence=settings.min_confidence)
            pipeline.rotation = None if settings.rotation == "auto" else int(settings.rotation)
            pipeline.exclusion_boxes = settings.exclusion_boxes
        if self._session:
            self._session.parameters = settings


def run_node(arguments: list[str]) -> None:
    """Run until Ctrl-C."""
    with ros_context(arguments):
        node = PoseNode()
        if node.settings.autostart:
            if node.trigger_configure() != TransitionCallbackReturn.SUCCESS:
                raise node.failure or PopNetError("the node could not be configured")
            node.trigger_activate()
        rclpy.spin(node)
