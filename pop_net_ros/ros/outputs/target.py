"""The person to follow."""

import math
import time

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_srvs.srv import Trigger

from pop_net_ros.core.activity import HAND_RAISED, Activity
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.people import body_pose
from pop_net_ros.msg import TargetState
from pop_net_ros.ros.outputs.output import Output, Report, Target
from pop_net_ros.ros.types import TYPES
from pop_net_ros.srv import LockTarget

_FRESH = 1.0  # seconds for which the last frame's people can still be chosen
_HAND_HELD_FOR = 0.5  # seconds: a hand that only passes over the head locks nothing


class TargetPose(Output):
    """Where the locked person is, while they are tracked or coasting."""

    topic = "people/target"
    message_type = PoseStamped
    queue_size = 10

    def message(self, report: Report) -> PoseStamped | None:
        if report.target.track is None:
            return None
        return PoseStamped(header=report.header, pose=body_pose(TYPES, report.target.track))


class TargetStatus(Output):
    """Whether the locked person is seen, hidden or lost."""

    topic = "people/target/state"
    message_type = TargetState
    queue_size = 10

    def message(self, report: Report) -> TargetState:
        target = report.target
        if target.id is None:
            return TargetState(header=report.header, state=TargetState.NONE)
        if target.track and target.track.state != TrackState.COASTING:
            state = TargetState.TRACKED
        elif target.id in report.observation.hidden_ids:
            state = TargetState.HIDDEN
        else:
            state = TargetState.LOST
        return TargetState(header=report.header, state=state, id=target.id, unseen_for=target.unseen_for)


class TargetLock:
    """Holds one id from a lock until a release. It never chooses another person unasked.

    Attributes:
        awaits_raised_hand: Whether the next person to raise a hand is to be locked.
    """

    def __init__(self, node: Node) -> None:
        self.awaits_raised_hand = False
        self._node = node
        self._id: int | None = None
        self._last = Observation(people=[], depth_coverage=0.0, frame_id="")
        self._last_at = -math.inf  # on the monotonic clock
        self._last_stamp = 0.0  # seconds on the camera's clock
        self._seen_stamp = 0.0
        self._raised_since: dict[int, float] = {}  # by id
        self._services = (
            node.create_service(LockTarget, "people/target/lock", self._lock),
            node.create_service(Trigger, "people/target/lock_raised_hand", self._await_raised_hand),
            node.create_service(Trigger, "people/target/release", self._release),
        )

    def update(self, observation: Observation, stamp: float) -> Target:
        """Take the people of the newest frame, whose stamp is in seconds."""
        self._last = observation
        self._last_at = time.monotonic()
        self._last_stamp = stamp
        if self.awaits_raised_hand:
            self._lock_raised_hand(observation)
        if self._id is None:
            return Target()
        self._id = observation.renamed.get(self._id, self._id)
        track = next((track for track in observation.people if track.id == self._id), None)
        if track and track.state != TrackState.COASTING:
            self._seen_stamp = stamp
        return Target(self._id, track, max(stamp - self._seen_stamp, 0.0))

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
        self._follow(min(candidates, key=self._distance_from_camera).id)
        return LockTarget.Response(success=True, message=f"following id {self._id}", id=self._id)

    def _release(self, _request: Trigger.Request, _response: Trigger.Response) -> Trigger.Response:
        self._follow(None)
        return Trigger.Response(success=True, message="following nobody")

    def _await_raised_hand(self, _request: Trigger.Request, _response: Trigger.Response) -> Trigger.Response:
        self._follow(None)
        self.awaits_raised_hand = True
        return Trigger.Response(success=True, message="following the next person who raises a hand")

    def _lock_raised_hand(self, observation: Observation) -> None:
        tracked = [track for track in observation.people if track.state == TrackState.TRACKED]
        raising = {track.id for track in tracked if HAND_RAISED in Activity.of(track.findings).gestures}
        self._raised_since = {each: self._raised_since.get(each, self._last_stamp) for each in raising}
        for identity, since in self._raised_since.items():
            if self._last_stamp - since >= _HAND_HELD_FOR:
                self._follow(identity)
                return

    def _follow(self, identity: int | None) -> None:
        self._id = identity
        self._seen_stamp = self._last_stamp
        self.awaits_raised_hand = False
        self._raised_since = {}

    def _distance_from_camera(self, track: Track) -> float:
        return math.dist(track.positions[Joint.PELVIS], self._last.from_camera.translation)
