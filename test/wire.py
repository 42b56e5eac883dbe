"""Depth in the forms that drivers and image_transport send it."""

import struct

import cv2
import numpy as np

from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.types import header

HEADER = header(TYPES, 0, "camera")


def raw(pixels, encoding, *, padding=0, big=False, stamped=HEADER):
    rows = pixels.astype(pixels.dtype.newbyteorder(">" if big else "<")).reshape(len(pixels), -1).view(np.uint8)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=0xAB)
    size = {"height": len(rows), "width": pixels.shape[1], "step": rows.shape[1]}
    return TYPES["sensor_msgs/Image"](
        header=stamped, encoding=encoding, is_bigendian=int(big), data=rows.ravel(), **size
    )


def compressed(form, payload, *, quantisation=(0, 0), prefix=True, stamped=HEADER):
    data = (struct.pack("<iff", 0, *quantisation) if prefix else b"") + payload
    return TYPES["sensor_msgs/CompressedImage"](header=stamped, format=form, data=np.frombuffer(data, np.uint8))


def png(pixels):
    return cv2.imencode(".png", pixels)[1].tobytes()


def metres(depth, hole):
    return np.where(depth > 0, depth / 1000, hole).astype(np.float32)


def rvl(depth):
    nibbles, values, index, previous = [], depth.ravel().tolist(), 0, 0

    def number(value):
        while True:
            nibbles.append(value & 7 | (8 if value > 7 else 0))
            if not (value := value >> 3):
                return

    while index < len(values):
        start = index
        while index < len(values) and not values[index]:
            index += 1
        number(index - start)
        start = index
        while index < len(values) and values[index]:
            index += 1
        number(index - start)
        for value in values[start:index]:
            number(2 * (value - previous) if value >= previous else 2 * (previous - value) - 1)
            previous = value
    words = np.reshape(nibbles + [0] * (-len(nibbles) % 8), (-1, 8)) @ 16 ** np.arange(7, -1, -1)
    return struct.pack("<II", *depth.shape[::-1]) + words.astype("<u4").tobytes()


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
