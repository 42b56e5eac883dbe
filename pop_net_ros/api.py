"""The Python interface: all that a program imports."""

from pop_net_ros.core import scratch  # noqa: F401 (it must come before numba)
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.floor import Floor
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation, Person, Track, TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_NAMES, Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.masks import find_masks, without_people
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color, Frame, Result
from pop_net_ros.sensors.transforms import Link

__all__ = [
    "BONES",
    "JOINT_NAMES",
    "Analyser",
    "Camera",
    "Color",
    "Floor",
    "Frame",
    "Joint",
    "Link",
    "Mode",
    "Observation",
    "Person",
    "Pipeline",
    "PopNetError",
    "PoseEstimator",
    "Result",
    "Sight",
    "Track",
    "TrackState",
    "Tracker",
    "Transform",
    "find_masks",
    "without_people",
]
