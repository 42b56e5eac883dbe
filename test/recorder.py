"""Bags as drivers and recorders leave them. A message is a tuple of its topic, its nanosecond and its body."""

import numpy as np
from helpers import frame_of
from rosbags import rosbag1
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from wire import LOSSLESS, raw

from pop_net_ros.io.bags.typestore import TYPES, typestore
from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.io.messages.types import header

START = 1_700_000_000_123_456_789
STEP = 33_333_333
FRAME = frame_of((0, 3))
PICTURE = np.random.default_rng(0).integers(0, 255, (*FRAME.depth.shape, 3)).astype(np.uint8)


def stream(topic, make, indices=range(3), *, frame_id="camera", late=0):
    """A message for each frame, as `make(index, header)` gives it. `late` nanoseconds are added to its stamp."""
    for index in indices:
        time = START + index * STEP
        yield topic, time, make(index, header(TYPES, time + late, frame_id))


def depths(topic="/depth/image_raw", indices=range(3), form="16UC1", **options):
    """Each is as many millimetres farther than `FRAME` as its index."""
    return stream(
        topic, lambda i, stamped: LOSSLESS[form](FRAME.depth + np.uint16(i), stamped=stamped), indices, **options
    )


def pictures(topic="/rgb/image_raw", indices=range(3), pixels=PICTURE, encoding="rgb8", **options):
    return stream(topic, lambda _, stamped: raw(pixels, encoding, stamped=stamped), indices, **options)


def infos(topic="/depth/camera_info", indices=range(3), camera=FRAME.camera, **options):
    return stream(topic, lambda _, stamped: camera_message(TYPES, stamped, camera), indices, **options)


def depth_camera(count=12, first=0):
    indices = range(first, first + count)
    return [*depths(indices=indices), *infos(indices=indices)]


def record(path, *streams, storage="MCAP", compression="NONE", spare=b""):
    """Write a bag. A `.bag` is of ROS 1, and `spare` bytes then follow each of its images."""
    is_ros1 = path.suffix == ".bag"
    if is_ros1:
        writer = rosbag1.Writer(path)
        if compression != "NONE":
            writer.set_compression(rosbag1.Writer.CompressionFormat[compression])
    else:
        writer = Writer(path, version=8, storage_plugin=StoragePlugin[storage])
        writer.set_compression(CompressionMode[compression], CompressionFormat.ZSTD)
    messages = sorted((message for messages in streams for message in messages), key=lambda message: message[1])
    connections = {}
    with writer:
        for topic, time, body in messages:
            msgtype = body.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, msgtype, typestore=typestore(ros1=is_ros1))
            data = typestore().serialize_cdr(body, msgtype)
            if is_ros1:
                data = bytes(typestore().cdr_to_ros1(data, msgtype)) + (spare if msgtype.endswith("/Image") else b"")
            writer.write(connections[topic], time, data)
    return path


def storage_file(bag):
    return bag if bag.is_file() else next(file for file in bag.iterdir() if file.suffix != ".yaml")


def assert_frames(recording, indices):
    """The recording has exactly those of `depths`."""
    frames = list(recording)
    assert len(frames) == len(recording) == len(indices)
    for index, frame in zip(indices, frames, strict=True):
        assert (frame.stamp_ns, frame.camera, frame.frame_id) == (START + index * STEP, FRAME.camera, "camera")
        np.testing.assert_array_equal(frame.depth, FRAME.depth + index)
