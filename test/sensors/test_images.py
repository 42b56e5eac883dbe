import json
import struct
import subprocess
from contextlib import suppress
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from wire import LOSSLESS, compressed, jpeg, png, raw, rvl

from pop_net_ros.core.errors import SensorError
from pop_net_ros.models.compact.encoding import encode_depth
from pop_net_ros.sensors.color import decode_color
from pop_net_ros.sensors.images import decode_depth, to_millimetres

depths = arrays(
    np.uint16, array_shapes(min_dims=2, max_dims=2, max_side=12), elements=st.just(0) | st.integers(0, 65535)
)
DEPTH = np.random.default_rng(0).integers(0, 9000, (6, 8)).astype(np.uint16)
RGB = np.random.default_rng(0).integers(0, 255, (6, 8, 3)).astype(np.uint8)


@pytest.mark.parametrize("form", LOSSLESS)
@given(depths)
def test_every_lossless_form_gives_the_same_millimetres(form, depth):
    np.testing.assert_array_equal(decode_depth(LOSSLESS[form](depth)), depth)


@pytest.mark.parametrize(("codec", "encode"), [("png", png), ("rvl", rvl)])
def test_inverse_depth(codec, encode):
    message = compressed(
        f"32FC1; compressedDepth {codec}", encode(np.uint16([[0, 4041, 1516]])), quantisation=(10100, -1009)
    )
    assert decode_depth(message).tolist() == [[0, 2000, 4000]]


@given(st.binary(max_size=40))
def test_damaged_rvl_is_refused_or_has_the_stated_size(noise):
    with suppress(SensorError):
        assert decode_depth(compressed("16UC1; compressedDepth rvl", struct.pack("<II", 5, 4) + noise)).shape == (4, 5)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (raw(RGB, "rgb8"), "encoding is 'rgb8'"),
        (raw(DEPTH, "32FC1"), "too few"),
        (raw(DEPTH.astype(np.float32) + 500, "32FC1"), "millimetres"),
        (compressed("rgb8; jpeg compressed bgr8", b"x" * 30), "compressedDepth"),
        (compressed("16UC1; compressedDepth", png(DEPTH)[:-20]), "cut short"),
        (compressed("16UC1; compressedDepth", png(RGB)), "16-bit grey"),
        (compressed("16UC1; compressedDepth rvl", struct.pack("<III", 60000, 60000, 0)), "4096"),
        (compressed("16UC1; compressedDepth", png(np.zeros((1, 5000), np.uint16))), "4096"),
    ],
)
def test_bad_images_name_the_cause(message, cause):
    with pytest.raises(SensorError, match=cause):
        decode_depth(message)


@pytest.mark.parametrize("array", [DEPTH.astype(np.uint8), DEPTH.astype(np.int64), RGB, None])
def test_arrays_of_unknown_units_or_shape_are_refused(array):
    with pytest.raises(SensorError):
        to_millimetres(array)


@pytest.mark.parametrize(
    ("values", "unit", "millimetres"),
    [
        (np.uint16([[0, 8001, 65535]]), 0.00025, [0, 2000, 65535]),
        (np.uint16([[0, 200, 7000]]), 0.01, [0, 2000, 0]),
        (np.float32([[np.nan, 2000.2, 70000]]), 0.001, [0, 2000, 0]),
    ],
)
def test_another_unit(values, unit, millimetres):
    assert to_millimetres(values, unit).tolist() == [millimetres]


def red_as_yuv(encoding):
    y, u, v = 81, 90, 240
    if encoding.startswith("nv"):
        chroma = [u, v] if encoding == "nv12" else [v, u]
        planes = np.uint8([[y] * 8] * 6 + [chroma * 4] * 3)
        return replace(raw(planes, encoding), height=6)
    pair = [[u, y], [v, y]] if encoding in ("yuv422", "uyvy") else [[y, u], [y, v]]
    return raw(np.tile(np.uint8(pair), (6, 4, 1)), encoding)


@pytest.mark.parametrize("encoding", ["yuv422", "uyvy", "yuv422_yuy2", "yuyv", "YUYV", "nv12", "nv21"])
def test_yuv(encoding):
    np.testing.assert_allclose(decode_color(red_as_yuv(encoding)), np.tile([255, 0, 0], (6, 8, 1)), atol=2)


@pytest.mark.parametrize("pattern", ["rggb", "bggr", "gbrg", "grbg"])
def test_bayer(pattern):
    colour = {"r": 200, "g": 100, "b": 10}
    mosaic = np.tile(np.uint8([colour[letter] for letter in pattern]).reshape(2, 2), (3, 4))
    assert decode_color(raw(mosaic, f"bayer_{pattern}8"))[2, 2].tolist() == [200, 100, 10]


def test_a_size_that_yuv_cannot_have_is_named():
    with pytest.raises(SensorError, match="cannot be 7x6"):
        decode_color(raw(RGB[:, :7, :2], "yuyv"))


def test_colour_forms():
    for message in (
        raw(RGB, "rgb8", padding=3),
        raw(RGB[..., ::-1], "8UC3"),
        raw(RGB.astype(np.uint16) * 16, "rgb16", big=True),
        raw(cv2.cvtColor(RGB, cv2.COLOR_RGB2BGRA), "bgra8"),
        compressed("bgr8; png compressed bgr8", png(RGB[..., ::-1]), prefix=False),
    ):
        np.testing.assert_array_equal(decode_color(message), RGB)
    red = jpeg(np.full((8, 8, 3), (0, 0, 250), np.uint8))
    np.testing.assert_allclose(decode_color(compressed("jpeg", red, prefix=False))[0, 0], (250, 0, 0), atol=3)


BRIDGE = """
import json, sys, cv_bridge, sensor_msgs.msg
for fields in json.load(sys.stdin):
    image = sensor_msgs.msg.Image(**fields | {"data": bytes(fields["data"])})
    print(cv_bridge.CvBridge().imgmsg_to_cv2(image, "rgb8" if "8" in image.encoding else "passthrough").tolist())
"""


def test_decoding_agrees_with_cv_bridge():
    if subprocess.run("/usr/bin/python3 -c 'import cv_bridge'", shell=True, env={}, capture_output=True).returncode:
        pytest.skip("Debian's python3-cv-bridge is not installed")
    messages = [raw(DEPTH, "16UC1"), raw(DEPTH, "mono16", big=True), raw(np.float32(DEPTH / 1000), "32FC1", big=True)]
    messages += [raw(RGB, "bgr8"), raw(cv2.cvtColor(RGB, cv2.COLOR_RGB2BGRA), "bgra8")]
    keys = ("height", "width", "step", "encoding", "is_bigendian")
    request = json.dumps([{key: getattr(m, key) for key in keys} | {"data": m.data.tolist()} for m in messages])
    reply = subprocess.run(
        ["/usr/bin/python3", "-c", BRIDGE], input=request, env={}, capture_output=True, text=True, check=True
    )
    for message, line in zip(messages, reply.stdout.splitlines(), strict=True):
        ours = decode_color(message) if "8" in message.encoding else decode_depth(message)
        np.testing.assert_allclose(
            ours, np.array(json.loads(line)) * (1000 if message.encoding == "32FC1" else 1), atol=0.01
        )


def test_the_encoding_keeps_a_centimetre_at_four_metres():
    step = np.tile(np.uint16([4000, 4000, 4010, 0]), (2, 1))
    nearness, x_slope, y_slope, relief = encode_depth(step)[0].T
    assert x_slope[0] == y_slope[0] == 128 < x_slope[1] - 15
    assert relief[0] > relief[2] > relief[3] == nearness[3] == 0
