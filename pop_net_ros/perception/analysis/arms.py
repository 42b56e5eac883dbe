"""The joints of each arm, and when they can be believed."""

from typing import NamedTuple

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import Joint


class Arm(NamedTuple):
    """One arm's joints."""

    shoulder: Joint
    elbow: Joint
    wrist: Joint
    hand: Joint

    def shows(self, track: Track) -> bool:
        """Whether enough of it was seen that its place is more than a guess."""
        return bool(track.measured[self.elbow] or track.measured[self.wrist] or track.measured[self.hand])


LEFT_ARM = Arm(Joint.LEFT_SHOULDER, Joint.LEFT_ELBOW, Joint.LEFT_WRIST, Joint.LEFT_HAND)
RIGHT_ARM = Arm(Joint.RIGHT_SHOULDER, Joint.RIGHT_ELBOW, Joint.RIGHT_WRIST, Joint.RIGHT_HAND)
ARMS = (LEFT_ARM, RIGHT_ARM)
