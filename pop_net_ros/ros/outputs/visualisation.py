"""What a person looks at in RViz."""

from sensor_msgs.msg import Image
from visualization_msgs.msg import MarkerArray

from pop_net_ros.io.drawing import Overlay
from pop_net_ros.io.messages.markers import marker_message
from pop_net_ros.io.messages.sensors import image_message
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES


class Markers(Output):
    """Skeletons, ids, velocities and activities in 3D."""

    topic = "people/markers"
    message_type = MarkerArray
    needs_analysis = True

    def message(self, report: Report) -> MarkerArray:
        return marker_message(TYPES, report.header, report.observation)


class OverlayImage(Output):
    """Skeletons drawn on the input."""

    topic = "people/overlay"
    message_type = Image
    queue_size = 1
    needs_analysis = True

    def message(self, report: Report) -> Image:
        frame = report.frame
        picture = Overlay(frame, report.observation).people(report.observation.people).picture
        return image_message(TYPES, report.image_header, picture)
