"""rclpy's message classes, by name."""

import array
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np


class _RclpyTypes(dict[str, Callable[..., Any]]):
    def __missing__(self, name: str) -> Callable[..., Any]:
        package, kind = name.split("/")
        return self.setdefault(name, getattr(import_module(f"{package}.msg"), kind))

    @staticmethod
    def sequence(values: np.ndarray) -> Any:
        # rclpy takes an array.array as it is, and anything else element by element.
        return array.array(values.dtype.char, values.tobytes())


TYPES = _RclpyTypes()
