"""What the frames' names say about time: each may hold a stamp, or a frame's number."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from statistics import median

from pop_net_ros.sensors.frames import LATEST_STAMP

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_DECIMAL = re.compile(r"\d+\.\d+")
_EARLIEST_STAMP = 10**9  # seconds since 1970, in 2001; nobody numbers frames this high
_NANOSECONDS_PER_UNIT = (10**9, 10**6, 10**3, 1)  # of stamps in seconds, milli-, micro- and nanoseconds
_LONGEST_STEP = 1000  # from one frame's number to the next; with more, the numbers are something else


def stamps_in(names: Sequence[str]) -> list[int] | None:
    """The nanoseconds in each name, if all hold a stamp: a time since 1970 in any unit, or seconds with a fraction."""
    stamps = [_stamp_in(name) for name in names]
    return None if None in stamps else [stamp for stamp in stamps if stamp is not None]


def number_in(name: str) -> int | None:
    """The last whole number in a name."""
    numbers = re.findall(r"\d+", name)
    return int(numbers[-1]) if numbers else None


def places_in_time(names: Sequence[str]) -> Sequence[int]:
    """How many frames after the first each one was taken. A gap in the numbering is a gap in time."""
    numbers = [number for number in map(number_in, names) if number is not None]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    if len(numbers) < len(names) or not steps or min(steps) < 1 or median(steps) > _LONGEST_STEP:
        return range(len(names))
    return [number - numbers[0] for number in numbers]


def _stamp_in(name: str) -> int | None:
    for text in _NUMBER.findall(name):
        for unit in _NANOSECONDS_PER_UNIT:
            nanoseconds = int(Decimal(text) * unit)
            if not text.startswith("0") and _EARLIEST_STAMP <= nanoseconds // 10**9 < LATEST_STAMP:
                return nanoseconds
    if _DECIMAL.fullmatch(name) and Decimal(name) < LATEST_STAMP:  # a simulator's clock starts at 0
        return int(Decimal(name) * 10**9)
    return None
