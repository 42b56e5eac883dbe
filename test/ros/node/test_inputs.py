"""How the node finds and follows a depth camera. It runs in a process of its own, over real DDS."""

import array
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from answers import ERROR, ONE, WARN, is_right
from helpers import DEMO, frame_of
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, CompressedImage, PointCloud2
from wire import LOSSLESS, jpeg, png

from pop_net_ros.io.messages.sensors import camera_message
from pop_net_ros.io.messages.types import header, stamp_ns
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.pinhole import Pinhole


def compressed(form, data):
    return CompressedImage(format=form, data=array.array("B", bytes(data)))


def test_play_feeds_the_node(graph, frames):
    graph.start_node()
    graph.wait(lambda: graph.status() and graph.count_publishers(f"{graph.get_namespace()}/people"))
    player = graph.start("play", DEMO)
    graph.wait(lambda: player.poll() == 0)
    answers = graph.heard["people"]
    assert len(answers) > 0.8 * len(frames)
    assert np.median([len(answer.people) for answer in answers]) == 3


def test_it_follows_the_camera_through_restarts_and_changes(graph):
    graph.start_node()
    graph.wait_for_status(ERROR, "nothing publishes")
    graph.open_camera(qos_profile_sensor_data)
    graph.ask(ONE, is_right)

    graph.open_camera(info_qos=LATCHED)
    larger = frame_of((0.4, 2.8), view=Pinhole(640, 576, 504.0, 320.0, 288.0))
    graph.send(larger)
    graph.ask(larger, is_right, info=False)

    graph.open_camera(kind=CompressedImage, topic="depth/image_raw/compressedDepth")
    preview = graph.create_publisher(CompressedImage, "depth/image_raw/compressed", 1)
    send_preview = partial(preview.publish, compressed("jpeg", jpeg(np.uint8(ONE.depth // 32))))
    rvl = LOSSLESS["RVL"](ONE.depth)
    graph.ask(ONE, is_right, also=send_preview, image=compressed(rvl.format, rvl.data))


def test_a_topic_is_taken_for_what_it_carries(graph):
    # The node is started first, so it has to give up its first guess at the type.
    graph.start_node("-r", "depth/image_raw:=oak/stereo", "-r", "rgb/image_raw:=oak/points", mode="rgbd")
    graph.wait_for_status(ERROR, "nothing publishes")
    graph.create_publisher(PointCloud2, "oak/points", 1)
    graph.open_camera(kind=CompressedImage, topic="oak/stereo")
    image = compressed("png", png(ONE.depth))
    graph.ask(ONE, is_right, image=image)
    graph.wait_for_status(WARN, "carries sensor_msgs/msg/PointCloud2", lambda: graph.send(ONE, image=image))


@pytest.mark.parametrize("topic", ["rgb/camera_info", "aligned/camera_info"])
def test_depth_without_its_own_camera_info_takes_one_in_its_frame(graph, topic):
    def send_with_info(frame_id):
        infos.publish(camera_message(TYPES, header(TYPES, 1, frame_id), ONE.camera))
        graph.send(ONE, info=False)

    graph.start_node("-r", "depth/image_raw:=aligned/image", mode="depth")
    graph.open_camera(topic="aligned/image")
    graph.destroy_publisher(graph.infos)
    infos = graph.create_publisher(CameraInfo, topic, 1)
    graph.wait(infos.get_subscription_count, partial(send_with_info, "another_camera"))
    graph.wait_for_status(ERROR, "no camera_info", partial(send_with_info, "another_camera"))
    graph.ask(ONE, is_right, also=partial(send_with_info, ONE.frame_id), info=False)


def test_depth_in_another_unit(graph):
    def make_float(image, _info):
        image.encoding = "32FC1"
        image.step *= 2
        image.data = array.array("B", in_quarters.depth.astype(np.float32).tobytes())

    in_quarters = replace(ONE, depth=ONE.depth * 4)
    graph.start_node(depth_unit=0.00025, mode="depth")
    graph.ask(in_quarters, is_right)
    graph.ask(in_quarters, is_right, change=make_float)


def test_large_images_survive_best_effort(graph):
    def is_answered(stamp):
        return stamp_ns(graph.heard["people"][-1]) == stamp

    graph.start_node()
    graph.open_camera(qos_profile_sensor_data)
    large = frame_of((0.4, 2.8), view=Pinhole(1024, 1024, 900.0, 512.0, 512.0))
    graph.ask(large)
    delivered = [spin_until(graph, partial(is_answered, graph.send(large)), 2) for _ in range(20)]
    assert sum(delivered) >= 18


def test_a_flood_is_skipped_not_queued(graph):
    graph.start_node()
    graph.ask(ONE)
    answers = graph.heard["people"]
    answers.clear()
    stamps = [graph.send(ONE, info=False) for _ in range(300)]
    graph.wait(lambda: any(stamp_ns(answer) == stamps[-1] for answer in answers))
    assert len(answers) < 200
