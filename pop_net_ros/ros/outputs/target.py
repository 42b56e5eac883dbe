"""The person to follow."""

import time

import numpy as np
from rclpy.node import Node
from std_srvs.srv import Trigger

from pop_net_ros.core.people import Observation, TrackState
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.srv import LockTarget

_FRESH = 1.0  # seconds for which the last frame's people can still be chosen


class Target:
    """Holds one id from a lock until a release. Ids are never reused, so a lost target stays lost."""

    def __init__(self, node: Node) -> None:
        self.id: int | None = None
        self._node, self._seen_at = node, -np.inf
        self._last = Observation([], 0.0, "")
        self._services = (
            node.create_service(LockTarget, "people/target/lock", self._lock),
            node.create_service(Trigger, "people/target/release", self._release),
        )

    def find(self, observation: Observation) -> int | None:
        """The target's place among the newest people."""
        self._last, self._seen_at = observation, time.monotonic()
        return next((index for index, track in enumerate(observation.people) if track.id == self.id), None)

    def close(self) -> None:
        """Withdraw the services."""
        for service in self._services:
            self._node.destroy_service(service)

    def _lock(self, request: LockTarget.Request, _: LockTarget.Response) -> LockTarget.Response:
        people = self._last.people if time.monotonic() - self._seen_at < _FRESH else []
        nearest = request.id == LockTarget.Request.NEAREST
        candidates = [
            track for track in people if (track.state == TrackState.TRACKED if nearest else track.id == request.id)
        ]
        if not candidates:
            reason = "nobody is being tracked" if nearest else f"nobody in view has id {request.id}"
            return LockTarget.Response(success=False, message=reason, id=self.id or 0)
        camera = self._last.from_camera.translation
        self.id = min(candidates, key=lambda track: float(np.linalg.norm(track.positions[Joint.PELVIS] - camera))).id
        return LockTarget.Response(success=True, message=f"following id {self.id}", id=self.id)

    def _release(self, _request: Trigger.Request, _: Trigger.Response) -> Trigger.Response:
        self.id = None
        return Trigger.Response(success=True, message="following nobody")
