"""The rule by which a depth image finds its colour image: the nearest stamp, if that is near enough."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Item = TypeVar("Item")

# A little over half a frame at 30 Hz, so that two cameras which run freely at that rate always pair.
TOLERANCE_NS = 20_000_000
QUEUE_SIZE = 5  # images of each stream that wait for a partner: a sixth of a second at 30 Hz


def tolerance_ns(interval_ns: float) -> float:
    """How far apart the stamps of a pair may be, in a recording whose frames are `interval_ns` apart."""
    return max(TOLERANCE_NS, interval_ns / 2)


def nearest_in_time(
    items: Iterable[Item], stamp_of: Callable[[Item], int], stamp: int, within: float = TOLERANCE_NS
) -> Item | None:
    """Find the item whose stamp is nearest to `stamp`.

    Args:
        items: The candidates, in any order.
        stamp_of: Gives an item's stamp in nanoseconds.
        stamp: Nanoseconds.
        within: The greatest distance that counts, in nanoseconds.

    Returns:
        The item, or None if even the nearest is too far away.
    """
    nearest = min(items, key=lambda item: abs(stamp_of(item) - stamp), default=None)
    if nearest is None or abs(stamp_of(nearest) - stamp) > within:
        return None
    return nearest


class Synchroniser(Generic[Item]):
    """Applies the rule to images as they arrive, in either order.

    The image that came first is forgotten first, whatever its stamp. Pairing therefore goes on when a bag loops.

    Args:
        stamp_of: Gives an image's stamp in nanoseconds.
        on_pair: Is called with a depth image and its colour image.
    """

    def __init__(self, stamp_of: Callable[[Item], int], on_pair: Callable[[Item, Item], None]) -> None:
        self._stamp_of = stamp_of
        self._on_pair = on_pair
        self._depths: deque[Item] = deque(maxlen=QUEUE_SIZE)
        self._colors: deque[Item] = deque(maxlen=QUEUE_SIZE)

    def add_depth(self, depth: Item) -> None:
        """Pair a depth image now, or keep it until its colour comes."""
        newest_first = reversed(self._colors)  # a driver that stamps nothing makes every image as near as any other
        color = nearest_in_time(newest_first, self._stamp_of, self._stamp_of(depth))
        if color is None:
            self._depths.append(depth)
        else:
            self._on_pair(depth, color)

    def add_color(self, color: Item) -> None:
        """Keep a colour image, and pair it with a depth image that waits for it."""
        self._colors.append(color)
        depth = nearest_in_time(self._depths, self._stamp_of, self._stamp_of(color))
        if depth is not None:
            self._depths = deque((other for other in self._depths if other is not depth), maxlen=QUEUE_SIZE)
            self._on_pair(depth, color)
