"""Drives a URDF humanoid after the target person."""

from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import JointState

from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.avatar import ROOT, joint_state
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.perception.tracking.rotations import NO_FRAMES, bone_frames
from pop_net_ros.ros.types import TYPES
from tf2_msgs.msg import TFMessage

_FRAME_TIME = 1 / 30  # bounds how far a limb twists from one frame to the next


class Avatar:
    """Publishes the joints on `avatar/joint_states`, and the root on /tf."""

    def __init__(self, node: Node, tf_publisher: Any, tf_prefix: str, *, pin_pelvis: bool) -> None:
        self.publisher = node.create_publisher(JointState, "avatar/joint_states", 10)
        self._tf, self._root, self._pinned = tf_publisher, f"{tf_prefix}{ROOT}", pin_pelvis
        self._id, self._frames, self._place = 0, NO_FRAMES, [0.0] * 3

    def follow(self, header: Any, track: Track) -> None:
        """Take a person's pose. A pinned pelvis stays where that person was first followed."""
        same = track.id == self._id
        self._id, self._frames = (
            track.id,
            bone_frames(track.positions, self._frames if same else NO_FRAMES, _FRAME_TIME),
        )
        if not (same and self._pinned):
            self._place = track.positions[Joint.PELVIS].tolist()
        root = stamped_transform(TYPES, header, self._root, self._place, track.orientations[Joint.PELVIS].tolist())
        self._tf.publish(TFMessage(transforms=[root]))
        self.publisher.publish(joint_state(TYPES, header, track.positions, self._frames))
