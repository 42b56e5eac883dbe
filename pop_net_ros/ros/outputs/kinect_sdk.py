"""The two topics that the Azure Kinect's driver has from the Body Tracking SDK."""

from sensor_msgs.msg import Image
from visualization_msgs.msg import MarkerArray

from pop_net_ros.io.messages.kinect_sdk import bodies_message, body_index_map
from pop_net_ros.io.messages.sensors import image_message
from pop_net_ros.ros.node.parameters import Parameters
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES


class SdkOutput(Output):
    """It is offered only on request, since the driver may be publishing the same topic."""

    queue_size = 1

    @classmethod
    def is_offered(cls, parameters: Parameters) -> bool:
        return parameters.body_tracking_enabled


class SdkBodies(SdkOutput):
    """32 joints for each person."""

    topic = "body_tracking_data"
    message_type = MarkerArray

    def message(self, report: Report) -> MarkerArray:
        return bodies_message(TYPES, report.image_header, report.observation)


class SdkIndexMap(SdkOutput):
    """Each pixel's id."""

    topic = "body_index_map/image_raw"
    message_type = Image
    needs_analysis = True

    def message(self, report: Report) -> Image | None:
        if report.masks is None:
            return None
        return image_message(TYPES, report.image_header, body_index_map(report.masks, report.observation))
