"""The person to follow."""

import math
import time

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_srvs.srv import Trigger

from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.people import body_pose
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES
from pop_net_ros.srv import LockTarget

_FRESH = 1.0  # seconds for which the last frame's people can still be chosen


class TargetPose(Output):
    """Where the locked person is, while they are tracked or coasting."""

    topic = "people/target"
    message_type = PoseStamped
    queue_size = 10

    def message(self, report: Report) -> PoseStamped | None:
        if report.target is None:
            return None
        return PoseStamped(header=report.header, pose=body_pose(TYPES, report.target))


class TargetLock:
    """Holds one id from a lock until a release. Ids are never reused, so a lost target stays lost."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._id: int | None = None
        self._last = Observation(people=[], depth_coverage=0.0, frame_id="")
        self._last_at = -math.inf  # on the monotonic clock
        self._services = (
            node.create_service(LockTarget, "people/target/lock", self._lock),
            node.create_service(Trigger, "people/target/release", self._release),
        )

    def update(self, observation: Observation) -> Track | None:
        """Take the newest people, and return the target if they are among them."""
        self._last = observation
        self._last_at = time.monotonic()
        return next((track for track in observation.people if track.id == self._id), None)

    def close(self) -> None:
        """Withdraw the services."""
        for service in self._services:
            self._node.destroy_service(service)

    def _lock(self, request: LockTarget.Request, _response: LockTarget.Response) -> LockTarget.Response:
        people = self._last.people if time.monotonic() - self._last_at < _FRESH else []
        if request.id == LockTarget.Request.NEAREST:
            candidates = [track for track in people if track.state == TrackState.TRACKED]
            refusal = "nobody is being tracked"
        else:
            candidates = [track for track in people if track.id == request.id]
            refusal = f"nobody in view has id {request.id}"
        if not candidates:
            return LockTarget.Response(success=False, message=refusal, id=self._id or 0)
        self._id = min(candidates, key=self._distance_from_camera).id
        return LockTarget.Response(success=True, message=f"following id {self._id}", id=self._id)

    def _release(self, _request: Trigger.Request, _response: Trigger.Response) -> Trigger.Response:
        self._id = None
        return Trigger.Response(success=True, message="following nobody")

    def _distance_from_camera(self, track: Track) -> float:
        return math.dist(track.positions[Joint.PELVIS], self._last.from_camera.translation)
