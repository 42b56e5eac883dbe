"""What the node takes from tf, over real DDS."""

from dataclasses import replace

import pytest
from answers import ERROR, ONE, TRUTH, shows, tracked

from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

UPRIGHT = (-0.5, 0.5, -0.5, 0.5)
UPSIDE_DOWN = (0.5, 0.5, 0.5, 0.5)


def test_target_frame_waits_for_tf_and_names_what_is_missing(graph):
    def send_odometry_after_the_image():
        now = graph.get_clock().now().nanoseconds / 1e9
        odometry.publish(tf_message(TYPES, [Link("odom", "base", now, (10.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))]))

    graph.start_node(target_frame="odom", use_sim_time="true", transform_timeout=1)  # and no /clock ever comes
    graph.wait_for_status(ERROR, "no transform links", lambda: graph.send(ONE))
    assert not graph.heard["people"]

    mount = Link("base", ONE.frame_id, None, (0.0, 0.0, 1.0), UPRIGHT)
    graph.create_publisher(TFMessage, "/tf_static", LATCHED).publish(tf_message(TYPES, [mount]))
    odometry = graph.create_publisher(TFMessage, "/tf", 10)
    answer = graph.ask(ONE, tracked(1), also=send_odometry_after_the_image)
    place = answer.people[0].pose.position
    assert answer.header.frame_id == "odom"
    assert (place.x, place.y) == pytest.approx((12.8, -0.4), abs=0.08)


def test_tf_is_read_for_a_mount_only_until_tf_static_gives_one(graph):
    mount = Link("base_link", ONE.frame_id, 5.0, (0.0, 0.0, 1.0), UPSIDE_DOWN)
    upside_down = replace(ONE, depth=ONE.depth[::-1, ::-1])
    graph.start_node(mode="depth")
    moving = graph.create_publisher(TFMessage, "/tf", 10)
    graph.ask(upside_down, shows(TRUTH * (-1, -1, 1)), also=lambda: moving.publish(tf_message(TYPES, [mount])))

    graph.create_publisher(TFMessage, "/tf_static", LATCHED).publish(tf_message(TYPES, [mount]))
    graph.wait(lambda: not moving.get_subscription_count())
