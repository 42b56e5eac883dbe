"""The entry point. Each command imports what it needs when it runs, so `--help` is instant and ROS is optional."""

import logging
import os
import signal
import sys
from types import FrameType
from typing import NoReturn

import typer

from pop_net_ros.cli import bench, doctor, live, offline, training
from pop_net_ros.cli.terminal import say
from pop_net_ros.core.errors import PopNetError

_EXTRAS = {
    "torch": "train",
    "safetensors": "train",
    "nncf": "train",
    "onnx": "train",
    "pybvh": "train",
    "huggingface_hub": "train",
    "skimage": "train",
    "tensorboard": "train",
    "h5py": "datasets",
}

app = typer.Typer(
    help="Every person's 3D skeleton from a depth or colour camera.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (live.node, live.play):
    app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(command)
for other in (
    live.demo,
    offline.detect,
    offline.evaluate,
    offline.convert,
    training.synth,
    training.train,
    training.export,
    bench.bench,
    doctor.doctor,
):
    app.command()(other)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. A fault that the user can mend is one line, never a traceback."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and our matrices are tiny
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGALRM):
        signal.signal(number, _interrupt)
    sys.unraisablehook = _interrupt_again
    logging.basicConfig(format="%(message)s")
    try:
        app(arguments, prog_name="pop-net")
    except PopNetError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        extra = _EXTRAS.get(error.name or "")
        _fail(f"{error.name} is not installed" + (f": it comes with pop_net_ros's '{extra}' extra" if extra else ""))


def _interrupt(_: int, frame: FrameType | None) -> None:
    """Unwind, so that half-written files are removed; but not through numba's return path, which cannot take it."""
    if frame and frame.f_code.co_name == "_numba_unpickle":
        signal.setitimer(signal.ITIMER_REAL, 0.001)
    else:
        raise KeyboardInterrupt


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """A Ctrl-C that lands in a finaliser or a C library's callback is otherwise printed, and then forgotten."""
    if isinstance(lost.exc_value, KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.001)
    else:
        sys.__unraisablehook__(lost)


def _fail(cause: str) -> NoReturn:
    say(f"error: {' '.join(cause.splitlines())}")
    sys.exit(1)
