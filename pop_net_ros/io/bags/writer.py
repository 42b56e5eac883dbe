"""Writes ROS 2 bags in MCAP."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rosbags.interfaces import Qos, QosDurability, QosHistory, QosLiveliness, QosReliability, QosTime
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from pop_net_ros.core.files import creating, replacing
from pop_net_ros.io.bags.typestore import TYPES, typestore
from pop_net_ros.io.messages.people import label_message
from pop_net_ros.io.messages.sensors import camera_message, image_message
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.sensors.frames import Frame
from pop_net_ros.sensors.transforms import Link

Write = Callable[[str, int, Any], None]  # topic, nanoseconds, message
_NEVER = QosTime(0, 0)
_LATCHED = Qos(
    QosHistory.KEEP_LAST,
    100,
    QosReliability.RELIABLE,
    QosDurability.TRANSIENT_LOCAL,
    _NEVER,
    _NEVER,
    QosLiveliness.AUTOMATIC,
    _NEVER,
    False,
)


@contextmanager
def writing_bag(path: Path) -> Iterator[Write]:
    """Write a bare `.mcap` file or, under any other name, a bag folder. It appears only once it is whole."""
    bare = path.suffix.lower() == ".mcap"
    with (replacing if bare else creating)(path) as target, tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        writer = Writer(Path(scratch, path.stem or "bag"), version=8, storage_plugin=StoragePlugin.MCAP)
        writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        connections: dict[str, Any] = {}

        def write(topic: str, time: int, message: Any) -> None:
            kind = message.__msgtype__
            if topic not in connections:
                offered = [_LATCHED] if topic == "/tf_static" else []
                connections[topic] = writer.add_connection(
                    topic, kind, typestore=typestore(), offered_qos_profiles=offered
                )
            writer.write(connections[topic], time, typestore().serialize_cdr(message, kind))

        with writer:
            yield write
        for file in writer.path.glob("*.mcap" if bare else "*"):
            file.replace(target if bare else target / file.name)


def write_bag(path: Path, frames: Iterable[Frame]) -> None:
    """Frames under the Kinect driver's topic names, with their labels on `/labels`."""
    with writing_bag(path) as write:
        static: dict[str, Link] = {}
        for frame in frames:
            time, stamped, links = frame.stamp_ns, header(TYPES, frame.stamp_ns, frame.frame_id), frame.links_with_color
            if frame.depth is not None:
                write("/depth/camera_info", time, camera_message(TYPES, stamped, frame.camera))
                write("/depth/image_raw", time, image_message(TYPES, stamped, frame.depth))
            if frame.color:
                color_header = header(TYPES, time, frame.color_frame_id)
                write("/rgb/camera_info", time, camera_message(TYPES, color_header, frame.color.camera))
                write("/rgb/image_raw", time, image_message(TYPES, color_header, frame.color.load()))
            if frame.label:
                write("/labels", time, label_message(TYPES, stamped, frame.label))
            if fixed := {link.child: link for link in links if link.stamp is None and static.get(link.child) != link}:
                static |= fixed
                write("/tf_static", time, tf_message(TYPES, static.values()))
            if moving := [link for link in links if link.stamp is not None]:
                write("/tf", time, tf_message(TYPES, moving))
