import os
import shutil
import subprocess
import sys

import pytest

from pop_net_ros.core.scratch import PACKAGE_FOLDER

PROGRAM = """
import pop_net_ros.api
from pop_net_ros.ros.context import ros_context
with ros_context([]):
    print(pop_net_ros.api.__file__)
"""


@pytest.mark.parametrize("first_line", ["", "import numba"])
def test_an_installation_starts_with_nowhere_to_write_but_a_temporary_folder(tmp_path, first_line):
    package = shutil.copytree(PACKAGE_FOLDER, tmp_path / "pop_net_ros", ignore=shutil.ignore_patterns("__pycache__"))
    # Permissions do not stop root, but a file in the place of a folder does.
    for module in list(package.rglob("__init__.py")):
        (module.parent / "__pycache__").touch()
    (tmp_path / "home").touch()
    chosen_places = ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "ROS_HOME", "ROS_LOG_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in chosen_places}
    environment |= {"HOME": str(tmp_path / "home"), "TMPDIR": str(tmp_path)}

    command = [sys.executable, "-c", first_line + PROGRAM]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert result.stdout.strip() == str(package / "api.py"), result.stderr
    scratch = tmp_path / f"pop_net_ros-{os.getuid()}"
    assert sorted(folder.name for folder in scratch.iterdir()) == ["log", "numba"]
