"""Lets a read-only installation start.

numba refuses to import a cached function unless it can write beside the source or under the home folder. Importing
this module before any such function gives numba a third place where it has neither.
"""

import os
import sys
import tempfile
from functools import cache
from pathlib import Path

from pop_net_ros.core.errors import PopNetError

PACKAGE_FOLDER = Path(__file__).parents[1]


def can_write(folder: Path) -> bool:
    """Whether files can be made in a folder, which need not exist yet."""
    folder = folder.absolute()
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: PTH110 (never raises)
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


@cache
def scratch_folder() -> Path:
    """A folder for this user alone, which lasts until the machine restarts.

    Raises:
        PopNetError: No temporary folder can be written.
    """
    # A container with a read-only root has no /tmp to write to, but it has /dev/shm.
    for parent in (os.environ.get("TMPDIR") or "/tmp", "/dev/shm"):
        if can_write(Path(parent)):
            return _private_folder(Path(parent))
    raise PopNetError("no folder can be written: set TMPDIR to one that can")


def _private_folder(parent: Path) -> Path:
    folder = parent / f"pop_net_ros-{os.getuid()}"
    if not os.path.lexists(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    open_to_others = status.st_mode & 0o077
    if status.st_uid != os.getuid() or open_to_others:  # numba runs what it finds in its cache
        return Path(tempfile.mkdtemp(prefix="pop_net_ros-", dir=parent))
    return folder


def _numba_has_a_cache() -> bool:
    """Whether one of the places that numba tries by itself can be written."""
    user_caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    places = [PACKAGE_FOLDER / "core" / "__pycache__", Path(user_caches, "numba")]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        places.append(Path(chosen))
    return any(can_write(place) for place in places)


if not _numba_has_a_cache():
    os.environ["NUMBA_CACHE_DIR"] = str(scratch_folder() / "numba")
    if "numba" in sys.modules:  # it read the variable when it was imported
        sys.modules["numba"].config.reload_config()
