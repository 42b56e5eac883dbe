"""A subscription that follows its publishers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy


class _Match(NamedTuple):
    """How to subscribe."""

    topic: str
    message_type: type
    reliability: ReliabilityPolicy
    durability: DurabilityPolicy


class MatchedSubscription:
    """Keeps only the newest message, with the type and the QoS that the publishers offer.

    It is reliable whenever they are, because best effort loses most large images.

    Args:
        node: The subscriber.
        topics: Resolved names, best first. The first that has a publisher is used.
        message_types: The sensor_msgs types that `callback` takes, the likeliest first.
        callback: Is given each message.
        latch: Whether to ask for a message that was sent before, where the publishers keep one.

    Attributes:
        topic: The topic in use.
        publisher_count: How many publishers it has of a type that `callback` takes.
        other_type: The type of a publisher there that `callback` does not take. Empty if there is none.
    """

    def __init__(
        self,
        node: Node,
        topics: Sequence[str],
        message_types: Sequence[type],
        callback: Callable[[Any], None],
        *,
        latch: bool = False,
    ) -> None:
        self.topic = topics[0]
        self.publisher_count = 0
        self.other_type = ""
        self._node = node
        self._topics = topics
        self._types = {f"sensor_msgs/msg/{kind.__name__}": kind for kind in message_types}
        self._callback = callback
        self._latch = latch
        self._subscription: Any = None
        # A driver that works on demand may wait for a subscriber, so there is one from the start.
        self._subscribe(_Match(self.topic, message_types[0], ReliabilityPolicy.RELIABLE, DurabilityPolicy.VOLATILE))
        self.refresh()

    @property
    def is_published(self) -> bool:
        """Whether there is such a publisher."""
        return self.publisher_count > 0

    def refresh(self) -> None:
        """Look at the publishers, and subscribe afresh if they have changed."""
        self.publisher_count = 0
        self.other_type = ""
        for topic in self._topics:
            publishers = self._node.get_publishers_info_by_topic(topic)
            usable = [publisher for publisher in publishers if publisher.topic_type in self._types]
            if usable:
                self.topic = topic
                self.publisher_count = len(usable)
                if (match := self._match_for(usable)) != self._match:
                    self._subscribe(match)
                return
            if publishers and topic == self.topic:
                self.other_type = publishers[0].topic_type

    def close(self) -> None:
        """Stop listening."""
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None

    def _match_for(self, publishers: list[Any]) -> _Match:
        offers = [publisher.qos_profile for publisher in publishers]
        all_reliable = all(offer.reliability == ReliabilityPolicy.RELIABLE for offer in offers)
        all_latched = all(offer.durability == DurabilityPolicy.TRANSIENT_LOCAL for offer in offers)
        return _Match(
            topic=self.topic,
            message_type=self._types[publishers[0].topic_type],
            reliability=ReliabilityPolicy.RELIABLE if all_reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if self._latch and all_latched else DurabilityPolicy.VOLATILE,
        )

    def _subscribe(self, match: _Match) -> None:
        self.close()
        qos = QoSProfile(depth=1, reliability=match.reliability, durability=match.durability)
        self._subscription = self._node.create_subscription(match.message_type, match.topic, self._callback, qos)
        self._match = match
