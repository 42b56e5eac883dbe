"""TFMessage."""

from collections.abc import Iterable
from typing import Any

from pop_net_ros.io.messages.types import MessageTypes, frame_of, from_xyz, header, stamp_ns, xyz
from pop_net_ros.sensors.transforms import Link


def read_links(message: Any, *, static: bool) -> list[Link]:
    """The samples in a TFMessage."""
    return [
        Link(
            frame_of(entry),
            entry.child_frame_id.lstrip("/"),
            None if static else stamp_ns(entry) / 1e9,
            xyz(entry.transform.translation),
            (*xyz(entry.transform.rotation), entry.transform.rotation.w),
        )
        for entry in message.transforms
    ]


def stamped_transform(types: MessageTypes, header: Any, child: str, translation: Any, quaternion: Any) -> Any:
    """A TransformStamped."""
    transform = types["geometry_msgs/Transform"](
        translation=from_xyz(types, "Vector3", translation), rotation=from_xyz(types, "Quaternion", quaternion)
    )
    return types["geometry_msgs/TransformStamped"](header=header, child_frame_id=child, transform=transform)


def tf_message(types: MessageTypes, links: Iterable[Link]) -> Any:
    """A TFMessage."""
    return types["tf2_msgs/TFMessage"](
        transforms=[
            stamped_transform(types, header(types, round((stamp or 0) * 1e9), parent), child, translation, quaternion)
            for parent, child, stamp, translation, quaternion in links
        ]
    )
