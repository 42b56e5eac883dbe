"""Every output, in the order in which they are published: the most urgent first."""

from pop_net_ros.ros.outputs.avatar import AvatarJoints, AvatarRoot
from pop_net_ros.ros.outputs.output import Output
from pop_net_ros.ros.outputs.people import BodyFrames, Cloud, People
from pop_net_ros.ros.outputs.target import TargetPose
from pop_net_ros.ros.outputs.visualisation import Markers, OverlayImage

OUTPUTS: tuple[type[Output], ...] = (
    People,
    TargetPose,
    AvatarRoot,
    AvatarJoints,
    Cloud,
    BodyFrames,
    Markers,
    OverlayImage,
)
