"""What people are doing, and the floor that they do it on."""

from scipy.spatial.transform import Rotation

from pop_net_ros.core.floor import FLOOR_FRAME
from pop_net_ros.io.messages.activities import activities_message
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.msg import ActivityArray
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.outputs.people import TfOutput
from pop_net_ros.ros.types import TYPES
from tf2_msgs.msg import TFMessage


class Activities(Output):
    """Postures, falls and gestures."""

    topic = "people/activities"
    message_type = ActivityArray
    queue_size = 10
    needs_analysis = True

    def message(self, report: Report) -> ActivityArray:
        return activities_message(TYPES, report.header, report.observation)


class FloorFrame(TfOutput):
    """The floor under the camera, as a child of the camera's frame, which may have a parent already."""

    needs_analysis = True

    def message(self, report: Report) -> TFMessage | None:
        floor = report.observation.floor
        if floor is None or not report.frame.frame_id:
            return None
        pose = floor.from_camera().inverse()
        turn = Rotation.from_matrix(pose.rotation).as_quat().tolist()
        link = stamped_transform(TYPES, report.image_header, self.prefix + FLOOR_FRAME, pose.translation.tolist(), turn)
        return TFMessage(transforms=[link])
