"""Makes Ctrl-C and `kill` end a command cleanly."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

_RETRY_DELAY = 0.001  # seconds until SIGALRM repeats an interruption that could not be raised


def unwind_on_signals() -> None:
    """Raise KeyboardInterrupt on SIGINT and SIGTERM, so that half-written files are removed."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGALRM):
        signal.signal(number, _interrupt)
    sys.unraisablehook = _repeat_lost_interruption


@contextmanager
def until_interrupted() -> Iterator[None]:
    """For a command whose usual end is Ctrl-C: that is no error, and its repeats are ignored.

    `ros2 launch` repeats the terminal's signal, and `unwind_on_signals` repeats one that was lost.
    """
    with suppress(KeyboardInterrupt):
        try:
            yield
        finally:
            for number in (signal.SIGINT, signal.SIGALRM):
                signal.signal(number, signal.SIG_IGN)


def _interrupt(_number: int, frame: FrameType | None) -> None:
    if frame and frame.f_code.co_name == "_numba_unpickle":  # numba's return path cannot take an exception
        signal.setitimer(signal.ITIMER_REAL, _RETRY_DELAY)
    else:
        raise KeyboardInterrupt


def _repeat_lost_interruption(lost: "sys.UnraisableHookArgs") -> None:
    """A Ctrl-C that lands in a finaliser or a C library's callback is otherwise printed, and then forgotten."""
    if isinstance(lost.exc_value, KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, _RETRY_DELAY)
    else:
        sys.__unraisablehook__(lost)
