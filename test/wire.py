"""Depth in the forms that drivers and image_transport send it."""

import json
import struct
from itertools import groupby, zip_longest

import cv2
import numpy as np

from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.types import header

HEADER = header(TYPES, 0, "camera")


def raw(pixels, encoding, *, padding=0, big=False, stamped=HEADER):
    """A sensor_msgs/Image, with `padding` spare bytes after each row."""
    ordered = pixels.astype(pixels.dtype.newbyteorder(">" if big else "<"))
    rows = ordered.reshape(len(pixels), -1).view(np.uint8)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=0xAB)
    size = {"height": len(rows), "width": pixels.shape[1], "step": rows.shape[1]}
    return TYPES["sensor_msgs/Image"](
        header=stamped, encoding=encoding, is_bigendian=int(big), data=rows.ravel(), **size
    )


def compressed(form, payload, *, quantisation=(0, 0), prefix=True, stamped=HEADER):
    """A sensor_msgs/CompressedImage. `prefix` adds the header of compressedDepth."""
    data = struct.pack("<iff", 0, *quantisation) + payload if prefix else payload
    return TYPES["sensor_msgs/CompressedImage"](header=stamped, format=form, data=np.frombuffer(data, np.uint8))


def png(pixels):
    return cv2.imencode(".png", pixels)[1].tobytes()


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels)[1].tobytes()


def metres(depth, hole):
    return np.where(depth > 0, depth / 1000, hole).astype(np.float32)


def rvl(depth):
    nibbles = [nibble for number in _rvl_numbers(depth.ravel().tolist()) for nibble in _nibbles(number)]
    nibbles += [0] * (-len(nibbles) % 8)
    words = np.reshape(nibbles, (-1, 8)) @ 16 ** np.arange(7, -1, -1)
    rows, columns = depth.shape
    return struct.pack("<II", columns, rows) + words.astype("<u4").tobytes()


def _rvl_numbers(values):
    runs = [list(run) for _, run in groupby(values, bool)]
    if values[0]:
        runs.insert(0, [])  # holes come first, even if there are none
    previous = 0
    for holes, readings in zip_longest(runs[::2], runs[1::2], fillvalue=[]):
        yield len(holes)
        yield len(readings)
        for reading in readings:
            step = reading - previous
            yield 2 * step if step >= 0 else -2 * step - 1
            previous = reading


def _nibbles(number):
    while number > 7:
        yield number & 7 | 8
        number >>= 3
    yield number


def kinect_json():
    """A factory calibration in the Kinect SDK's form. Each focal length is half its sensor's width."""

    def sensor(purpose, width, height, x):
        lens = [0.01, 0.002, 0.003, 0.004, 0.005, 0.006, 0, 0, 0.0002, 0.0001]
        return {
            "Purpose": f"CALIBRATION_CameraPurpose{purpose}",
            "Intrinsics": {"ModelParameters": [0.5, 0.5, 0.5, 0.5 * width / height, *lens]},
            "Rt": {"Rotation": np.eye(3).ravel().tolist(), "Translation": [x, 0, 0]},
            "SensorWidth": width,
            "SensorHeight": height,
        }

    cameras = [sensor("Depth", 1024, 1024, 0), sensor("PhotoVideo", 4096, 3072, -0.032)]
    return json.dumps({"CalibrationInformation": {"Cameras": cameras}})


LOSSLESS = {
    "16UC1": lambda depth, **k: raw(depth, "16UC1", **k),
    "mono16 padded": lambda depth, **k: raw(depth, "mono16", padding=7, **k),
    "16UC1 big-endian": lambda depth, **k: raw(depth, "16UC1", big=True, **k),
    "32FC1 NaN": lambda depth, **k: raw(metres(depth, np.nan), "32FC1", **k),
    "32FC1 infinite big-endian": lambda depth, **k: raw(metres(depth, np.inf), "32FC1", big=True, padding=8, **k),
    "32FC1 zero": lambda depth, **k: raw(metres(depth, 0), "32FC1", **k),
    "PNG": lambda depth, **k: compressed("16UC1; compressedDepth png", png(depth), **k),
    "PNG unnamed": lambda depth, **k: compressed("16UC1; compressedDepth", png(depth), **k),
    "RVL": lambda depth, **k: compressed("16UC1; compressedDepth rvl", rvl(depth), **k),
}
