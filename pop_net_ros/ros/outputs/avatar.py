"""Poses a URDF humanoid like the target person."""

from rclpy.node import Node
from sensor_msgs.msg import JointState

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.avatar import ROOT, joint_state
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.perception.tracking.rotations import NO_FRAMES, bone_frames
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.outputs.people import TfOutput
from pop_net_ros.ros.types import TYPES
from tf2_msgs.msg import TFMessage

_FRAME_TIME = 1 / 30  # seconds; it bounds how far a limb twists from one frame to the next


class AvatarRoot(TfOutput):
    """Where the avatar's pelvis is. With `pin_pelvis`, it stays where each target was first followed."""

    def __init__(self, node: Node, parameters: Parameters) -> None:
        super().__init__(node, parameters)
        self._is_pinned = parameters.pin_pelvis
        self._followed_id: int | None = None
        self._place = [0.0, 0.0, 0.0]

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        return parameters.avatar

    def is_wanted(self) -> bool:
        return True  # or the pinned place would depend on when somebody subscribed

    def message(self, report: Report) -> TFMessage | None:
        track = report.target.track
        if track is None:
            return None
        if not self._is_pinned or track.id != self._followed_id:
            self._place = track.positions[Joint.PELVIS].tolist()
        self._followed_id = track.id
        turn = track.orientations[Joint.PELVIS].tolist()
        return TFMessage(transforms=[stamped_transform(TYPES, report.header, self.prefix + ROOT, self._place, turn)])


class AvatarJoints(Output):
    """The avatar's joint angles and bone lengths, for robot_state_publisher."""

    topic = "avatar/joint_states"
    message_type = JointState
    queue_size = 10

    def __init__(self, node: Node, parameters: Parameters) -> None:
        super().__init__(node, parameters)
        self._followed_id: int | None = None
        self._bone_frames = NO_FRAMES

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        return parameters.avatar

    def message(self, report: Report) -> JointState | None:
        track = report.target.track
        if track is None:
            return None
        previous = self._bone_frames if track.id == self._followed_id else NO_FRAMES
        self._bone_frames = bone_frames(track.positions, previous, _FRAME_TIME)
        self._followed_id = track.id
        return joint_state(TYPES, report.header, track.positions, self._bone_frames)
