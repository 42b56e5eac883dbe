"""A raised hand, waving and pointing."""

import math

from pop_net_ros.core.activity import GESTURES, HAND_RAISED, LYING, POINTING, POSTURE, WAVING
from pop_net_ros.core.people import LEFTWARD, Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.analysis.arms import ARMS, Arm
from pop_net_ros.perception.analysis.waving import Wave
from pop_net_ros.perception.sight import Sight

_OFF_THE_HEAD = 0.22  # metres from its centre; a nearer hand holds a phone or scratches
_LAPSE = 0.4  # seconds for which a waving hand may drop


class Gestures(Analyser):
    """The list of those that a person makes. It takes pointing from that analyser, which must come before it."""

    name = GESTURES

    def __init__(self) -> None:
        self._waves: dict[Arm, Wave] = {}
        self._lifted_at = dict.fromkeys(ARMS, -math.inf)

    def analyse(self, track: Track, sight: Sight, stamp: float) -> list[str]:
        levels = (track.positions @ sight.up).tolist()
        waving = [self._is_waving(arm, track, levels, stamp) for arm in ARMS]
        made = {
            HAND_RAISED: bool(_raised_arms(track, levels)),
            WAVING: any(waving),
            POINTING: POINTING in track.findings and not any(waving),
        }
        return [gesture for gesture, is_made in made.items() if is_made]

    def _is_waving(self, arm: Arm, track: Track, levels: list[float], stamp: float) -> bool:
        # A runner's hands swing too, but below the shoulders.
        if levels[arm.hand] > max(levels[arm.elbow], levels[arm.shoulder]) and arm.shows(track):
            self._lifted_at[arm] = stamp
        if abs(stamp - self._lifted_at[arm]) > _LAPSE:
            self._waves.pop(arm, None)
            return False
        left = LEFTWARD @ track.positions
        offset = (track.positions[arm.hand] - track.positions[arm.shoulder]) @ left / (math.hypot(*left) + 1e-9)
        return self._waves.setdefault(arm, Wave()).add(float(offset), stamp)


def _raised_arms(track: Track, levels: list[float]) -> list[Arm]:
    """Those whose hand is above the head. `levels` are the joints' heights in metres."""
    # Somebody who lies has their head low, so it takes more to raise a hand.
    margin = _OFF_THE_HEAD if track.findings.get(POSTURE) == LYING else 0.0
    return [
        arm
        for arm in ARMS
        if levels[arm.hand] > max(levels[Joint.HEAD], levels[arm.elbow], levels[arm.shoulder]) + margin
        and math.dist(track.positions[arm.hand], track.positions[Joint.HEAD]) > _OFF_THE_HEAD
        and arm.shows(track)
    ]
