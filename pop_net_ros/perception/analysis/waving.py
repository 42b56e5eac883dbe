"""Tells a wave from other movements of a hand."""

from collections import deque

_SWING = 0.09  # metres that the hand must come back from a turning point, well above a wrist's jitter
_TURNS = 3  # within the window
_WINDOW = 1.8  # seconds
_ENDED_AFTER = 0.8  # seconds without a turn


class Wave:
    """Counts how often one raised hand turns back."""

    def __init__(self) -> None:
        self._turns = deque[float](maxlen=_TURNS)  # their stamps
        self._extreme: float | None = None  # the furthest that the hand has gone since the last turn
        self._heading = 0  # 1 or -1, once it has moved

    def add(self, offset: float, stamp: float) -> bool:
        """Take how many metres the hand is to one side of its shoulder, and say whether it is waving."""
        if self._extreme is None:
            self._extreme = offset
        moved = offset - self._extreme
        if moved * self._heading > 0:
            self._extreme = offset
        elif abs(moved) > _SWING:
            self._turns.append(stamp)
            self._heading = 1 if moved > 0 else -1
            self._extreme = offset
        if len(self._turns) < _TURNS:
            return False
        return self._turns[-1] - self._turns[0] <= _WINDOW and stamp - self._turns[-1] <= _ENDED_AFTER
