"""The pip route: runs the same CMake project that colcon does, and packs what it installs.

Where PyPI has no build of ROS, the package installs without its messages. All but the node and its tools then work.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from packaging.markers import Marker
from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
HAS_ROS_WHEELS = Marker("python_version < '3.15' and sys_platform == 'linux' and platform_machine == 'x86_64'")
CMAKE_PROJECTS = {"pop_net_ros": ROOT, "tf2_msgs": ROOT / "cmake" / "tf2_msgs"}
GENERATED_FILES = ("*.so", "msg/*.py", "srv/*.py")  # what rosidl adds to a project's Python package
FOLDERS_NEEDED_WITHOUT_ROS = ("config", "demo", "models", "msg")


class BuildInterfaces(build_ext):
    """Generates the messages with rosidl, and collects the data files."""

    def run(self) -> None:
        """Build into a staging prefix, then sort its files into the wheel."""
        prefix = Path(self.build_temp).resolve() / "prefix"
        shutil.rmtree(prefix, ignore_errors=True)
        if HAS_ROS_WHEELS.evaluate():
            for name, source in CMAKE_PROJECTS.items():
                _cmake_install(source, prefix)
                self._take_generated_modules(name, prefix)
        else:
            for folder in FOLDERS_NEEDED_WITHOUT_ROS:
                shutil.copytree(ROOT / folder, prefix / "share" / "pop_net_ros" / folder)

        for file in _files(prefix, ("lib/*.so", "lib/pop_net_ros/*", "share/**/*")):
            folder = file.parent.relative_to(prefix)
            self.distribution.data_files.append((str(folder), [str(file)]))

    def get_outputs(self) -> list[str]:
        """There is no extension module of the usual kind."""
        return []

    def get_output_mapping(self) -> dict[str, str]:
        """There is no extension module of the usual kind."""
        return {}

    def _take_generated_modules(self, name: str, prefix: Path) -> None:
        """Copy a project's generated modules into the wheel or, for an editable install, into the source tree."""
        (built,) = prefix.glob(f"lib/python*/*-packages/{name}")
        package = (ROOT if self.editable_mode else Path(self.build_lib)) / name
        # The old files may be another distribution's, and a running node may have them mapped: never write into them.
        for old in _files(package, GENERATED_FILES):
            old.unlink()
        for file in _files(built, ("__init__.py", *GENERATED_FILES)):
            target = package / file.relative_to(built)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)


class DistributionWithData(Distribution):
    """An editable install asks `has_data`, which setuptools does not define, before it installs data files."""

    has_data = Distribution.has_data_files


def _files(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern) if path.is_file()]


def _cmake_install(source: Path, prefix: Path) -> None:
    site_packages = Path(find_spec("ament_package").origin).parents[1]
    ros_prefix = str(site_packages.parents[2])  # above lib/python3.x/site-packages
    environment = os.environ | {"AMENT_PREFIX_PATH": ros_prefix, "CMAKE_PREFIX_PATH": ros_prefix}
    options = [
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        f"-DPython3_EXECUTABLE={sys.executable}",
        "-DBUILD_TESTING=OFF",
        "-DPOP_NET_VENV=../..",  # the programs land in the venv's own lib/pop_net_ros
    ]
    with tempfile.TemporaryDirectory() as build:
        configure = ["cmake", "-S", str(source), "-B", build, *options]
        install = ["cmake", "--build", build, "--parallel", str(os.cpu_count()), "--target", "install"]
        subprocess.run(configure, env=environment, check=True)
        subprocess.run(install, env=environment, check=True)


def _requirements(file: str) -> list[str]:
    lines = (ROOT / file).read_text().splitlines()
    without_comments = [line.partition("#")[0].strip() for line in lines]
    return [line for line in without_comments if line]


def _with_ros_wheels(file: str) -> list[str]:
    return [f"{requirement}; {HAS_ROS_WHEELS}" for requirement in _requirements(file)]


setup(
    setup_requires=_with_ros_wheels("requirements-build.txt"),
    install_requires=_requirements("requirements.txt") + _with_ros_wheels("requirements-ros.txt"),
    ext_modules=[Extension("pop_net_ros.interfaces", sources=[])],
    distclass=DistributionWithData,
    cmdclass={"build_ext": BuildInterfaces},
    data_files=[("share/pop_net_ros", ["package.xml"])],
)
