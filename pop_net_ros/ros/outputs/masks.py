"""Which pixels of the depth image are people's. Without a depth image, these are silent."""

from sensor_msgs.msg import CameraInfo, Image

from pop_net_ros.io.messages.sensors import camera_message, image_message
from pop_net_ros.perception.masks import without_people
from pop_net_ros.ros.outputs.output import Output, Report
from pop_net_ros.ros.types import TYPES


class Masks(Output):
    """0 for nobody, and otherwise the person's place in `people`, from 1."""

    topic = "people/masks"
    message_type = Image
    queue_size = 1
    needs_analysis = True  # the floor is nobody's

    def message(self, report: Report) -> Image | None:
        return None if report.masks is None else image_message(TYPES, report.image_header, report.masks)


class Background(Output):
    """The depth image with the people taken out, for SLAM and costmaps."""

    topic = "people/background/image_raw"
    message_type = Image
    queue_size = 1
    needs_analysis = True

    def message(self, report: Report) -> Image | None:
        if report.masks is None or report.frame.depth is None:
            return None
        return image_message(TYPES, report.image_header, without_people(report.frame.depth, report.masks))


class BackgroundInfo(Output):
    """Its calibration, where image_pipeline looks for it."""

    topic = "people/background/camera_info"
    message_type = CameraInfo

    def message(self, report: Report) -> CameraInfo | None:
        return None if report.frame.depth is None else camera_message(TYPES, report.image_header, report.frame.camera)
