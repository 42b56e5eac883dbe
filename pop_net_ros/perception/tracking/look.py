"""How good a look the camera has had at somebody since they appeared."""

from pop_net_ros.perception.tracking.detection import Detection

LONGEST_STEP = 0.2  # seconds that one frame counts for

# In seconds. These were chosen on synthetic sequences.
_FAIR = 0.19  # seen well
_FAIR_IF_ROUGH = 0.6  # seen at all
_LONGEST = 1.0


class Look:
    """A body that is just emerging can look like anybody, or unlike itself, so nobody is judged at first sight."""

    def __init__(self) -> None:
        self._seen_for = 0.0
        self._seen_well_for = 0.0

    def add(self, detection: Detection, interval: float) -> None:
        """Count a frame that came `interval` seconds after the one before."""
        if self.is_over:
            return
        step = min(interval, LONGEST_STEP)
        self._seen_for += step
        if not detection.is_rough:
            self._seen_well_for += step

    @property
    def is_fair(self) -> bool:
        """Whether it is enough to judge by."""
        return self._seen_well_for >= _FAIR or self._seen_for >= _FAIR_IF_ROUGH

    @property
    def is_over(self) -> bool:
        """Whether looking on would add little."""
        return self._seen_for >= _LONGEST
