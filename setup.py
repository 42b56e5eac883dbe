"""The pip route: runs the same CMake project that colcon does, and packs what it installs."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
PROJECTS = {"pop_net_ros": ROOT, "tf2_msgs": ROOT / "cmake" / "tf2_msgs"}
GENERATED = ("__init__.py", "*.so", "msg/*.py", "srv/*.py")


class BuildInterfaces(build_ext):
    """Generates the messages with rosidl."""

    def run(self) -> None:
        """Build into a staging prefix, then sort its files into the wheel."""
        prefix = Path(self.build_temp).resolve() / "prefix"
        shutil.rmtree(prefix, ignore_errors=True)
        for source in PROJECTS.values():
            _cmake_install(source, prefix)

        (site,) = prefix.glob("lib/python*/*-packages")
        for name in PROJECTS:
            for file in (file for pattern in GENERATED for file in (site / name).glob(pattern)):
                target = (ROOT if self.editable_mode else Path(self.build_lib)) / file.relative_to(site)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.unlink(missing_ok=True)  # a running node may have the old one mapped
                shutil.copy(file, target)

        data = [*prefix.glob("lib/*.so"), *prefix.glob("lib/pop_net_ros/*"), *prefix.glob("share/**/*")]
        self.distribution.data_files += [
            (str(file.parent.relative_to(prefix)), [str(file)]) for file in data if file.is_file()
        ]

    def get_outputs(self) -> list[str]:
        """There is no extension module of the usual kind."""
        return []

    def get_output_mapping(self) -> dict[str, str]:
        """There is no extension module of the usual kind."""
        return {}


class DistributionWithData(Distribution):
    """An editable install asks `has_data`, which setuptools does not define, before it installs data files."""

    has_data = Distribution.has_data_files


def _cmake_install(source: Path, prefix: Path) -> None:
    ros = str(Path(find_spec("ament_package").origin).parents[4])
    environment = os.environ | {"AMENT_PREFIX_PATH": ros, "CMAKE_PREFIX_PATH": ros}
    options = [f"-DCMAKE_INSTALL_PREFIX={prefix}", f"-DPython3_EXECUTABLE={sys.executable}", "-DBUILD_TESTING=OFF"]
    with tempfile.TemporaryDirectory() as build:
        for arguments in (
            ["-S", str(source), "-B", build, "-DCMAKE_BUILD_TYPE=Release", *options],
            ["--build", build, "--parallel", str(os.cpu_count()), "--target", "install"],
        ):
            subprocess.run(["cmake", *arguments], env=environment, check=True)


setup(
    ext_modules=[Extension("pop_net_ros.interfaces", sources=[])],
    distclass=DistributionWithData,
    cmdclass={"build_ext": BuildInterfaces},
    data_files=[("share/pop_net_ros", ["package.xml"])],
)
