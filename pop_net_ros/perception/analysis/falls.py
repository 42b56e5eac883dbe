"""Whether somebody has fallen to the floor."""

import math

from pop_net_ros.core.activity import FALLEN, POSTURE, STANDING
from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.sight import Sight

# Heights are metres above the floor. A low bed's mattress is at 0.35, which puts a pelvis on it at 0.45.
_DOWN_PELVIS = 0.36
_DOWN_NECK = 0.42
_UP_TRUNKS = 1.6  # of the trunk's length: the neck's height on a chair, and more than when sitting on the floor
_FOOT_HEIGHT = 0.03

# In seconds.
_LONGEST_FALL = 4.0  # from up to down; somebody who faints may slide down a wall
_DOWN_FOR = 0.3
_UP_FOR = 0.5


class Fallen(Analyser):
    """True from when somebody who was up comes to lie on the floor, until they are up again.

    Where the floor is not known, it is taken to be where their feet last stood.
    """

    name = FALLEN

    def __init__(self) -> None:
        self._has_fallen = False
        self._floor_level: float | None = None  # metres along the upward direction
        self._up_at = -math.inf  # the stamps at which they were last so
        self._not_up_at = -math.inf
        self._not_down_at = -math.inf

    def analyse(self, track: Track, sight: Sight, stamp: float) -> bool:
        levels = (track.positions @ sight.up).tolist()
        if sight.floor:
            self._floor_level = -sight.floor.height
        elif track.findings.get(POSTURE) == STANDING and not self._has_fallen:
            self._floor_level = min(levels[Joint.LEFT_FOOT], levels[Joint.RIGHT_FOOT]) - _FOOT_HEIGHT
        if self._floor_level is None:
            return False

        neck = levels[Joint.NECK] - self._floor_level
        pelvis = levels[Joint.PELVIS] - self._floor_level
        if neck > _UP_TRUNKS * math.dist(track.positions[Joint.NECK], track.positions[Joint.PELVIS]):
            self._up_at = stamp
        else:
            self._not_up_at = stamp
        if neck > _DOWN_NECK or pelvis > _DOWN_PELVIS:
            self._not_down_at = stamp

        if self._has_fallen:
            self._has_fallen = stamp - self._not_up_at < _UP_FOR
        else:
            self._has_fallen = stamp - self._not_down_at >= _DOWN_FOR and stamp - self._up_at <= _LONGEST_FALL
        return self._has_fallen
