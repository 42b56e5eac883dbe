"""tf2_msgs/TFMessage."""

from collections.abc import Iterable, Sequence
from typing import Any

from pop_net_ros.io.messages.types import MessageTypes, frame_of, header, quaternion, stamp_ns, vector, xyz, xyzw
from pop_net_ros.sensors.transforms import Link


def read_links(message: Any, *, static: bool) -> list[Link]:
    """The samples in a TFMessage. Those from /tf_static are `static`, and hold at any time."""
    return [
        Link(
            parent=frame_of(entry),
            child=entry.child_frame_id.lstrip("/"),
            stamp=None if static else stamp_ns(entry) / 1e9,
            translation=xyz(entry.transform.translation),
            quaternion=xyzw(entry.transform.rotation),
        )
        for entry in message.transforms
    ]


def stamped_transform(
    types: MessageTypes, header: Any, child: str, translation: Sequence[float], rotation: Sequence[float]
) -> Any:
    """A TransformStamped: the pose of `child` in the header's frame, as metres and a quaternion (x, y, z, w)."""
    transform = types["geometry_msgs/Transform"](
        translation=vector(types, translation), rotation=quaternion(types, rotation)
    )
    return types["geometry_msgs/TransformStamped"](header=header, child_frame_id=child, transform=transform)


def tf_message(types: MessageTypes, links: Iterable[Link]) -> Any:
    """A TFMessage. A static link is stamped zero."""
    transforms = []
    for link in links:
        stamped = header(types, round((link.stamp or 0) * 1e9), link.parent)
        transforms.append(stamped_transform(types, stamped, link.child, link.translation, link.quaternion))
    return types["tf2_msgs/TFMessage"](transforms=transforms)
