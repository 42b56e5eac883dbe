"""The real node in a process of its own, with a player that only it listens to."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rcl_interfaces.srv import ListParameters

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.scratch import PACKAGE_FOLDER
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.context import ros_context, spin_until
from pop_net_ros.ros.conventions import stay_on_this_machine
from pop_net_ros.ros.tools.player import Player

_PATIENCE = 600  # seconds; the first start ever compiles the decoder
_RETRY_PERIOD = 1.0  # seconds; DDS drops a reply to a client that the node has not discovered yet
_DOMAINS = range(60, 100)  # far from the low ids that robots use
# `python -m` would prefer a source tree in the working folder, which may have no built messages.
_RUN_THIS_COPY = f"import sys; sys.path.insert(0, {str(PACKAGE_FOLDER.parent)!r}); import pop_net_ros.cli.__main__"


class PrivateNode:
    """Our end of the node's topics.

    Attributes:
        player: Publishes the node's input, and receives its output while it is spun.
        process: The node's.
    """

    def __init__(
        self, process: subprocess.Popen[bytes], streams: Mode, on_people: Callable[[Person3DArray], None]
    ) -> None:
        self.process = process
        self.player = Player(streams)
        self.player.create_subscription(Person3DArray, "people", on_people, 10)
        # DDS announces subscriptions in order, so a node that can reply to this client knows of the one above.
        self._client = self.player.create_client(ListParameters, "pose_node/list_parameters")

    def connect(self) -> None:
        """Wait until the node receives our frames and we receive its people.

        Raises:
            PopNetError: The node ended, or does not respond.
        """
        spin_until(self.player, lambda: self._has_ended() or self.player.has_listener(), _PATIENCE)
        if not self.player.has_listener():
            raise PopNetError("the node did not start")
        self.wait_until_idle()

    def wait_until_idle(self) -> None:
        """Wait for the node to answer a request. It has one thread, so it is then done with the frame in hand.

        Raises:
            PopNetError: The node ended, or does not respond.
        """
        for _ in range(round(_PATIENCE / _RETRY_PERIOD)):
            reply = self._client.call_async(ListParameters.Request())
            if spin_until(self.player, reply.done, _RETRY_PERIOD):
                return
            if self._has_ended():
                break
        raise PopNetError("the node has stopped responding")

    def _has_ended(self) -> bool:
        return self.process.poll() is not None


@contextmanager
def private_node(
    streams: Mode, on_people: Callable[[Person3DArray], None], *ros_arguments: str
) -> Iterator[PrivateNode]:
    """Start a node and connect to it. Both ends keep to this machine, and to a namespace of their own.

    Args:
        streams: Those that the player publishes.
        on_people: Gets each of the node's answers.
        ros_arguments: For the node, as they would follow `--ros-args`.
    """
    stay_on_this_machine(_DOMAINS[os.getpid() % len(_DOMAINS)])
    arguments = ["--ros-args", "-r", f"__ns:=/demo_{os.getpid()}", *ros_arguments]
    with subprocess.Popen([sys.executable, "-c", _RUN_THIS_COPY, "node", *arguments]) as process:
        try:
            with ros_context(arguments, sends_frames=True):
                node = PrivateNode(process, streams, on_people)
                node.connect()
                yield node
        finally:
            process.terminate()
