"""The person to follow, and their avatar, over real DDS."""

from dataclasses import replace

import numpy as np
import pytest
from answers import EMPTY, ONE, TWO, tracked
from geometry_msgs.msg import PoseStamped
from helpers import frame_of
from sensor_msgs.msg import JointState
from std_srvs.srv import Trigger

from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.msg import TargetState
from pop_net_ros.srv import LockTarget
from tf2_msgs.msg import TFMessage


def test_the_target_is_locked_lost_and_never_replaced(graph):
    graph.start_node(coast=0.2, memory=0.0)
    targets = graph.listen(PoseStamped, "people/target")
    graph.ask(TWO, tracked(2))
    assert not graph.call(LockTarget, "people/target/lock", id=99).success
    assert not targets
    graph.ask(TWO, tracked(2))
    assert graph.call(LockTarget, "people/target/lock").success
    graph.ask(TWO, lambda _: targets)
    assert targets[-1].pose.position.x == pytest.approx(0.4, abs=0.08)

    gone = graph.ask(EMPTY, lambda answer: not answer.people)
    graph.ask(EMPTY, lambda answer: stamp_ns(answer) > stamp_ns(gone) + 0.5e9)  # longer than a flicker
    (newcomer,) = graph.ask(ONE, tracked(1)).people
    assert stamp_ns(targets[-1]) < stamp_ns(gone)
    assert graph.call(LockTarget, "people/target/lock", id=newcomer.id).id == newcomer.id > 2
    assert graph.call(Trigger, "people/target/release").success
    graph.ask(ONE)
    assert stamp_ns(targets[-1]) < stamp_ns(gone)


def test_the_target_has_a_state(graph):
    def show(frame, state):
        states.clear()
        graph.ask(frame, lambda _: states and states[-1].state == state)
        return states[-1]

    screened = replace(ONE, depth=ONE.depth.copy())
    screened.depth[:, 150:230] = 1500
    graph.start_node(mode="depth")
    states = graph.listen(TargetState, "people/target/state")
    assert show(ONE, TargetState.NONE).id == 0
    graph.wait(lambda: graph.send(ONE) and graph.call(LockTarget, "people/target/lock").success)
    followed = show(ONE, TargetState.TRACKED)
    assert followed.unseen_for == 0
    assert show(screened, TargetState.HIDDEN).unseen_for > 0
    assert show(ONE, TargetState.TRACKED).id == followed.id
    assert show(EMPTY, TargetState.LOST).id == followed.id


def test_the_avatar_follows_the_target(graph):
    def roots():
        links = [link for message in transforms for link in message.transforms]
        return [link.transform for link in links if link.child_frame_id.endswith("/avatar_pelvis")]

    graph.start_node(avatar="true", pin_pelvis="true", mode="depth")
    states = graph.listen(JointState, "avatar/joint_states")
    transforms = graph.listen(TFMessage, "/tf")
    graph.ask(ONE, lambda answer: answer.people)
    assert not states
    graph.wait(lambda: graph.send(ONE) and graph.call(LockTarget, "people/target/lock", id=0).success)
    graph.ask(ONE, lambda _: states and roots())

    count = len(states)
    moved = frame_of((0.55, 2.8))
    answer = graph.ask(moved, lambda answer: answer.people[0].pose.position.x > 0.5 and len(states) > count + 3)
    assert roots()[-1].translation.x == pytest.approx(0.4, abs=0.05)
    thigh = dict(zip(states[-1].name, states[-1].position, strict=True))["left_knee_length"]
    assert 0.3 < thigh < 0.55
    np.testing.assert_allclose(np.linalg.norm(read_people(answer)[0].orientations, axis=1), 1)
