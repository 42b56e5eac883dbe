"""The Python interface."""

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.people import Person, Track, TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_NAMES, Joint
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.camera import Camera

__all__ = [
    "BONES",
    "JOINT_NAMES",
    "Camera",
    "Joint",
    "Person",
    "PopNetError",
    "PoseEstimator",
    "Track",
    "TrackState",
    "Tracker",
]
