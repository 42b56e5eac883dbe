"""The node's one use of message_filters."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.sensors.pairing import QUEUE_SIZE, TOLERANCE_NS, Synchroniser

OnPair = Callable[[Any, Any], None]


class FilterSynchroniser:
    """message_filters' approximate synchroniser, with the methods and the tolerance of `Synchroniser`."""

    def __init__(self, on_pair: OnPair) -> None:
        from message_filters import ApproximateTimeSynchronizer, SimpleFilter

        depth = SimpleFilter()
        color = SimpleFilter()
        ApproximateTimeSynchronizer([depth, color], QUEUE_SIZE, TOLERANCE_NS / 1e9).registerCallback(on_pair)
        self.add_depth = depth.signalMessage
        self.add_color = color.signalMessage


def new_synchroniser(on_pair: OnPair) -> FilterSynchroniser | Synchroniser[Any]:
    """message_filters' synchroniser on a robot. The ROS of PyPI has none, and gets ours."""
    if find_spec("message_filters"):
        return FilterSynchroniser(on_pair)
    return Synchroniser(stamp_ns, on_pair)
