"""What the node says about everybody, over real DDS."""

from dataclasses import replace

import numpy as np
import pytest
from answers import EMPTY, OK, ONE, TRUTH, is_right, tracked
from sensor_msgs.msg import Image, PointCloud2
from visualization_msgs.msg import Marker, MarkerArray

from pop_net_ros.api import Joint, TrackState
from pop_net_ros.core.skeleton import PARENTS
from pop_net_ros.io.messages.people import read_people
from pop_net_ros.msg import Person3D, Person3DArray
from tf2_msgs.msg import TFMessage


def bone_lengths(pose):
    return np.linalg.norm(pose - pose[PARENTS], axis=1)


def bodies(transforms):
    return [link for message in transforms for link in message.transforms if "body_" in link.child_frame_id]


def test_the_messages_constants_match_the_python_ones():
    assert all(getattr(Person3D, member.name) == member for member in (*Joint, *TrackState))


def test_every_output(graph):
    graph.start_node()
    markers = graph.listen(MarkerArray, "people/markers")
    clouds = graph.listen(PointCloud2, "people/cloud")
    overlays = graph.listen(Image, "people/overlay")
    transforms = graph.listen(TFMessage, "/tf")
    answer = graph.ask(ONE, lambda answer: is_right(answer) and markers and clouds and overlays and bodies(transforms))

    assert (answer.header.frame_id, answer.mode) == (ONE.frame_id, Person3DArray.MODE_DEPTH)
    assert answer.depth_coverage == pytest.approx((ONE.depth > 0).mean())
    assert {marker.ns for marker in markers[-1].markers} >= {"bones", "joints", "ids"}
    points = np.frombuffer(clouds[-1].data, np.float32).reshape(-1, 1, 3)
    nearest_to_each_joint = np.linalg.norm(points - TRUTH, axis=-1).min(axis=0)
    assert nearest_to_each_joint.max() < 0.2
    is_coloured = np.ptp(np.reshape(overlays[-1].data, (-1, 3)), axis=1) > 0
    assert is_coloured.any()
    body = bodies(transforms)[-1]
    assert body.child_frame_id == f"{graph.get_namespace()[1:]}/body_{answer.people[0].id}"
    assert body.transform.translation.z == pytest.approx(2.8, abs=0.08)
    graph.wait_for_status(OK, "publishing", lambda: graph.send(ONE))

    graph.ask(EMPTY, lambda answer: not answer.people and len(markers[-1].markers) == 1 and not clouds[-1].width)
    assert markers[-1].markers[0].action == Marker.DELETEALL


def test_holes_and_hidden_joints_are_inferred_at_human_lengths(graph):
    depth = ONE.depth.copy()
    column, row = ONE.label.people[0].pixels[Joint.LEFT_WRIST].astype(int)
    depth[row - 7 : row + 8, column - 7 : column + 8] = 0  # a black sleeve
    depth[180:] = np.minimum(depth[180:], 2000)  # a low wall
    graph.start_node()
    (person,) = read_people(graph.ask(replace(ONE, depth=depth), tracked(1)))
    hidden = [Joint.LEFT_WRIST, Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE]
    assert person.measured[Joint.HEAD]
    assert not person.measured[hidden].any()
    assert person.joint_confidences[hidden].max() < person.joint_confidences[Joint.HEAD]
    np.testing.assert_allclose(bone_lengths(person.positions), bone_lengths(TRUTH), atol=0.12)


@pytest.mark.parametrize("smooth", ["true", "false"])
def test_a_recordings_own_clock_drives_smoothing_coasting_and_resets(graph, estimator, smooth):
    def person_at(seconds, frame):
        (person,) = graph.ask(frame, stamp=round(seconds * 1e9)).people
        return person

    graph.start_node(smooth=smooth)
    for step in range(10):
        settled = person_at(100 + step / 30, ONE)

    nudged = replace(ONE, depth=np.where(ONE.depth > 0, ONE.depth + 10, ONE.depth))
    (unfiltered,) = estimator.estimate(nudged.depth, ONE.camera)
    held_back_by = abs(person_at(100.34, nudged).pose.position.z - unfiltered.positions[Joint.PELVIS, 2])
    assert (held_back_by > 1e-4) == (smooth == "true")

    screened = replace(ONE, depth=ONE.depth.copy())
    screened.depth[:, 150:230] = 1500
    hidden = person_at(101.1, screened)
    for step in range(5):
        back = person_at(101.2 + step / 10, ONE)
    looped = person_at(50, ONE)
    assert (hidden.state, back.state, looped.state) == (Person3D.COASTING, Person3D.TRACKED, Person3D.TENTATIVE)
    assert settled.id == hidden.id == back.id < looped.id


def test_two_namespaces_do_not_collide(graph):
    def body_prefixes():
        return {link.child_frame_id.rpartition("body_")[0] for link in bodies(transforms)}

    here = graph.get_namespace()
    remaps = ["-r", f"depth/image_raw:={here}/depth/image_raw", "-r", f"depth/camera_info:={here}/depth/camera_info"]
    graph.start_node()
    graph.start("node", arguments=remaps, namespace=f"{here}/rear")
    transforms = graph.listen(TFMessage, "/tf")
    graph.ask(ONE, lambda _: body_prefixes() == {f"{here[1:]}/", f"{here[1:]}/rear/"})
    assert graph.count_publishers(f"{here}/people") == graph.count_publishers(f"{here}/rear/people") == 1
