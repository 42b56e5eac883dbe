"""What each image topic of a bag holds, by its first messages, and which camera_info describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import Any

from pop_net_ros.core.errors import SensorError
from pop_net_ros.io.bags import names
from pop_net_ros.io.bags.storage import Storage
from pop_net_ros.io.messages.types import frame_of
from pop_net_ros.sensors.calibration import Size
from pop_net_ros.sensors.camera import delivered_size
from pop_net_ros.sensors.color import decode_color, is_grey
from pop_net_ros.sensors.images import DEPTH_ENCODINGS, decode_depth, holds_depth, is_compressed

IMAGE_TYPES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")
_INFO_TYPE = "sensor_msgs/msg/CameraInfo"
_TRIES = 60  # images; a driver's first ones may be empty, and damage may spoil a run of them


class Content(Enum):
    """What an image topic holds. The values are for the user."""

    DEPTH = "depth"
    COLOR = "colour"
    GREY = "grey"
    OTHER = "neither depth nor a camera's picture"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class ImageTopic:
    """An image topic of a bag."""

    name: str
    content: Content
    size: Size = (0, 0)
    frame_id: str = ""
    compressed: bool = False
    info: str | None = None  # the camera_info topic that describes it
    fault: str = ""  # why it is unreadable


@dataclass(frozen=True)
class _InfoTopic:
    name: str
    size: Size
    frame_id: str


def survey_images(storage: Storage) -> list[ImageTopic]:
    """Every image topic of a bag."""
    infos = [
        _InfoTopic(name, delivered_size(info), frame_of(info))
        for name in storage.of_type(_INFO_TYPE)
        for info in storage.first(name)
    ]
    return [_survey(storage, name, infos) for name in storage.of_type(*IMAGE_TYPES)]


def _survey(storage: Storage, name: str, infos: Sequence[_InfoTopic]) -> ImageTopic:
    fault = "none of its messages can be read"
    for message in islice(storage.messages([name]), _TRIES):
        image = message.body
        if _is_depth_preview(image):
            return ImageTopic(name, Content.OTHER)
        try:
            size = _size_of(image)
        except SensorError as error:
            fault = str(error)
            continue
        frame_id = frame_of(image)
        info = _find_info(name, size, frame_id, infos)
        return ImageTopic(name, _content_of(name, image), size, frame_id, is_compressed(image), info)
    return ImageTopic(name, Content.UNREADABLE, fault=fault)


def _is_depth_preview(image: Any) -> bool:
    """image_transport's `compressed` makes an 8-bit JPEG of a depth image, or an empty message."""
    return is_compressed(image) and image.format.partition(";")[0] in DEPTH_ENCODINGS and not holds_depth(image)


def _size_of(image: Any) -> Size:
    """Raises SensorError for an image that cannot be decoded."""
    if holds_depth(image) and not is_compressed(image) and len(image.data):
        return image.width, image.height  # its values cannot be judged before its unit is known
    rows, columns, *_ = (decode_depth(image) if holds_depth(image) else decode_color(image)).shape
    return columns, rows


def _content_of(name: str, image: Any) -> Content:
    if holds_depth(image):
        return Content.OTHER if names.says_not_depth(name) else Content.DEPTH
    if names.says_drawing(name):
        return Content.OTHER
    return Content.GREY if is_grey(image) and not names.says_color(name) else Content.COLOR


def _find_info(image: str, size: Size, frame_id: str, infos: Sequence[_InfoTopic]) -> str | None:
    """An image's own camera_info, or that of a stream in the same view. Any other would give wrong positions."""
    own = [info for name in names.usual_info_topics(image) for info in infos if info.name == name]
    camera = names.camera_of(image, either_eye=True)
    siblings = [info for info in infos if info.size == size and names.camera_of(info.name, either_eye=True) == camera]
    own_fitting = [info for info in own if info.size == size]
    in_same_frame = [info for info in siblings if frame_id and info.frame_id == frame_id]
    # A depth image that was aligned to colour is in the colour camera's view.
    is_aligned = names.says_aligned(image) and not names.folder_of(image).endswith("to_depth")
    of_color = [info for info in siblings if is_aligned and names.says_color(info.name)]
    # Where only the image's own is left, and does not fit, reading the first frame says so.
    best_first = own_fitting + of_color + in_same_frame + own
    return best_first[0].name if best_first else None
