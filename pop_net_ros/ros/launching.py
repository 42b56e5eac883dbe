"""What the cameras' launch files share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ament_index_python.packages import PackageNotFoundError, get_package_share_directory
from launch.actions import (
    DeclareLaunchArgument,
    GroupAction,
    IncludeLaunchDescription,
    LogInfo,
    OpaqueFunction,
    SetEnvironmentVariable,
    Shutdown,
)
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node, PushRosNamespace
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription
from pop_net_ros.core.resources import shipped
from pop_net_ros.io.messages.avatar import urdf
from pop_net_ros.ros.conventions import COLOR, DEPTH, frame_prefix, transport_environment

_PACKAGE = "pop_net_ros"
_PASSED_ON = ("mode", "model", "device", "target_frame")
_SWITCHES_PASSED_ON = ("avatar", "pin_pelvis")
_SWITCH = ["true", "false", "True", "False"]


@dataclass(frozen=True)
class Driver:
    """How to start a camera's driver, and what it calls its topics."""

    package: str
    launch_file: str
    arguments: dict[str, str]
    depth_topic: str
    color_topic: str
    optical_frame: str

    @property
    def remappings(self) -> list[tuple[str, str]]:
        """From our names to the driver's. A calibration is its image's sibling."""
        streams = (DEPTH, self.depth_topic), (COLOR, self.color_topic)
        infos = [(ours.info, f"{theirs.rpartition('/')[0]}/camera_info") for ours, theirs in streams]
        return [(ours.image, theirs) for ours, theirs in streams] + infos


def camera_launch(driver: Driver) -> LaunchDescription:
    """The node, with the driver or a recording to feed it, and RViz on request."""
    return LaunchDescription(
        [
            DeclareLaunchArgument("namespace", default_value="", description="For the node and the driver"),
            DeclareLaunchArgument(
                "params", default_value=str(shipped("config", "pose_node.yaml")), description="Parameter file"
            ),
            *(
                DeclareLaunchArgument(name, default_value="", description="Overrides the parameter")
                for name in _PASSED_ON
            ),
            *(
                DeclareLaunchArgument(name, default_value="", choices=["", *_SWITCH], description="Likewise")
                for name in _SWITCHES_PASSED_ON
            ),
            DeclareLaunchArgument(
                "driver", default_value="true", choices=_SWITCH, description="Start it, if installed"
            ),
            DeclareLaunchArgument(
                "bag", default_value="", description="A recording to play in a loop, in the driver's place"
            ),
            DeclareLaunchArgument("rviz", default_value="false", choices=_SWITCH, description="Show the skeletons"),
            OpaqueFunction(function=_actions, args=[driver]),
        ]
    )


def _actions(context: LaunchContext, driver: Driver) -> list[Any]:
    given = context.launch_configurations
    params = Path(given["params"]).expanduser()
    if not params.is_file():  # launch_ros would only warn, and run on the defaults
        raise FileNotFoundError(f"no parameter file {params}")
    overrides: dict[str, Any] = {
        name: ParameterValue(given[name], value_type=str) for name in _PASSED_ON if given[name]
    }
    overrides |= {name: given[name].lower() == "true" for name in _SWITCHES_PASSED_ON if given[name]}
    remappings = [] if given["bag"] else driver.remappings
    actions = [
        PushRosNamespace(given["namespace"]),
        Node(
            package=_PACKAGE,
            executable="pose_node",
            name="pose_node",
            parameters=[params, overrides],
            remappings=remappings,
            output="screen",
            on_exit=Shutdown(),
        ),
    ]
    if given["bag"]:
        arguments = ["play", "--loop", str(Path(given["bag"]).expanduser())]
        actions.append(
            Node(package=_PACKAGE, executable="pop-net", arguments=arguments, output="screen", on_exit=Shutdown())
        )
    elif given["driver"].lower() == "true":
        actions.append(_driver(driver))
    if overrides.get("avatar"):
        description = {"robot_description": urdf(), "frame_prefix": frame_prefix(given["namespace"])}
        actions.append(
            Node(
                package="robot_state_publisher",
                executable="robot_state_publisher",
                namespace="avatar",
                parameters=[
                    {name: ParameterValue(text, value_type=str) for name, text in description.items()}
                    | {"publish_frequency": 60.0}
                ],
            )
        )
    if given["rviz"].lower() == "true":
        actions.append(
            Node(
                package="rviz2",
                executable="rviz2",
                arguments=["-d", str(shipped("config", "people.rviz")), "-f", driver.optical_frame],
            )
        )
    return [GroupAction(actions)]


def _driver(driver: Driver) -> Any:
    try:
        file = Path(get_package_share_directory(driver.package), "launch", driver.launch_file)
    except PackageNotFoundError:
        return LogInfo(msg=f"{driver.package} is not installed, so something else must publish {driver.depth_topic}")
    source, transport = PythonLaunchDescriptionSource(str(file)), transport_environment(sends_frames=True)
    return GroupAction(
        [
            *(SetEnvironmentVariable(name, value) for name, value in transport.items()),
            IncludeLaunchDescription(source, launch_arguments=driver.arguments.items()),
        ]
    )
