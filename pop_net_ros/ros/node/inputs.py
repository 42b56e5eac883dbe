"""Subscriptions that follow their publishers."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from pop_net_ros.core.errors import SensorError
from pop_net_ros.io.messages.tf import read_links
from pop_net_ros.ros.conventions import StreamNames
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

LATCHED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class MatchedSubscription:
    """Keeps only the newest message, from the first of `choices` (topic to type) that has a publisher.

    It is reliable whenever the publishers offer that: best effort loses most large images.
    """

    def __init__(
        self, node: Node, choices: dict[str, type], callback: Callable[[Any], None], *, latch: bool = False
    ) -> None:
        self._node, self._choices, self._callback, self._latch = node, choices, callback, latch
        self._subscription: Any = None
        self._matched: tuple[str, bool, bool] | None = None
        self.topic, self.published = next(iter(choices)), False
        self.refresh()

    def refresh(self) -> None:
        """Look at the publishers, and subscribe afresh if they have changed."""
        found = ((topic, self._node.get_publishers_info_by_topic(topic)) for topic in self._choices)
        self.topic, publishers = next((pair for pair in found if pair[1]), (self.topic, []))
        self.published = bool(publishers)
        if self._matched and not publishers:
            return
        offers = [publisher.qos_profile for publisher in publishers]
        reliable = all(offer.reliability == ReliabilityPolicy.RELIABLE for offer in offers)
        latched = self._latch and {offer.durability for offer in offers} == {DurabilityPolicy.TRANSIENT_LOCAL}
        if self._matched != (self.topic, reliable, latched):
            self.close()
            qos = QoSProfile(
                depth=1,
                reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
                durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
            )
            self._subscription = self._node.create_subscription(
                self._choices[self.topic], self.topic, self._callback, qos
            )
            self._matched = (self.topic, reliable, latched)

    def close(self) -> None:
        """Stop listening."""
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None


class ImageInput:
    """An image stream and its calibration."""

    def __init__(self, node: Node, names: StreamNames, transport: str, on_image: Callable[[Any], None]) -> None:
        raw = node.resolve_topic_name(names.image)
        transports = {"raw": (raw, Image), names.compressed: (f"{raw}/{names.compressed}", CompressedImage)}
        choices = dict(choice for name, choice in transports.items() if transport in (name, "auto"))
        if raw.endswith(("/compressedDepth", "/compressed")):  # remapped straight to a compressed topic
            choices = {raw: CompressedImage}
        self.info = MatchedSubscription(
            node, {node.resolve_topic_name(names.info): CameraInfo}, self._on_info, latch=True
        )
        self.images = MatchedSubscription(node, choices, self._on_image)
        self.heard, self._pass_on = False, on_image
        self._info_message: CameraInfo | None = None

    @property
    def published(self) -> bool:
        """Whether the images have a publisher."""
        return self.images.published

    def camera(self) -> Camera:
        """The newest calibration."""
        if self._info_message is None:
            raise SensorError(f"images arrive, but no camera_info has come on {self.info.topic}")
        return Camera.from_message(self._info_message, rectified="image_rect" in self.images.topic)

    def silence(self) -> str:
        """Why no image arrives."""
        if self.images.published:
            return f"{self.images.topic} has a publisher, but no images arrive: has the camera stopped?"
        return f"nothing publishes {self.images.topic}: is the driver running, under this name and ROS_DOMAIN_ID?"

    def refresh(self) -> None:
        """Follow the publishers."""
        self.info.refresh()
        self.images.refresh()

    def close(self) -> None:
        """Stop listening."""
        self.info.close()
        self.images.close()

    def _on_image(self, message: Any) -> None:
        self.heard = True
        self._pass_on(message)

    def _on_info(self, message: CameraInfo) -> None:
        self._info_message = message


def listen_to_tf(node: Node, on_links: Callable[[list[Link]], None], *, moving: bool) -> list[Any]:
    """Subscribe to /tf_static and, if `moving`, to /tf."""
    static = node.create_subscription(
        TFMessage, "/tf_static", lambda tf: on_links(read_links(tf, static=True)), LATCHED
    )
    if not moving:
        return [static]
    return [static, node.create_subscription(TFMessage, "/tf", lambda tf: on_links(read_links(tf, static=False)), 100)]
