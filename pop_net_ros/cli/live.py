"""Commands that talk ROS."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from xml.etree import ElementTree

from typer import Argument, Context, Option

from pop_net_ros.cli import options
from pop_net_ros.cli.signals import until_interrupted
from pop_net_ros.cli.terminal import say
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.files import refuse_to_overwrite
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.resources import shipped

if TYPE_CHECKING:
    from pop_net_ros.sensors.frames import Result

_DISCOVERY = 5.0  # seconds; DDS announces itself every three
_LINES_A_SECOND = 3  # that the demo prints, in the recording's time


def node(context: Context) -> None:
    """Run the node. It takes --ros-args, as under `ros2 run`."""
    from pop_net_ros.ros.node.lifecycle import run_node

    with until_interrupted():
        run_node(_ros_arguments(context))


def play(
    context: Context,
    source: options.Input,
    rate: Annotated[float, Option(min=0.001, help="Speed, as a multiple of the recording's.")] = 1.0,
    loop: Annotated[bool, Option("--loop", help="Start again at the end.")] = False,
    depth_topic: options.DepthTopic = "",
    color_topic: options.ColorTopic = "",
    camera_info: options.CameraInfo = None,
    depth_unit: options.DepthUnit = None,
) -> None:
    """Publish a recording as the camera's driver would. It takes --ros-args too."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.ros.context import ros_context, spin_until
    from pop_net_ros.ros.tools.player import Player

    arguments = _ros_arguments(context)
    choice = Choice(depth_topic, labels=None, mode=Mode.AUTO, color_topic=color_topic, depth_unit=depth_unit)
    recording = open_recording(source, choice, camera_info)
    for note in recording.notes:
        say(note)
    passes = itertools.repeat(recording) if loop else [recording]
    frames = itertools.chain.from_iterable(passes)
    with until_interrupted(), ros_context(arguments, sends_frames=True):
        player = Player(recording.streams)
        if not spin_until(player, player.has_listener, _DISCOVERY):
            say("Nothing subscribes yet; playing all the same")
        played = sum(1 for _ in player.play(frames, rate))
        player.finish()
        say(f"Played {played} frames")
    for warning in recording.warnings:
        say(f"warning: {warning}")


def demo(
    source: Annotated[Path | None, Argument(metavar="[INPUT]", help="A recording; by default the bundled one.")] = None,
    out: Annotated[Path, Option(help="The video to write.")] = Path("demo.mp4"),
) -> None:
    """Play a recording into the real node over DDS, print the people, and write a video."""
    from pop_net_ros.io.choice import Choice
    from pop_net_ros.io.recording import open_recording
    from pop_net_ros.io.writers.formats import writer_for
    from pop_net_ros.ros.tools.demo import round_trip
    from pop_net_ros.sensors.frames import DEFAULT_FPS

    source = source.expanduser() if source else shipped("demo", "crossing")
    output = writer_for(out)
    refuse_to_overwrite(out, [source])
    recording = open_recording(source, Choice(labels=None, mode=Mode.AUTO))
    fps = recording.fps or DEFAULT_FPS
    results = round_trip(recording, recording.streams)
    output.write(_print_along(results, every=max(1, round(fps / _LINES_A_SECOND))), fps)
    say(f"Wrote {out}")


def urdf(
    tf_prefix: Annotated[str, Option(help="Goes before each link's name, like the node's parameter.")] = "",
) -> None:
    """Print the avatar's robot_description."""
    from pop_net_ros.io.messages import avatar

    # With the prefix in the names, neither robot_state_publisher nor RViz needs to be told of it.
    robot = ElementTree.fromstring(avatar.urdf())
    for tag, attribute in (("link", "name"), ("parent", "link"), ("child", "link")):
        for element in robot.iter(tag):
            element.attrib[attribute] = tf_prefix + element.attrib[attribute]
    print(ElementTree.tostring(robot, "unicode"))


def _print_along(results: Iterable["Result"], every: int) -> Iterator["Result"]:
    """Pass results on, printing the people of one frame in `every`, and a count at the end."""
    played = 0
    answered = 0
    for result in results:
        if result.observation is not None:
            answered += 1
            if played % every == 0:
                print(_describe(result), flush=True)
        played += 1
        yield result
    if not answered:
        raise PopNetError("the node answered none of the frames; its messages above say why")
    print(f"The node answered {answered} of {played} frames.")


def _describe(result: "Result") -> str:
    from pop_net_ros.core.skeleton import Joint

    places = []
    for person in result.people:
        x, y, z = person.positions[Joint.PELVIS]
        places.append(f"#{person.id} at ({x:+.2f}, {y:+.2f}, {z:.2f}) m")
    return f"frame {result.frame.name}: {'  '.join(places) or 'nobody'}"


def _ros_arguments(context: Context) -> list[str]:
    if context.args and context.args[0] != "--ros-args":
        raise PopNetError(
            f"unknown argument {context.args[0]}; parameters go after --ros-args, as in: --ros-args -p model:=depth"
        )
    return context.args
