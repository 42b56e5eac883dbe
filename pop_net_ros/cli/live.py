"""Commands that talk ROS."""

import itertools
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from pop_net_ros.cli import options
from pop_net_ros.cli.terminal import say
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.files import refuse_to_overwrite
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.resources import shipped

_DISCOVERY = 5.0  # seconds


def node(context: Context) -> None:
    """Run the node. It takes --ros-args, as under `ros2 run`."""
    from pop_net_ros.ros.node.lifecycle import run_node

    with _until_interrupted():
        run_node(_ros_arguments(context))


def play(
    context: Context,
    source: options.Input,
    rate: Annotated[float, Option(min=0.001, help="Speed, as a multiple of the recording's.")] = 1.0,
    loop: Annotated[bool, Option("--loop", help="Start again at the end.")] = False,
    depth_topic: options.DepthTopic = "",
    color_topic: options.ColorTopic = "",
    camera_info: options.CameraInfo = None,
) -> None:
    """Publish a recording as the camera's driver would. It takes --ros-args too."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.ros.context import ros_context, spin_until
    from pop_net_ros.ros.tools.player import Player

    choice = Choice(depth_topic, labels=None, mode=Mode.AUTO, color_topic=color_topic)
    arguments, recording = _ros_arguments(context), open_recording(source, choice, camera_info)
    with _until_interrupted(), ros_context(arguments, sends_frames=True):
        player = Player(recording.streams)
        if not spin_until(player, player.has_listener, _DISCOVERY):
            say("Nothing subscribes yet; playing all the same")
        passes = itertools.repeat(recording) if loop else [recording]
        played = sum(1 for _ in player.play(itertools.chain.from_iterable(passes), rate))
        player.finish()
        say(f"Played {played} frames")
    for warning in recording.warnings:
        say(f"warning: {warning}")


def demo(
    source: Annotated[Path | None, Argument(metavar="[INPUT]", help="A recording; by default the bundled one.")] = None,
    out: Annotated[Path, Option(help="The video to write.")] = Path("demo.mp4"),
) -> None:
    """Play a recording into the real node over DDS, print the people, and write a video."""
    from pop_net_ros.core.skeleton import Joint
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.io.writers.formats import writer_for
    from pop_net_ros.ros.tools.demo import round_trip
    from pop_net_ros.sensors.frames import DEFAULT_FPS, Result

    source, write = source.expanduser() if source else shipped("demo", "crossing"), writer_for(out)
    refuse_to_overwrite(out, [source])
    recording = open_recording(source, Choice(labels=None, mode=Mode.AUTO))
    fps = recording.fps or DEFAULT_FPS

    def printed() -> Iterator[Result]:
        answered = 0
        for index, result in enumerate(round_trip(recording, recording.streams)):
            answered += result.observation is not None
            if result.observation and index % max(1, round(fps / 3)) == 0:
                places = (
                    "#{} at ({:+.2f}, {:+.2f}, {:.2f}) m".format(p.id, *p.positions[Joint.PELVIS])
                    for p in result.people
                )
                print(f"frame {result.frame.name}:", "  ".join(places) or "nobody", flush=True)
            yield result
        if not answered:
            raise PopNetError("the node answered none of the frames; its messages above say why")
        print(f"The node answered {answered} of {len(recording)} frames.")

    write(out, printed(), fps)
    say(f"Wrote {out}")


@contextmanager
def _until_interrupted() -> Iterator[None]:
    """Ctrl-C is how these commands end. Launch repeats the terminal's, and `main` repeats one that was lost."""
    with suppress(KeyboardInterrupt):
        try:
            yield
        finally:
            for number in (signal.SIGINT, signal.SIGALRM):
                signal.signal(number, signal.SIG_IGN)


def _ros_arguments(context: Context) -> list[str]:
    if context.args and context.args[0] != "--ros-args":
        raise PopNetError(
            f"unknown argument {context.args[0]}; parameters go after --ros-args, as in: --ros-args -p model:=depth"
        )
    return context.args
