"""rclpy's message classes, in the form that `io.messages` builds from."""

import array
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np


class _RclpyTypes(dict[str, Callable[..., Any]]):
    """Imports each class, such as "geometry_msgs/Point", when it is first asked for."""

    def __missing__(self, name: str) -> Callable[..., Any]:
        package, kind = name.split("/")
        self[name] = getattr(import_module(f"{package}.msg"), kind)
        return self[name]

    @staticmethod
    def sequence(values: np.ndarray) -> Any:
        # rclpy takes an array.array as it is, and anything else element by element.
        return array.array(values.dtype.char, values.tobytes())


TYPES = _RclpyTypes()


def is_installed(package: str) -> bool:
    """Whether there are Python classes for a package of messages."""
    return find_spec(package) is not None
