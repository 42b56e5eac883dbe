"""Standing, sitting, crouching or lying."""

import math

import numpy as np
from numba import njit

from pop_net_ros.core.activity import CROUCHING, LYING, POSTURE, SITTING, STANDING
from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.sight import Sight

_LEGS = np.array(
    [[Joint.LEFT_HIP, Joint.LEFT_KNEE, Joint.LEFT_ANKLE], [Joint.RIGHT_HIP, Joint.RIGHT_KNEE, Joint.RIGHT_ANKLE]]
)

# These were chosen on synthetic people. Lengths are shares of a leg's.
_LEVEL_TRUNK = math.cos(math.radians(66))
_SURELY_UPRIGHT = math.cos(math.radians(45))  # to the top of an image, where nothing says which way is up
_STANDING_DROP = 0.77  # from hip to ankle
_LYING_DROP = 0.6  # likewise: legs may hang over the edge of a bed
_STEEP_THIGH = 0.3  # from hip to knee
_LEVEL_SHIN = 0.2  # from knee to ankle
_FEET_AHEAD = 0.13  # of the neck; any further, and a seat or the floor must carry the weight


class Posture(Analyser):
    """Judges by the slopes of the trunk and the legs. Bending is standing, and kneeling is crouching."""

    name = POSTURE

    def analyse(self, track: Track, sight: Sight, stamp: float) -> str | None:
        uprightness, hip_drop, knee_drop, shin_drop, feet_ahead = _measure(track.positions, sight.up)
        if not sight.knows_up and uprightness < _SURELY_UPRIGHT:
            return None  # they may as well stand under a camera on the ceiling
        if hip_drop > _STANDING_DROP:
            return STANDING
        if knee_drop > _STEEP_THIGH and shin_drop < _LEVEL_SHIN:
            return CROUCHING
        if uprightness < _LEVEL_TRUNK and hip_drop < _LYING_DROP:
            return LYING
        return SITTING if feet_ahead > _FEET_AHEAD else CROUCHING


@njit(cache=True)
def _measure(pose: np.ndarray, up: np.ndarray) -> tuple[float, float, float, float, float]:
    """What tells postures apart, from joints (21, 3) and the upward unit vector (3,).

    Returns:
        The cosine of the trunk's tilt. Then, in lengths of a leg: the greater drop from hip to ankle, the greater from
        hip to knee, the lesser from knee to ankle, and how far the ankles are ahead of the neck, along the thighs.
    """
    heights = (pose * up).sum(axis=1)
    spine = pose[Joint.NECK.value] - pose[Joint.PELVIS.value]
    uprightness = (spine * up).sum() / _length(spine)
    leg = 0.0
    hip_drop = knee_drop = -np.inf
    shin_drop = np.inf
    thighs = np.zeros(3)
    to_feet = -pose[Joint.NECK.value]
    for hip, knee, ankle in _LEGS:
        leg += (_length(pose[hip] - pose[knee]) + _length(pose[knee] - pose[ankle])) / 2
        hip_drop = max(hip_drop, heights[hip] - heights[ankle])
        knee_drop = max(knee_drop, heights[hip] - heights[knee])
        shin_drop = min(shin_drop, heights[knee] - heights[ankle])
        thighs += pose[knee] - pose[hip]
        to_feet += pose[ankle] / 2
    ahead = thighs - (thighs * up).sum() * up
    feet_ahead = (to_feet * ahead).sum() / _length(ahead)
    return uprightness, hip_drop / leg, knee_drop / leg, shin_drop / leg, feet_ahead / leg


@njit(cache=True, inline="always")
def _length(vector: np.ndarray) -> float:
    """Of a vector (3,). It is never quite 0."""
    return np.sqrt(vector[0] ** 2 + vector[1] ** 2 + vector[2] ** 2) + 1e-9
