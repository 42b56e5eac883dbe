"""Colour, both streams, and the avatar, over real DDS."""

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from helpers import mean_error, pictured
from sensor_msgs.msg import Image, JointState

from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.node.pairing import Pairing
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.transforms import Link
from pop_net_ros.srv import LockTarget
from tf2_msgs.msg import TFMessage

FRAME = pictured((0.4, 2.4))
TRUTH = FRAME.label.people[0]


def test_a_colour_camera_alone(graph):
    graph.start_node()
    answers = graph.heard["people"]
    graph.wait(lambda: answers and answers[-1].people, lambda: graph.send_color(FRAME))
    (person,) = read_people(answers[-1])
    assert (answers[-1].mode, answers[-1].depth_coverage) == ("rgb", 0)
    assert mean_error(person.pixels, FRAME.camera.project(TRUTH.positions)) < 8
    graph.wait_for_status(DiagnosticStatus.OK, "publishing", lambda: graph.send_color(FRAME))


def test_either_stream_carries_on_without_the_other(graph):
    def both():
        graph.send_color(FRAME, "rgb", graph.send(FRAME) + 1_000_000)

    def is_in(mode):
        return lambda: answers and answers[-1].mode == mode and len(answers[-1].people) == 1

    graph.start_node()
    answers = graph.heard["people"]
    graph.wait_for_status(DiagnosticStatus.WARN, "without colour: no transform", both)
    link = Link(FRAME.frame_id, "rgb", None, (0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))
    graph.create_publisher(TFMessage, "/tf_static", LATCHED).publish(tf_message(TYPES, [link]))
    graph.wait(is_in("rgbd"), both)
    assert mean_error(read_people(answers[-1])[0].positions, TRUTH.positions) < 0.07

    graph.wait_for_status(DiagnosticStatus.WARN, "without colour", lambda: graph.send(FRAME))
    graph.wait(is_in("depth"), lambda: graph.send(FRAME))
    graph.wait_for_status(DiagnosticStatus.WARN, "without depth", lambda: graph.send_color(FRAME, "rgb"))
    graph.wait(is_in("rgb"), lambda: graph.send_color(FRAME, "rgb"))
    graph.wait_for_status(DiagnosticStatus.OK, "publishing", both)


@pytest.mark.parametrize("color_first", [True, False])
def test_pairing_takes_the_nearest_stamp_in_either_order(color_first):
    def image(milliseconds):
        return Image(header=header(TYPES, 10**9 + milliseconds * 10**6, ""))

    calls = []
    pairing = Pairing(lambda depth, color: calls.append((depth, color)))
    pairing.add_color(image(-100))
    pairing.add_depth(image(-200))
    for time in (0, 33, 67):
        steps = [(pairing.add_depth, image(time)), (pairing.add_color, image(time + 4))]
        for add, message in steps[:: -1 if color_first else 1]:
            add(message)
    assert calls[-3:] == [(image(time), image(time + 4)) for time in (0, 33, 67)]


def test_the_avatar_follows_the_target(graph):
    graph.start_node(avatar="true", pin_pelvis="true", mode="depth")
    states, transforms = graph.listen(JointState, "avatar/joint_states"), graph.listen(TFMessage, "/tf")

    def roots():
        return [t.transform for m in transforms for t in m.transforms if t.child_frame_id.endswith("/avatar_pelvis")]

    answer = graph.ask(FRAME, lambda answer: answer.people)
    assert not states
    graph.wait(lambda: graph.send(FRAME) and graph.call(LockTarget, "people/target/lock", id=0).success)
    graph.ask(FRAME, lambda _: states and roots())
    moved, count = pictured((0.55, 2.4)), len(states)
    answer = graph.ask(moved, lambda answer: answer.people[0].pose.position.x > 0.5 and len(states) > count + 3)
    assert roots()[-1].translation.x == pytest.approx(0.4, abs=0.05)
    assert 0.3 < states[-1].position[states[-1].name.index("left_knee_length")] < 0.55
    np.testing.assert_allclose(np.linalg.norm(read_people(answer)[0].orientations, axis=1), 1)
