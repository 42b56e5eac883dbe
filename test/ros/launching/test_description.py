"""The launch files under `ros2 launch`. PyPI's ROS has none, so these run only with a ROS distribution."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from helpers import DEMO
from rcl_interfaces.srv import GetParameters

from pop_net_ros.core.resources import shipped
from pop_net_ros.msg import Person3DArray
from pop_net_ros.ros.conventions import PROFILE_VARIABLES, fast_dds_version

pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="`ros2 launch` is not installed")

# A driver's launch file that only writes down what it was given.
DRIVER = """
import json, os
from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction

def report(context):
    with open(os.environ["REPORTS"] + "/driver.json", "w") as file:
        json.dump({"arguments": dict(context.launch_configurations), "environment": dict(os.environ)}, file)

def generate_launch_description():
    names = ["fps", "depth_mode", "camera_name", "device"]
    declarations = [DeclareLaunchArgument(name, default_value="unset") for name in names]
    return LaunchDescription([*declarations, OpaqueFunction(function=report)])
"""
# A program that only writes down its command line.
PROGRAM = '#!/bin/sh\nprintf "%s\\n" "$@" >"$REPORTS/$(basename "$0").txt"\n'


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Adds a package with one file to what ROS finds."""
    prefix = tmp_path / "prefix"
    index = prefix / "share/ament_index/resource_index/packages"
    index.mkdir(parents=True)
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(prefix), prepend=os.pathsep)
    monkeypatch.setenv("REPORTS", str(tmp_path))

    def install(package, path, text):
        (index / package).touch()
        file = prefix / path
        file.parent.mkdir(parents=True)
        file.write_text(text)
        file.chmod(0o755)

    return install


@contextmanager
def launched(graph, *arguments):
    command = ["ros2", "launch", *map(str, arguments), f"namespace:={graph.get_namespace()}"]
    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGINT)


def refusal(*arguments):
    command = ["ros2", "launch", "pop_net_ros", "kinect.launch.py", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert "process started" not in result.stdout
    return result.stdout + result.stderr


def test_a_recording_gives_people_and_parameters_reach_the_node(graph):
    people = graph.listen(Person3DArray, "people")
    boxes = "exclusion_boxes:=[9, 9, 9, 10, 10, 10.5]"
    arguments = [f"bag:={DEMO}", "min_confidence:=0.6", "use_sim_time:=true", "tf_prefix:=1.50", boxes]
    with launched(graph, "pop_net_ros", "kinect.launch.py", *arguments):
        graph.wait(lambda: people and people[-1].people)
        names = ["min_confidence", "use_sim_time", "tf_prefix", "exclusion_boxes"]
        values = graph.call(GetParameters, "pose_node/get_parameters", names=names).values
    assert values[0].double_value == 0.6
    assert values[1].bool_value
    assert values[2].string_value == "1.50"
    assert list(values[3].double_array_value) == [9, 9, 9, 10, 10, 10.5]


def test_the_driver_gets_its_arguments_and_none_of_ours(graph, install, tmp_path):
    install("orbbec_camera", "share/orbbec_camera/launch/femto_bolt.launch.py", DRIVER)
    arguments = ["fps:=15", "camera_name:=left", "mode:=depth", "device:=cpu"]
    with launched(graph, "pop_net_ros", "femto.launch.py", *arguments):
        graph.wait(lambda: graph.count_subscribers(f"{graph.get_namespace()}/left/depth/image_raw"))
    report = json.loads((tmp_path / "driver.json").read_text())
    expected = {"fps": "15", "camera_name": "left", "device": "unset", "ros_namespace": graph.get_namespace()}
    assert expected.items() <= report["arguments"].items()
    assert not {"mode", "namespace", "params", "rviz"} & report["arguments"].keys()
    assert report["environment"][PROFILE_VARIABLES[fast_dds_version()]].endswith("fastdds.xml")


def test_rviz_and_the_avatar_follow_the_namespace(graph, install, tmp_path):
    for package in ("rviz2", "robot_state_publisher"):
        install(package, f"lib/{package}/{package}", PROGRAM)
    with launched(graph, "pop_net_ros", "kinect.launch.py", "driver:=false", "rviz:=true", "avatar:=true"):
        graph.wait_for_status(DiagnosticStatus.ERROR, "nothing publishes")
    rviz = (tmp_path / "rviz2.txt").read_text().splitlines()
    assert rviz[rviz.index("-f") + 1] == "depth_camera_link"
    assert f"__ns:={graph.get_namespace()}" in rviz

    publisher = (tmp_path / "robot_state_publisher.txt").read_text().splitlines()
    parameter_file = Path(publisher[publisher.index("--params-file") + 1])
    (section,) = yaml.safe_load(parameter_file.read_text()).values()
    robot = ElementTree.fromstring(section["ros__parameters"]["robot_description"])
    assert robot.find("link").get("name") == f"{graph.get_namespace()[1:]}/avatar_pelvis"


def test_a_parent_launch_file_may_have_arguments_of_its_own(graph, tmp_path, capfd):
    parent = tmp_path / "robot.launch.xml"
    parent.write_text(f'<launch><include file="{shipped("launch", "kinect.launch.py")}"/></launch>')
    with launched(graph, parent, "driver:=false", "map:=hall"):
        graph.wait_for_status(DiagnosticStatus.ERROR, "nothing publishes")
    assert "does not use these arguments: map" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("min_confidance:=0.6", "did you mean min_confidence"),
        ("min_confidence:=6", "min_confidence"),
        ("fps:=15", "the driver is not being started"),
        ("params:=nowhere.yaml", "nowhere.yaml"),
        ("bag:=nowhere", "no such recording"),
    ],
)
def test_a_bad_argument_is_named_before_anything_starts(argument, cause):
    assert cause in refusal("driver:=false", argument)


@pytest.mark.skipif(bool(shutil.which("rviz2")), reason="rviz2 is installed")
def test_a_missing_rviz_is_named_before_anything_starts():
    assert "needs rviz2" in refusal("driver:=false", "rviz:=true")


def test_what_the_driver_lacks_is_named_before_anything_starts(install):
    install("azure_kinect_ros_driver", "share/azure_kinect_ros_driver/launch/driver.launch.py", "import absent_xacro")
    assert "the driver needs absent_xacro" in refusal()
