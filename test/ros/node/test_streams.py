"""Colour, and both streams together, over real DDS."""

from functools import partial

from answers import OK, WARN
from helpers import mean_error, pictured

from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.transforms import Link
from tf2_msgs.msg import TFMessage

FRAME = pictured((0.4, 2.4))
TRUTH = FRAME.label.people[0].positions


def test_a_colour_camera_alone(graph):
    send = partial(graph.send_color, FRAME)
    graph.start_node()
    answers = graph.heard["people"]
    graph.wait(lambda: answers and answers[-1].people, send)
    (person,) = read_people(answers[-1])
    assert (answers[-1].mode, answers[-1].depth_coverage) == ("rgb", 0)
    assert mean_error(person.pixels, FRAME.camera.project(TRUTH)) < 8
    graph.wait_for_status(OK, "publishing", send)


def test_either_stream_carries_on_without_the_other(graph):
    def send_both(color_delay_ns=1_000_000):
        send_color(send_depth() + color_delay_ns)

    def is_in(mode):
        return lambda: answers and answers[-1].mode == mode and len(answers[-1].people) == 1

    send_depth = partial(graph.send, FRAME)
    send_color = partial(graph.send_color, FRAME, "rgb")
    graph.start_node()
    answers = graph.heard["people"]
    graph.wait_for_status(WARN, "without colour: no transform", send_both)
    link = Link(FRAME.frame_id, "rgb", None, (0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))
    graph.create_publisher(TFMessage, "/tf_static", LATCHED).publish(tf_message(TYPES, [link]))
    graph.wait(is_in("rgbd"), send_both)
    assert mean_error(read_people(answers[-1])[0].positions, TRUTH) < 0.07

    graph.wait_for_status(WARN, "stamped +3.", partial(send_both, 3_200_000_000))
    graph.wait(is_in("depth"), partial(send_both, 3_200_000_000))
    graph.wait_for_status(WARN, "has the camera stopped", send_depth)
    graph.wait(is_in("depth"), send_depth)
    graph.wait_for_status(WARN, "without depth", send_color)
    graph.wait(is_in("rgb"), send_color)
    graph.wait_for_status(OK, "publishing", send_both)
