"""Everybody, in the forms that a robot's programs take."""

from rclpy.node import Node
from sensor_msgs.msg import PointCloud2

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.people import people_message
from pop_net_ros.io.messages.sensors import cloud_message
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.conventions import frame_prefix
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES
from tf2_msgs.msg import TFMessage


class People(Output):
    """Skeletons with ids, for every frame."""

    topic = "people"
    message_type = Person3DArray
    queue_size = 10

    def is_wanted(self) -> bool:
        return True

    def message(self, report: Report) -> Person3DArray:
        return people_message(TYPES, report.header, report.observation)


class Cloud(Output):
    """Points along the limbs, for Nav2."""

    topic = "people/cloud"
    message_type = PointCloud2

    def message(self, report: Report) -> PointCloud2:
        return cloud_message(TYPES, report.header, report.observation)


class TfOutput(Output):
    """An output on /tf. Its frames' names start with `prefix`, which keeps cameras apart."""

    topic = "/tf"
    message_type = TFMessage
    queue_size = 100  # as tf2's own broadcaster

    def __init__(self, node: Node, parameters: Parameters) -> None:
        super().__init__(node, parameters)
        self.prefix = frame_prefix(node.get_namespace(), parameters.tf_prefix)


class BodyFrames(TfOutput):
    """A frame `body_<id>` for each person, as in REP-155."""

    def message(self, report: Report) -> TFMessage | None:
        if not report.observation.people or not report.header.frame_id:  # tf2 refuses a link with no parent
            return None
        transforms = []
        for track in report.observation.people:
            pelvis = track.positions[Joint.PELVIS].tolist()
            name = f"{self.prefix}body_{track.id}"
            transforms.append(stamped_transform(TYPES, report.header, name, pelvis, track.orientation))
        return TFMessage(transforms=transforms)
