"""Where somebody points."""

import math

import numpy as np

from pop_net_ros.core.activity import LYING, POINTING, POSTURE
from pop_net_ros.core.people import Track
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.analysis.arms import ARMS, Arm
from pop_net_ros.perception.sight import Sight

_STRAIGHT = 0.9  # from shoulder to wrist, over the two bones: an elbow bent by 50 degrees
_LOWEST = -math.cos(math.radians(40))  # the sine of the arm's rise; a walker's arm swings out by less
_HIGHEST = math.sin(math.radians(50))  # above this, it is a raised hand
_STEADY = math.cos(math.radians(12))
_HELD_FOR = 0.25  # seconds
_FARTHEST = 15.0  # metres to a point on the floor; a ray that is flatter says nothing of where


class Pointing(Analyser):
    """The ray from the shoulder through the hand, while just one arm is held out straight and steady.

    The finding has an `origin`, which is the hand, and a unit `direction`. Where the ray meets a known floor, it has a
    `floor_point` too. In a person's first frame, as in a still, the arm counts as steady.
    """

    name = POINTING

    def __init__(self) -> None:
        self._is_first = True
        self._held = np.zeros(3)  # the direction in which the arm came to rest
        self._held_since = -math.inf

    def analyse(self, track: Track, sight: Sight, stamp: float) -> dict[str, list[float]] | None:
        was_first = self._is_first
        self._is_first = False
        held_out = [arm for arm in ARMS if _is_held_out(arm, track, sight.up)]
        if len(held_out) != 1 or track.findings.get(POSTURE) == LYING:
            self._held = np.zeros(3)
            return None

        (arm,) = held_out
        origin = track.positions[arm.hand]
        direction = origin - track.positions[arm.shoulder]
        direction /= np.linalg.norm(direction)
        if direction @ self._held < _STEADY:
            self._held = direction
            self._held_since = -math.inf if was_first else stamp
        if stamp - self._held_since < _HELD_FOR:
            return None

        ray = {"origin": origin, "direction": direction}
        if sight.floor:
            height = float(sight.floor.heights(origin))
            descent = -direction @ sight.floor.normal
            if 0 < height < _FARTHEST * descent:
                ray["floor_point"] = origin + height / descent * direction
        return {key: vector.round(4).tolist() for key, vector in ray.items()}


def _is_held_out(arm: Arm, track: Track, up: np.ndarray) -> bool:
    shoulder, elbow, wrist = (track.positions[joint].tolist() for joint in (arm.shoulder, arm.elbow, arm.wrist))
    reach = math.dist(shoulder, wrist)
    rise = up @ wrist - up @ shoulder
    is_straight = reach > _STRAIGHT * (math.dist(shoulder, elbow) + math.dist(elbow, wrist))
    return is_straight and _LOWEST * reach < rise < _HIGHEST * reach and arm.shows(track)
