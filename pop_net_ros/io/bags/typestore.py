"""Message types for bags: the standard ones, and ours from their `.msg` files."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from pop_net_ros.core.resources import shipped

_NUMPY_NAMES = {"byte": "uint8", "char": "uint8"}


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
    """rosbags' message classes, given the defaults that rclpy's have."""

    def __missing__(self, name: str) -> Callable[..., Any]:
        full_name = name if "/msg/" in name else name.replace("/", "/msg/")
        defaults = {field: self._default(*kind) for field, kind in typestore().fielddefs[full_name][1]}
        if full_name == "geometry_msgs/msg/Quaternion":
            defaults["w"] = 1.0
        return self.setdefault(name, partial(typestore().types[full_name], **defaults))

    @staticmethod
    def sequence(values: np.ndarray) -> np.ndarray:
        """rosbags takes arrays as they are."""
        return values

    def _default(self, node: Nodetype, detail: Any) -> Any:
        if node == Nodetype.NAME:
            return self[detail]()
        if node == Nodetype.BASE:
            return {"string": "", "bool": False}.get(detail[0], 0)
        (item_node, item), length = detail[0], detail[1] if node == Nodetype.ARRAY else 0
        if item_node == Nodetype.BASE and item[0] != "string":
            return np.zeros(length, _NUMPY_NAMES.get(item[0], item[0]))
        return [self._default(item_node, item) for _ in range(length)]


TYPES = BagTypes()
