"""Plays a recording into the real node, and gathers what comes back."""

from collections.abc import Iterable, Iterator
from functools import partial

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.types import frame_of, stamp_ns
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.tools.private_node import private_node
from pop_net_ros.sensors.frames import Frame, Result

_USUAL_WAIT = 0.5  # seconds; enough for an answer, also one that first waits for colour or for a transform
_DELIVERY = 0.1  # seconds from the node's publishing to our receiving
# DDS takes seconds to connect the two, which the node need not call a fault.
_NODE_ARGUMENTS = ("-p", "source_timeout:=10.0")


def round_trip(frames: Iterable[Frame], streams: Mode) -> Iterator[Result]:
    """Each frame with the node's answer, if it gave one. A busy machine takes longer, but gives the same people.

    Raises:
        PopNetError: The node did not start, or stopped.
    """
    answers: dict[int, Person3DArray] = {}

    def keep(answer: Person3DArray) -> None:
        answers[stamp_ns(answer)] = answer

    with private_node(streams, keep, *_NODE_ARGUMENTS) as node:
        for frame, stamp in node.player.play(frames, keep_intervals=True):
            answered = partial(answers.get, stamp)
            if not spin_until(node.player, answered, _USUAL_WAIT):
                # Either the frame is unusable and gets no answer, or the node is short of CPU.
                node.wait_until_idle()
                spin_until(node.player, answered, _DELIVERY)
            answer = answers.pop(stamp, None)
            yield Result(frame, _observation(answer) if answer else None)
        return
    raise KeyboardInterrupt  # the context ended quietly, and half a video must not be kept


def _observation(answer: Person3DArray) -> Observation:
    return Observation(read_people(answer), answer.depth_coverage, frame_of(answer), mode=Mode(answer.mode))
