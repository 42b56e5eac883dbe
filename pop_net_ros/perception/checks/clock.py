"""A stamp that stands still: speeds and transforms would be wrong, and a stuck driver would look alive."""

from pop_net_ros.core.errors import SensorError
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState

_MOST_REPEATS = 4  # frames in a row with one stamp; a simulator's 10 Hz clock gives a 30 Hz camera three


class RunningClock(Stage):
    """Refuses frames while their stamp stays the same."""

    name = "clock check"

    def __init__(self) -> None:
        self._stamp_ns: int | None = None
        self._count = 0  # frames in a row with that stamp

    def run(self, state: FrameState) -> None:
        frame = state.frame
        self._count = self._count + 1 if frame.stamp_ns == self._stamp_ns else 1
        self._stamp_ns = frame.stamp_ns
        if self._count > _MOST_REPEATS:
            raise SensorError(
                f"the images' stamp is frozen at {frame.stamp:.3f} s: has the driver hung, or has its clock stopped?"
            )
