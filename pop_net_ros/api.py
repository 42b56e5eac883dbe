"""The Python interface."""

from pop_net_ros.errors import PopNetError
from pop_net_ros.estimator import PoseEstimator
from pop_net_ros.people import Person, Track, TrackState
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.skeleton import BONES, JOINT_NAMES, Joint
from pop_net_ros.tracking.tracker import Tracker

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
