"""Builds a camera's launch description. Everything is checked before the first process starts."""

import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_prefix, get_package_share_directory, get_packages_with_prefixes
from launch.actions import (
    DeclareLaunchArgument,
    GroupAction,
    IncludeLaunchDescription,
    LogInfo,
    OpaqueFunction,
    SetEnvironmentVariable,
    Shutdown,
    UnsetLaunchConfiguration,
)
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node, PushRosNamespace
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription
from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.resources import shipped
from pop_net_ros.ros.conventions import frame_prefix, transport_environment
from pop_net_ros.ros.launching.arguments import (
    ARGUMENTS,
    LAUNCH_SETTINGS,
    driver_arguments,
    node_parameters,
    read_switch,
    unused_arguments,
)
from pop_net_ros.ros.launching.driver import Driver

_PACKAGE = "pop_net_ros"
_AVATAR_RATE = 60.0  # Hz; robot_state_publisher's default of 20 is below a camera's rate


def camera_launch(driver: Driver) -> LaunchDescription:
    """The node, with the driver or a recording to feed it, and RViz on request."""
    declarations = [
        DeclareLaunchArgument(name, default_value=argument.default, description=argument.description)
        for name, argument in ARGUMENTS.items()
    ]
    # The group keeps our defaults from a launch file that includes this one.
    group = GroupAction(
        [*declarations, OpaqueFunction(function=_enter_namespace), OpaqueFunction(function=_actions, args=[driver])]
    )
    return LaunchDescription([group])


def _enter_namespace(context: LaunchContext) -> list[Any]:
    return [PushRosNamespace(context.launch_configurations["namespace"])]


def _actions(context: LaunchContext, driver: Driver) -> list[Any]:
    """Everything to start. An error raised here ends the launch while there is no process to leave behind."""
    given = context.launch_configurations
    parameters = node_parameters(given)
    clock = {"use_sim_time": parameters["use_sim_time"]} if "use_sim_time" in parameters else {}
    wants_driver = read_switch("driver", given["driver"]) and not given["bag"]
    starts_driver = wants_driver and driver.package in get_packages_with_prefixes()

    driver_source = _driver_source(driver) if starts_driver else None
    declared = _declared_arguments(context, driver_source) if driver_source else list(driver.naming)
    actions = _name_unused_arguments(context, declared, starts_driver=starts_driver)
    for_driver = driver_arguments(given, declared)

    if driver_source:
        actions.append(_include_driver(context, driver_source, driver.arguments | driver.naming | for_driver))
    elif given["bag"]:
        actions.append(_player(_existing(given["bag"], "recording")))
    elif wants_driver:
        topic = driver.fill_in(driver.depth_topic, for_driver)
        actions.append(LogInfo(msg=f"{driver.package} is not installed, so something else must publish {topic}"))

    remappings = [] if given["bag"] else driver.remappings(for_driver)
    actions.append(_pose_node(_existing(given["params"], "parameter file"), parameters, remappings))
    if parameters.get("avatar"):
        prefix = frame_prefix(given["ros_namespace"], parameters.get("tf_prefix", "auto"))
        actions.append(_avatar(prefix, clock))
    if read_switch("rviz", given["rviz"]):
        frame = given["rviz_frame"] or driver.fill_in(driver.optical_frame, for_driver)
        actions.append(_rviz(frame, clock))
    return actions


def _name_unused_arguments(context: LaunchContext, declared: Collection[str], *, starts_driver: bool) -> list[Any]:
    """Refuse an unknown argument. A launch file that includes ours has arguments of its own, so there only say so."""
    if not _is_started_directly(context):
        unused = unused_arguments(context.launch_configurations, declared)
        return [LogInfo(msg=f"{_PACKAGE} does not use these arguments: {', '.join(unused)}")] if unused else []
    typed = [word.partition(":=")[0] for word in context.argv]
    if unused := unused_arguments(typed, declared):
        note = "" if starts_driver else "; the driver is not being started, so its arguments do not count"
        raise PopNetError(f"unknown argument {', '.join(unused)}{note}")
    return []


def _is_started_directly(context: LaunchContext) -> bool:
    """Whether `ros2 launch` was given this package or this file. launch itself does not tell."""
    this_file = Path(context.locals.current_launch_file_path).resolve()
    return any(word == _PACKAGE or Path(word).resolve() == this_file for word in sys.argv if ":=" not in word)


def _driver_source(driver: Driver) -> PythonLaunchDescriptionSource:
    file = Path(get_package_share_directory(driver.package), "launch", driver.launch_file)
    return PythonLaunchDescriptionSource(str(file))


def _declared_arguments(context: LaunchContext, source: PythonLaunchDescriptionSource) -> list[str]:
    """Load the driver's launch file, check that what it needs is installed, and return its arguments' names."""
    try:
        description = source.get_launch_description(context)
    except ModuleNotFoundError as error:
        raise _not_installed(str(error.name), "the driver") from error
    for entity in description.entities:
        if isinstance(entity, Node) and isinstance(entity.node_package, str):
            _require(entity.node_package, "the driver")
    return [argument.name for argument in description.get_launch_arguments()]


def _include_driver(
    context: LaunchContext, source: PythonLaunchDescriptionSource, arguments: dict[str, str]
) -> GroupAction:
    # An included file sees every argument of its parent. `forwarding=False` would hide the namespace from it too.
    hide_ours = [UnsetLaunchConfiguration(name) for name in context.launch_configurations.keys() - LAUNCH_SETTINGS]
    transport = transport_environment(sends_frames=True)
    set_transport = [SetEnvironmentVariable(name, value) for name, value in transport.items()]
    include = IncludeLaunchDescription(source, launch_arguments=arguments.items())
    return GroupAction([*hide_ours, *set_transport, include])


def _player(recording: Path) -> Node:
    return Node(
        package=_PACKAGE,
        executable="pop-net",
        arguments=["play", "--loop", str(recording)],
        output="screen",
        on_exit=Shutdown(),
    )


def _pose_node(file: Path, overrides: dict[str, Any], remappings: list[tuple[str, str]]) -> Node:
    return Node(
        package=_PACKAGE,
        executable="pose_node",
        name="pose_node",
        parameters=[file, _keep_text(overrides)],
        remappings=remappings,
        output="screen",
        on_exit=Shutdown(),
    )


def _avatar(tf_prefix: str, clock: dict[str, bool]) -> Node:
    _require("robot_state_publisher", "avatar:=true")
    # Making the URDF takes NumPy, so it happens in the node's environment.
    program = Path(get_package_prefix(_PACKAGE), "lib", _PACKAGE, "pop-net")
    made = subprocess.run([str(program), "urdf", f"--tf-prefix={tf_prefix}"], capture_output=True, text=True)
    if made.returncode:
        raise PopNetError(f"the avatar could not be made: {made.stderr.strip()}")
    parameters = {"robot_description": made.stdout, "publish_frequency": _AVATAR_RATE, **clock}
    return Node(
        package="robot_state_publisher",
        executable="robot_state_publisher",
        namespace="avatar",
        parameters=[_keep_text(parameters)],
    )


def _rviz(optical_frame: str, clock: dict[str, bool]) -> Node:
    _require("rviz2", "rviz:=true")
    return Node(
        package="rviz2",
        executable="rviz2",
        arguments=["-d", str(shipped("config", "people.rviz")), "-f", optical_frame],
        parameters=[clock],
    )


def _keep_text(parameters: dict[str, Any]) -> dict[str, Any]:
    """launch_ros would read each text as YAML, and so make a number of a frame named `1`."""
    return {
        name: ParameterValue(value, value_type=str) if isinstance(value, str) else value
        for name, value in parameters.items()
    }


def _existing(text: str, kind: str) -> Path:
    """launch_ros would only warn of a missing parameter file, and run on the defaults."""
    path = Path(text).expanduser().absolute()
    if not path.exists():
        raise PopNetError(f"{path}: no such {kind}")
    return path


def _require(package: str, needed_by: str) -> None:
    if package not in get_packages_with_prefixes():
        raise _not_installed(package, needed_by)


def _not_installed(package: str, needed_by: str) -> PopNetError:
    apt_name = f"ros-$ROS_DISTRO-{package.replace('_', '-')}"
    return PopNetError(f"{needed_by} needs {package}, which is not installed: sudo apt install {apt_name}")
