"""The entry point. Each command imports what it needs when it runs, so `--help` is instant and ROS is optional."""

import logging
import os
import sys
from typing import NoReturn

import typer

from pop_net_ros.cli import bench, doctor, live, offline, training
from pop_net_ros.cli.signals import unwind_on_signals
from pop_net_ros.cli.terminal import say
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.ros.conventions import HOW_TO_GET_ROS

_COMMANDS_WITH_ROS_ARGUMENTS = (live.node, live.play)
_COMMANDS = (
    live.demo,
    offline.detect,
    offline.evaluate,
    offline.convert,
    training.synth,
    training.train,
    training.export,
    bench.bench,
    doctor.doctor,
    live.urdf,
)

# The modules that each optional part of an installation brings.
_EXTRAS = {
    "train": ("torch", "safetensors", "nncf", "onnx", "pybvh", "huggingface_hub", "skimage", "tensorboard"),
    "datasets": ("h5py",),
}
_ROS_MODULES = ("rclpy", "rcl_interfaces", "pop_net_ros.msg", "pop_net_ros.srv")

app = typer.Typer(
    help="Every person's 3D skeleton from a depth or colour camera.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in _COMMANDS_WITH_ROS_ARGUMENTS:
    app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(command)
for plain_command in _COMMANDS:
    app.command()(plain_command)


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit. A fault that the user can mend is one line, never a traceback.

    Args:
        arguments: The command line after the program's name; by default this process's.
    """
    _configure_libraries()
    unwind_on_signals()
    try:
        import pop_net_ros.core.scratch  # noqa: F401 (it must come before numba)

        app(arguments, prog_name="pop-net")
    except PopNetError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        _fail(_explain_missing(error.name or ""))


def _configure_libraries() -> None:
    """They read these variables when they are imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and our matrices are tiny
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # FFmpeg's AV_LOG_QUIET
    logging.basicConfig(format="%(message)s")


def _explain_missing(module: str) -> str:
    if module in _ROS_MODULES or module.endswith("_msgs"):
        return f"this command needs ROS, but {module} is not installed: {HOW_TO_GET_ROS}"
    for extra, modules in _EXTRAS.items():
        if module in modules:
            return f"{module} is not installed: it comes with pop_net_ros's '{extra}' extra"
    return f"{module} is not installed"


def _fail(cause: str) -> NoReturn:
    say(f"error: {' '.join(cause.splitlines())}")
    sys.exit(1)
