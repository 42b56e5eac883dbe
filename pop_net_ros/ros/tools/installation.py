"""Checks an installation for the faults that keep the node or the launch files from starting.

Any library may be the broken one, so each is imported by the check that needs it.
"""

import os
import platform
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.scratch import PACKAGE_FOLDER, can_write
from pop_net_ros.ros.conventions import HOW_TO_GET_ROS, PROFILE_VARIABLES, fast_dds_version
from pop_net_ros.ros.tools.findings import Finding, Verdict

_ROBOT_REMEDY = "install requirements-robot.txt in the workspace's venv"
_NUMPY_1_DISTRIBUTIONS = ("humble", "iron", "jazzy", "kilted")
_KINECT_DRIVER = "azure_kinect_ros_driver"
_KINECT_NEEDS = ("xacro", "joint_state_publisher", "robot_state_publisher")  # read from its launch file
_DRIVERS = (_KINECT_DRIVER, "orbbec_camera", "realsense2_camera")
_OPTIONAL_PACKAGES = {"rviz2": "rviz:=true", "robot_state_publisher": "avatar:=true"}


def check_python() -> Iterator[Finding]:
    """Which Python this is, and whether its libraries suit one another and ROS."""
    yield Finding(Verdict.OK, f"Python {platform.python_version()} on {platform.machine()}, in {sys.prefix}")
    distribution = os.environ.get("ROS_DISTRO")
    if distribution in _NUMPY_1_DISTRIBUTIONS and _version_of("numpy") >= (2, 0):
        yield Finding(Verdict.FAIL, f"ROS {distribution} was built with NumPy 1, but this is NumPy 2: {_ROBOT_REMEDY}")
    # From 71 on, setuptools prefers the installed packaging to its own, and calls what came with packaging 22.
    if _version_of("setuptools") >= (71, 0) and () < _version_of("packaging") < (22, 0):
        cause = "This setuptools is too new for this packaging, so colcon fails while the venv is active"
        yield Finding(Verdict.FAIL, f"{cause}: {_ROBOT_REMEDY}")
    if not can_write(PACKAGE_FOLDER):
        place = os.environ.get("NUMBA_CACHE_DIR", "the user's cache folder")
        yield Finding(Verdict.NOTE, f"The installation is read-only, so compiled code is kept in {place}")


def check_models(model: str, device: str) -> Finding:
    """Whether the models load and run on a device."""
    try:
        import_module("numba")
    except (ImportError, AttributeError) as error:
        if "coverage" in str(error):
            return Finding(Verdict.FAIL, f"numba does not import beside a coverage older than 7.6.1: {_ROBOT_REMEDY}")
        return Finding(Verdict.FAIL, f"numba does not import: {error}")
    try:
        from pop_net_ros.perception.estimator import PoseEstimator

        estimator = PoseEstimator(model, device=device)
        estimator.warm_up(Mode.RGBD)
    except (PopNetError, ImportError) as error:
        return Finding(Verdict.FAIL, f"The model does not run: {error}")
    return Finding(Verdict.OK, f"The models run: {estimator.device}")


def check_messages() -> Finding:
    """Whether rclpy and our compiled messages load."""
    try:
        import rclpy  # noqa: F401

        from pop_net_ros.msg import Person3DArray

        type(Person3DArray).__import_type_support__()
    except Exception as error:  # rosidl wraps a failed import in an error of its own
        return Finding(Verdict.FAIL, f"ROS or our messages do not load ({error}): {HOW_TO_GET_ROS}")
    return Finding(Verdict.OK, "rclpy and our messages load")


def check_launching() -> Iterator[Finding]:
    """Whether `ros2 launch` can read our launch files, and has the packages that they start."""
    from ament_index_python.packages import get_packages_with_prefixes

    installed = get_packages_with_prefixes() if os.environ.get("AMENT_PREFIX_PATH") else {}
    if "ros2launch" not in installed:
        yield Finding(Verdict.NOTE, "No sourced ROS has `ros2 launch`, so start the node with `pop-net node`")
        return
    yield _read_launch_file()
    if not any(driver in installed for driver in _DRIVERS):
        yield Finding(Verdict.NOTE, f"None of the launch files' drivers is installed: {', '.join(_DRIVERS)}")
    for package in _KINECT_NEEDS:
        if _KINECT_DRIVER in installed and package not in installed:
            yield Finding(Verdict.FAIL, f"The Kinect's driver needs {package}, which is not installed")
    for package, argument in _OPTIONAL_PACKAGES.items():
        if package not in installed:
            yield Finding(Verdict.NOTE, f"{package} is not installed, so {argument} will not work")


def check_transport() -> Iterator[Finding]:
    """Whether a Fast DDS profile of the user's own takes effect."""
    profiles = {name: os.environ[name] for name in PROFILE_VARIABLES.values() if os.environ.get(name)}
    for name, file in profiles.items():
        if not Path(file).is_file():
            yield Finding(Verdict.FAIL, f"{name} names {file}, which does not exist")
    major = fast_dds_version()
    expected = PROFILE_VARIABLES[major]
    if profiles and expected not in profiles:
        yield Finding(Verdict.NOTE, f"Fast DDS {major} takes its profile from {expected}, which is not set")


def _read_launch_file() -> Finding:
    command = ["ros2", "launch", "pop_net_ros", "kinect.launch.py", "--show-args"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        last_line = result.stderr.strip().rpartition("\n")[2]
        return Finding(Verdict.FAIL, f"`ros2 launch` cannot read our launch files: {last_line}")
    return Finding(Verdict.OK, "`ros2 launch` reads our launch files")


def _version_of(library: str) -> tuple[int, ...]:
    """The major and minor version; empty if the library is not installed."""
    try:
        numbers = re.findall(r"\d+", version(library))
    except PackageNotFoundError:
        return ()
    return tuple(int(number) for number in numbers[:2])
