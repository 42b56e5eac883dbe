"""A node that cannot answer says why, and never says "nobody there". Over real DDS."""

import array
from dataclasses import replace
from functools import partial

import numpy as np
from answers import ERROR, OK, ONE, WARN, is_right
from helpers import pictured, pop_net
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from wire import png

from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.io.messages.types import header, stamp_ns
from pop_net_ros.ros.types import TYPES


def uncalibrate(_image, info):
    info.k = np.zeros(9)
    info.p = np.zeros(12)


def mislabel(image, _info):
    image.encoding = "rgb8"


def cut_short(image, _info):
    image.data = image.data[:100]


def test_blind_never_looks_like_nobody_there(graph):
    graph.start_node()
    graph.wait_for_status(ERROR, "no camera_info", partial(graph.send, ONE, info=False))
    graph.wait_for_status(ERROR, "not calibrated", partial(graph.send, ONE, change=uncalibrate))
    graph.wait_for_status(ERROR, "encoding is 'rgb8'", partial(graph.send, ONE, change=mislabel))
    graph.wait_for_status(ERROR, "too few", partial(graph.send, ONE, change=cut_short))
    graph.wait_for_status(ERROR, "no valid reading", partial(graph.send, replace(ONE, depth=np.zeros_like(ONE.depth))))
    graph.wait_for_status(ERROR, "depth_unit", partial(graph.send, replace(ONE, depth=ONE.depth // 1000)))
    assert all(answer.people for answer in graph.heard["people"])
    figures = {entry.key: entry.value for entry in graph.status().values}
    assert int(figures["dropped frames"]) >= 6

    near_and_right = (ONE.depth < 3100) & (np.arange(ONE.camera.width) > 160)
    only_the_person = replace(ONE, depth=np.where(near_and_right, ONE.depth, np.uint16(0)))
    graph.ask(only_the_person, lambda answer: answer.people)
    graph.wait_for_status(WARN, "mostly blank", partial(graph.send, only_the_person))
    graph.wait_for_status(ERROR, "has the camera stopped")
    doctor = pop_net("doctor")
    assert doctor.returncode == 1
    assert "has the camera stopped" in doctor.stdout


def damaged(data, rng):
    """A file with a few bytes overwritten: in its header, or anywhere."""
    broken = np.frombuffer(data, np.uint8).copy()
    places = rng.integers(8, rng.choice([60, len(data)]), 3)
    broken[places] = rng.integers(0, 256, 3)
    return array.array("B", broken.tobytes())


def test_damaged_pngs_do_not_end_the_node(graph):
    def send_damaged():
        stamp = graph.send(frame, image=CompressedImage(format="png", data=damaged(depth_png, rng)))
        stamped = header(TYPES, stamp, frame.frame_id)
        color_infos.publish(camera_message(TYPES, stamped, frame.camera))
        colors.publish(CompressedImage(header=stamped, format="png", data=damaged(color_png, rng)))

    def dropped_frames():
        return int({entry.key: entry.value for entry in graph.status().values}["dropped frames"])

    rng = np.random.default_rng(0)
    frame = pictured((0.4, 2.8))
    depth_png = png(frame.depth)
    color_png = png(frame.color.load())
    graph.start_node()
    graph.open_camera(kind=CompressedImage, topic="depth/image_raw/compressedDepth")
    colors = graph.create_publisher(CompressedImage, "rgb/image_raw/compressed", 1)
    color_infos = graph.create_publisher(CameraInfo, "rgb/camera_info", 1)
    graph.wait(lambda: graph.status() and colors.get_subscription_count())
    graph.wait(lambda: dropped_frames() > 60, send_damaged)
    graph.ask(frame, is_right, image=CompressedImage(format="png", data=array.array("B", depth_png)))


def test_two_cameras_on_one_topic_are_an_error_and_give_no_people(graph):
    def send_both():
        cameras.reverse()
        stamps.append(graph.send(cameras[0]))

    cameras = [ONE, replace(ONE, frame_id="rear")]
    stamps = []
    graph.start_node(mode="depth")
    graph.wait_for_status(ERROR, "two cameras", send_both)
    stamps.clear()
    graph.wait(lambda: len(stamps) > 10, send_both)
    graph.ask(ONE, is_right)
    assert not any(stamp_ns(answer) in stamps for answer in graph.heard["people"])

    graph.wait_for_status(OK, "publishing", partial(graph.send, ONE))
    graph.create_publisher(Image, "depth/image_raw", 1)
    graph.wait_for_status(WARN, "several publishers", partial(graph.send, ONE))
