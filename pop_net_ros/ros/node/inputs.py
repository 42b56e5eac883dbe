"""The topics that the node listens to."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from pop_net_ros.io.bags.names import says_rectified
from pop_net_ros.io.messages.tf import read_links
from pop_net_ros.io.messages.types import frame_of
from pop_net_ros.ros.conventions import StreamNames
from pop_net_ros.ros.node.subscription import MatchedSubscription
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

_TF_QUEUE_SIZE = 100  # as tf2's own listener
LATCHED = QoSProfile(depth=_TF_QUEUE_SIZE, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_COMPRESSED_SUFFIXES = ("/compressedDepth", "/compressed")


class ImageInput(MatchedSubscription):
    """A stream of raw or compressed images.

    Args:
        transport: "raw", the stream's compressed transport, or "auto" for the first of them that is published.

    Attributes:
        was_heard: Whether an image has ever come.
    """

    def __init__(self, node: Node, names: StreamNames, transport: str, on_image: Callable[[Any], None]) -> None:
        self.was_heard = False
        self._pass_on = on_image
        topics = _image_topics(node.resolve_topic_name(names.image), names.compressed, transport)
        is_compressed = topics[0].endswith(_COMPRESSED_SUFFIXES)
        message_types = (CompressedImage, Image) if is_compressed else (Image, CompressedImage)
        super().__init__(node, topics, message_types, self._on_image)

    @property
    def is_rectified(self) -> bool:
        """Whether the topic's name says that its images are free of distortion."""
        return says_rectified(self.topic)

    def silence(self) -> str:
        """Why no image arrives."""
        if self.is_published:
            return f"{self.topic} has a publisher, but no images arrive: has the camera stopped?"
        if self.other_type:
            return f"{self.topic} carries {self.other_type}, not images: is the right topic remapped?"
        return f"nothing publishes {self.topic}: is the driver running, under this name and ROS_DOMAIN_ID?"

    def _on_image(self, message: Any) -> None:
        self.was_heard = True
        self._pass_on(message)


def _image_topics(raw: str, compressed_transport: str, transport: str) -> list[str]:
    """Where a stream's images may be, best first."""
    if transport == "raw" or raw.endswith(_COMPRESSED_SUFFIXES):  # it was remapped straight to a compressed topic
        return [raw]
    if transport == "auto":
        # Some drivers send depth as a plain 16-bit PNG, on `compressed`.
        return list(dict.fromkeys([raw, f"{raw}/{compressed_transport}", f"{raw}/compressed"]))
    return [f"{raw}/{compressed_transport}"]


class CalibrationInput(MatchedSubscription):
    """A stream's camera_info: on its own topic, or else beside the images, wherever those were remapped to.

    The last message is kept, so that once is enough.
    """

    def __init__(self, node: Node, names: StreamNames) -> None:
        self._newest: CameraInfo | None = None
        self._own_topic = node.resolve_topic_name(names.info)
        image_topic = node.resolve_topic_name(names.image)
        for suffix in _COMPRESSED_SUFFIXES:
            image_topic = image_topic.removesuffix(suffix)
        beside_images = f"{image_topic.rpartition('/')[0]}/camera_info"
        super().__init__(node, [self._own_topic, beside_images], [CameraInfo], self._on_info, latch=True)

    def own(self) -> CameraInfo | None:
        """The last message, if it came on the stream's own topic."""
        return self._newest if self.topic == self._own_topic else None

    def in_frame(self, frame_id: str) -> CameraInfo | None:
        """The last message, wherever it came, if it names that frame and so describes images in it."""
        if self._newest and frame_id and frame_of(self._newest) == frame_id:
            return self._newest
        return None

    def absence(self) -> str:
        """Why there is no calibration."""
        return f"images arrive, but no camera_info has come on {self._own_topic}"

    def _on_info(self, message: CameraInfo) -> None:
        self._newest = message


class TfInput:
    """/tf_static always, and /tf only on request, because a robot's /tf is busy and costs time to read."""

    def __init__(self, node: Node, on_links: Callable[[list[Link]], None]) -> None:
        self._node = node
        self._on_links = on_links
        self._static = node.create_subscription(TFMessage, "/tf_static", self._on_static, LATCHED)
        self._moving: Any = None

    def others_publish_moving_links(self) -> bool:
        """Whether /tf has a publisher besides this node."""
        own = (self._node.get_namespace(), self._node.get_name())
        publishers = self._node.get_publishers_info_by_topic(self._node.resolve_topic_name("/tf"))
        return any((publisher.node_namespace, publisher.node_name) != own for publisher in publishers)

    def listen_to_moving_links(self, wanted: bool) -> None:
        """Start or stop listening to /tf."""
        if wanted and not self._moving:
            self._moving = self._node.create_subscription(TFMessage, "/tf", self._on_moving, _TF_QUEUE_SIZE)
        elif self._moving and not wanted:
            self._node.destroy_subscription(self._moving)
            self._moving = None

    def close(self) -> None:
        """Stop listening to both."""
        self.listen_to_moving_links(False)
        self._node.destroy_subscription(self._static)

    def _on_static(self, message: TFMessage) -> None:
        self._on_links(read_links(message, static=True))

    def _on_moving(self, message: TFMessage) -> None:
        self._on_links(read_links(message, static=False))
