"""People for Nav2's social layers, where people_msgs is installed."""

from typing import Any

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.messages.types import point
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES, is_installed


class NavPeople(Output):
    """Each person's pelvis and velocity. Those layers expect `/people`, which is ours, so they must be remapped."""

    topic = "people/nav"
    message_type = "people_msgs/People"

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        return is_installed("people_msgs")

    def message(self, report: Report) -> Any:
        people = [
            TYPES["people_msgs/Person"](
                name=str(track.id),
                position=point(TYPES, track.positions[Joint.PELVIS].tolist()),
                velocity=point(TYPES, track.velocity.tolist()),
                reliability=track.confidence,
            )
            for track in report.observation.people
        ]
        return TYPES["people_msgs/People"](header=report.header, people=people)
