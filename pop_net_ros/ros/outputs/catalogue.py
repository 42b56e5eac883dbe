"""Every output, in the order in which they are published: the most urgent first."""

from pop_net_ros.ros.outputs.activities import Activities, FloorFrame
from pop_net_ros.ros.outputs.avatar import AvatarJoints, AvatarRoot
from pop_net_ros.ros.outputs.hri import HriBodies
from pop_net_ros.ros.outputs.kinect_sdk import SdkBodies, SdkIndexMap
from pop_net_ros.ros.outputs.masks import Background, BackgroundInfo, Masks
from pop_net_ros.ros.outputs.nav2 import NavPeople
from pop_net_ros.ros.outputs.output import Output
from pop_net_ros.ros.outputs.people import BodyFrames, Cloud, People
from pop_net_ros.ros.outputs.target import TargetPose, TargetStatus
from pop_net_ros.ros.outputs.visualisation import Markers, OverlayImage

OUTPUTS: tuple[type[Output], ...] = (
    FloorFrame,  # positions may be in it
    People,
    TargetStatus,
    TargetPose,
    AvatarRoot,
    AvatarJoints,
    Activities,
    Cloud,
    NavPeople,
    BodyFrames,
    SdkBodies,
    HriBodies,
    BackgroundInfo,
    Background,
    Masks,
    SdkIndexMap,
    Markers,
    OverlayImage,
)
