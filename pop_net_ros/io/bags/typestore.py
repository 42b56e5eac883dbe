"""Message types for bags: the standard ones, and ours from their `.msg` files."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from pop_net_ros.core.resources import shipped

_NUMPY_NAMES = {"byte": "uint8", "char": "uint8"}  # the other base types have NumPy's names
_EMPTY_VALUES = {"string": "", "bool": False}  # the other base types are numbers


@cache
def typestore(*, ros1: bool = False) -> Typestore:
    """The types that we read have not changed since Humble, so bags need not carry their definitions."""
    store = get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_JAZZY)
    definitions = {f"pop_net_ros/msg/{file.stem}": file.read_text() for file in shipped("msg").glob("*.msg")}
    definitions["tf2_msgs/msg/TFMessage"] = "geometry_msgs/TransformStamped[] transforms"
    for name, text in definitions.items():
        store.register(get_types_from_msg(text, name))
    return store


class BagTypes(dict[str, Callable[..., Any]]):
    """rosbags' message classes by name, such as "geometry_msgs/Point", given the defaults that rclpy's have."""

    def __missing__(self, name: str) -> Callable[..., Any]:
        full_name = name if "/msg/" in name else name.replace("/", "/msg/")
        _, fields = typestore().fielddefs[full_name]
        defaults = {field: self._default(kind, detail) for field, (kind, detail) in fields}
        if full_name == "geometry_msgs/msg/Quaternion":
            defaults["w"] = 1.0
        self[name] = partial(typestore().types[full_name], **defaults)
        return self[name]

    @staticmethod
    def sequence(values: np.ndarray) -> np.ndarray:
        """rosbags takes arrays as they are."""
        return values

    def _default(self, kind: Nodetype, detail: Any) -> Any:
        """The empty value of a field: a message, a base type, or an array or a sequence of either."""
        if kind == Nodetype.NAME:
            return self[detail]()
        if kind == Nodetype.BASE:
            base_type, _ = detail
            return _EMPTY_VALUES.get(base_type, 0)
        (item_kind, item_detail), bound = detail
        length = bound if kind == Nodetype.ARRAY else 0
        if item_kind == Nodetype.BASE:
            base_type, _ = item_detail
            if base_type != "string":
                return np.zeros(length, _NUMPY_NAMES.get(base_type, base_type))
        return [self._default(item_kind, item_detail) for _ in range(length)]


TYPES = BagTypes()
