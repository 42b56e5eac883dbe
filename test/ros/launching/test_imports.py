"""`ros2 launch` runs under the system's Python, which has nothing from pip."""

import ast
import sys

import pytest

from pop_net_ros.core.resources import shipped
from pop_net_ros.core.scratch import PACKAGE_FOLDER

ROS_PACKAGES = {"ament_index_python", "launch", "launch_ros"}


def imported_names(file):
    """Every dotted name that a file imports. In `from a import b`, b may be a module."""
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def files_run_by(name):
    """The files of ours that importing a dotted name runs: each package on the way, and the module."""
    path = PACKAGE_FOLDER.parent
    for part in name.split("."):
        path /= part
        yield from (file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file())


def outside_packages(file, seen):
    """The other packages that a file imports, itself or through our modules."""
    packages = set()
    for name in imported_names(file):
        package = name.partition(".")[0]
        if package != "pop_net_ros":
            packages.add(package)
            continue
        for ours in set(files_run_by(name)) - seen:
            seen.add(ours)
            packages |= outside_packages(ours, seen)
    return packages


@pytest.mark.parametrize("file", sorted(shipped("launch").glob("*.launch.py")), ids=lambda file: file.name)
def test_a_launch_file_imports_only_ros_and_the_standard_library(file):
    assert outside_packages(file, seen=set()) - sys.stdlib_module_names == ROS_PACKAGES
