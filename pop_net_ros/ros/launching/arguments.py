"""Sorts launch arguments into the launch file's own, the node's and the driver's."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Any, NamedTuple

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.resources import shipped
from pop_net_ros.ros.node.parameters import Parameters


class Argument(NamedTuple):
    """A launch argument. An empty default means that it is not given."""

    description: str
    default: str = ""


OWN_ARGUMENTS = {
    "namespace": Argument("For the node and the driver"),
    "params": Argument("The node's parameter file", str(shipped("config", "pose_node.yaml"))),
    "driver": Argument("Start the camera's driver, if it is installed", "true"),
    "bag": Argument("A recording to play in a loop, in the driver's place"),
    "rviz": Argument("Show the skeletons", "false"),
    "rviz_frame": Argument("The optical frame that RViz looks along, where it is not the driver's usual one"),
}
NODE_ARGUMENTS = {spec.name: Argument(spec.metadata["text"]) for spec in fields(Parameters)}
NODE_ARGUMENTS["use_sim_time"] = Argument("Take the time from /clock")
ARGUMENTS = OWN_ARGUMENTS | NODE_ARGUMENTS

# What launch and launch_ros keep among the arguments for themselves.
LAUNCH_SETTINGS = {
    "emulate_tty",
    "global_params",
    "launch-prefix",
    "launch-prefix-filter",
    "ros_namespace",
    "ros_remaps",
    "sigkill_timeout",
    "sigterm_timeout",
}
DRIVER_PREFIX = "driver."  # marks an argument as the driver's, where one of ours has the same name

_PARAMETER_TYPES = {spec.name: type(spec.default) for spec in fields(Parameters)} | {"use_sim_time": bool}


def read_switch(name: str, text: str) -> bool:
    """The value of an argument that is true or false.

    Raises:
        PopNetError: It is neither.
    """
    if text.lower() not in ("true", "false"):
        raise PopNetError(f"{name} must be true or false, not '{text}'")
    return text.lower() == "true"


def node_parameters(given: Mapping[str, str]) -> dict[str, Any]:
    """The node's parameters among the arguments, each with the type that the node declares.

    Raises:
        PopNetError: The node would refuse one of them.
    """
    values = {name: _read_parameter(name, given[name]) for name in NODE_ARGUMENTS if given.get(name)}
    checked = Parameters().updated(values)
    return {name: getattr(checked, name, value) for name, value in values.items()}


def driver_arguments(given: Mapping[str, str], declared: Collection[str]) -> dict[str, str]:
    """The arguments that are for the driver, under the names that its launch file has `declared`."""
    chosen = {}
    for name in declared:
        if DRIVER_PREFIX + name in given:
            chosen[name] = given[DRIVER_PREFIX + name]
        elif name in given and name not in ARGUMENTS:
            chosen[name] = given[name]
    return chosen


def unused_arguments(names: Collection[str], declared: Collection[str]) -> list[str]:
    """Those of `names` that nothing takes, each with what may have been meant. `declared` are the driver's."""
    usual = {*ARGUMENTS, *declared}
    known = usual | LAUNCH_SETTINGS | {DRIVER_PREFIX + name for name in declared}
    unused = []
    for name in sorted(set(names) - known):
        similar = get_close_matches(name, usual, n=1, cutoff=0.8)
        unused.append(f"{name} (did you mean {similar[0]}?)" if similar else name)
    return unused


def _read_parameter(name: str, text: str) -> Any:
    if _PARAMETER_TYPES[name] is str:
        return text
    if _PARAMETER_TYPES[name] is bool:
        return read_switch(name, text)
    try:
        value = ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError):
        return text  # `Parameters` refuses it, and names the type that it takes
    if value in ([], ()):
        raise PopNetError(f"ROS cannot pass an empty list: leave {name} out, here and in the parameter file")
    return value
