"""Writes ROS 2 bags in MCAP."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import numpy as np
from rosbags.interfaces import Connection, Qos, QosDurability, QosHistory, QosLiveliness, QosReliability, QosTime
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.files import creating, replacing
from pop_net_ros.io.bags.typestore import TYPES, typestore
from pop_net_ros.io.messages.people import label_message
from pop_net_ros.io.messages.sensors import camera_message, image_message
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import LATEST_STAMP, Frame
from pop_net_ros.sensors.transforms import Link

_METADATA_VERSION: Final = 8  # the oldest that rosbags writes
_NEVER = QosTime(0, 0)
_LATCHED = Qos(
    history=QosHistory.KEEP_LAST,
    depth=100,
    reliability=QosReliability.RELIABLE,
    durability=QosDurability.TRANSIENT_LOCAL,
    deadline=_NEVER,
    lifespan=_NEVER,
    liveliness=QosLiveliness.AUTOMATIC,
    liveliness_lease_duration=_NEVER,
    avoid_ros_namespace_conventions=False,
)


class BagWriter:
    """An open bag, as `writing_bag` gives it."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._connections: dict[str, Connection] = {}

    def write(self, topic: str, stamp_ns: int, message: Any) -> None:
        """Add a message that was made of `TYPES`.

        Raises:
            RecordingError: If ROS cannot hold the stamp.
        """
        if not 0 <= stamp_ns < LATEST_STAMP * 10**9:
            raise RecordingError(f"a bag cannot hold the stamp {stamp_ns / 1e9:g} s; stamps are seconds from 0 on")
        msgtype = message.__msgtype__
        if topic not in self._connections:
            offered = [_LATCHED] if topic == "/tf_static" else []
            self._connections[topic] = self._writer.add_connection(
                topic, msgtype, typestore=typestore(), offered_qos_profiles=offered
            )
        self._writer.write(self._connections[topic], stamp_ns, typestore().serialize_cdr(message, msgtype))


@contextmanager
def writing_bag(path: Path) -> Iterator[BagWriter]:
    """Write a bare `.mcap` file or, under any other name, a bag folder. It appears only once it is whole."""
    is_bare = path.suffix.lower() == ".mcap"
    appearing = replacing(path) if is_bare else creating(path)
    # rosbags writes only folders, and insists on making them itself.
    with appearing as target, tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        folder = Path(scratch, path.stem or "bag")
        writer = Writer(folder, version=_METADATA_VERSION, storage_plugin=StoragePlugin.MCAP)
        writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        with writer:
            yield BagWriter(writer)
        if is_bare:
            next(folder.glob("*.mcap")).replace(target)
        else:
            for file in folder.iterdir():
                file.replace(target / file.name)


def write_bag(path: Path, frames: Iterable[Frame]) -> None:
    """Write frames under the Kinect driver's topic names, with their labels on `/labels`."""
    with writing_bag(path) as bag:
        static_links: dict[str, Link] = {}  # by child frame
        for frame in frames:
            stamp = frame.stamp_ns
            if frame.depth is not None:
                _write_image(bag, "/depth", stamp, frame.frame_id, frame.camera, frame.depth)
            if frame.color:
                _write_image(bag, "/rgb", stamp, frame.color_frame_id, frame.color.camera, frame.color.load())
            if frame.label:
                bag.write("/labels", stamp, label_message(TYPES, header(TYPES, stamp, frame.frame_id), frame.label))
            links = frame.links_with_color
            static = {link.child: link for link in links if link.stamp is None}
            if not static.items() <= static_links.items():
                static_links |= static
                bag.write("/tf_static", stamp, tf_message(TYPES, static_links.values()))
            if moving := [link for link in links if link.stamp is not None]:
                bag.write("/tf", stamp, tf_message(TYPES, moving))


def _write_image(bag: BagWriter, stream: str, stamp_ns: int, frame_id: str, camera: Camera, image: np.ndarray) -> None:
    stamped = header(TYPES, stamp_ns, frame_id)
    bag.write(f"{stream}/camera_info", stamp_ns, camera_message(TYPES, stamped, camera))
    bag.write(f"{stream}/image_raw", stamp_ns, image_message(TYPES, stamped, image))
