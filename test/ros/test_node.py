"""Separate processes, over real DDS."""

import array
import re
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import PoseStamped
from helpers import DEMO, frame_of, mean_error, pop_net
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CompressedImage, Image, PointCloud2
from std_srvs.srv import Trigger
from visualization_msgs.msg import Marker, MarkerArray
from wire import LOSSLESS

from pop_net_ros.api import Joint, TrackState
from pop_net_ros.core.skeleton import PARENTS
from pop_net_ros.io.messages.people import read_people
from pop_net_ros.io.messages.tf import tf_message
from pop_net_ros.io.messages.types import stamp_ns
from pop_net_ros.msg import Person3D, Person3DArray
from pop_net_ros.ros.context import spin_until
from pop_net_ros.ros.node.inputs import LATCHED
from pop_net_ros.ros.node.parameters import Parameters, allowed
from pop_net_ros.ros.types import TYPES
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.sensors.transforms import Link
from pop_net_ros.srv import LockTarget
from tf2_msgs.msg import TFMessage

OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR
EMPTY, ONE, TWO = frame_of(), frame_of((0.4, 2.8)), frame_of((-1, 3.5), (0.4, 2.8))
TRUTH = ONE.label.people[0].positions


def tracked(count):
    return lambda answer: [person.state for person in answer.people] == [Person3D.TRACKED] * count


def right(answer):
    return tracked(1)(answer) and mean_error(read_people(answer)[0].positions, TRUTH) < 0.07


def test_the_messages_constants_match_the_python_ones():
    assert all(getattr(Person3D, member.name) == member for member in (*Joint, *TrackState))


def test_the_manual_lists_every_parameter_as_declared():
    manual = (Path(__file__).parents[2] / "docs" / "node.md").read_text()
    for spec in fields(Parameters):
        assert re.search(
            rf"^\| `{spec.name}` \|.*{re.escape(allowed(spec))}.*{re.escape(spec.metadata['text'])}", manual, re.M
        )


def test_every_output(graph):
    graph.start_node()
    markers, clouds = graph.listen(MarkerArray, "people/markers"), graph.listen(PointCloud2, "people/cloud")
    overlays, transforms = graph.listen(Image, "people/overlay"), graph.listen(TFMessage, "/tf")
    answer = graph.ask(ONE, lambda answer: right(answer) and markers and clouds and overlays and transforms)
    assert (answer.header.frame_id, answer.mode) == (ONE.frame_id, Person3DArray.MODE_DEPTH)
    assert answer.depth_coverage == pytest.approx((ONE.depth > 0).mean())
    assert {marker.ns for marker in markers[-1].markers} >= {"bones", "joints", "ids"}
    points = np.frombuffer(clouds[-1].data, np.float32).reshape(-1, 1, 3)
    assert np.linalg.norm(points - TRUTH, axis=-1).min(axis=0).max() < 0.2
    assert np.ptp(np.reshape(overlays[-1].data, (-1, 3)), axis=1).any()  # something is drawn in colour
    (body,) = transforms[-1].transforms
    assert body.child_frame_id == f"{graph.get_namespace()[1:]}/body_{answer.people[0].id}"
    assert body.transform.translation.z == pytest.approx(2.8, abs=0.08)
    graph.wait_for_status(OK, "publishing", lambda: graph.send(ONE))

    graph.ask(EMPTY, lambda answer: not answer.people and len(markers[-1].markers) == 1 and not clouds[-1].width)
    assert markers[-1].markers[0].action == Marker.DELETEALL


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
    graph.ask(ONE, right)

    graph.open_camera(info_qos=LATCHED)
    larger = frame_of((0.4, 2.8), view=Pinhole(640, 576, 504.0, 320.0, 288.0))
    graph.send(larger)
    graph.ask(larger, right, info=False)

    graph.open_camera(kind=CompressedImage, topic="depth/image_raw/compressedDepth")
    message = LOSSLESS["RVL"](ONE.depth)
    graph.ask(ONE, right, image=CompressedImage(format=message.format, data=array.array("B", message.data.tobytes())))


def test_blind_never_looks_like_nobody_there(graph):
    graph.start_node()
    graph.wait_for_status(ERROR, "no camera_info", lambda: graph.send(ONE, info=False))
    for cause, frame, change in [
        ("not calibrated", ONE, lambda _, info: setattr(info, "k", np.zeros(9))),
        ("encoding is 'rgb8'", ONE, lambda image, _: setattr(image, "encoding", "rgb8")),
        ("too few", ONE, lambda image, _: setattr(image, "data", image.data[:100])),
        ("no valid reading", replace(ONE, depth=0 * ONE.depth), lambda *_: None),
        ("millimetres", replace(ONE, depth=ONE.depth // 1000), lambda *_: None),
    ]:
        graph.wait_for_status(ERROR, cause, lambda frame=frame, change=change: graph.send(frame, change=change))
    assert all(answer.people for answer in graph.heard["people"])
    assert int({entry.key: entry.value for entry in graph.status().values}["dropped frames"]) >= 6

    only_the_person = replace(
        ONE, depth=np.where(ONE.depth < 3100, ONE.depth, 0).astype(np.uint16) * (np.arange(320) > 160)
    )
    graph.ask(only_the_person, lambda answer: answer.people)
    graph.wait_for_status(WARN, "mostly blank", lambda: graph.send(only_the_person))
    graph.wait_for_status(ERROR, "has the camera stopped")
    doctor = pop_net("doctor")
    assert (doctor.returncode, "has the camera stopped" in doctor.stdout) == (1, True)


def test_large_images_survive_best_effort(graph):
    graph.start_node()
    graph.open_camera(qos_profile_sensor_data)
    large = frame_of((0.4, 2.8), view=Pinhole(1024, 1024, 900.0, 512.0, 512.0))
    graph.ask(large)
    delivered = 0
    for _ in range(20):
        stamp = graph.send(large)
        delivered += spin_until(graph, lambda stamp=stamp: stamp_ns(graph.heard["people"][-1]) == stamp, 2)
    assert delivered >= 18


def test_holes_and_hidden_joints_are_inferred_at_human_lengths(graph):
    graph.start_node()
    depth, (u, v) = ONE.depth.copy(), ONE.label.people[0].pixels[Joint.LEFT_WRIST].astype(int)
    depth[v - 7 : v + 8, u - 7 : u + 8] = 0  # a black sleeve
    depth[180:] = np.minimum(depth[180:], 2000)  # a low wall
    (person,) = read_people(graph.ask(replace(ONE, depth=depth), tracked(1)))
    hidden = [Joint.LEFT_WRIST, Joint.LEFT_ANKLE, Joint.RIGHT_ANKLE]
    assert person.measured[Joint.HEAD]
    assert not person.measured[hidden].any()
    assert person.joint_confidences[hidden].max() < person.joint_confidences[Joint.HEAD]
    found, true = (np.linalg.norm(pose - pose[PARENTS], axis=1) for pose in (person.positions, TRUTH))
    np.testing.assert_allclose(found, true, atol=0.12)


@pytest.mark.parametrize("smooth", ["true", "false"])
def test_a_recordings_own_clock_drives_smoothing_coasting_and_resets(graph, estimator, smooth):
    def at(seconds, frame):
        return graph.ask(frame, stamp=round(seconds * 1e9)).people

    graph.start_node(smooth=smooth)
    for step in range(10):
        (settled,) = at(100 + step / 30, ONE)
    nudged = replace(ONE, depth=ONE.depth + np.uint16(10) * (ONE.depth > 0))
    (unfiltered,), (moved,) = estimator.estimate(nudged.depth, ONE.camera), at(100.34, nudged)
    assert (moved.pose.position.z == pytest.approx(unfiltered.positions[0, 2], abs=1e-4)) == (smooth == "false")
    (hidden,), (back,), (looped,) = at(101.1, EMPTY), at(101.2, ONE), at(50, ONE)
    assert (hidden.state, back.state, looped.state) == (Person3D.COASTING, Person3D.TRACKED, Person3D.TENTATIVE)
    assert settled.id == hidden.id == back.id < looped.id


def test_a_flood_is_skipped_not_queued(graph):
    graph.start_node()
    graph.ask(ONE)
    graph.heard["people"].clear()
    last = [graph.send(ONE, info=False) for _ in range(300)][-1]
    graph.wait(lambda: any(stamp_ns(answer) == last for answer in graph.heard["people"]))
    assert len(graph.heard["people"]) < 200


def test_target_frame_waits_for_tf_and_names_what_is_missing(graph):
    graph.start_node(target_frame="odom", use_sim_time="true", transform_timeout=1)  # and no /clock ever comes
    graph.wait_for_status(ERROR, "no transform links", lambda: graph.send(ONE))
    assert not graph.heard["people"]
    mount = Link("base", ONE.frame_id, None, (0.0, 0.0, 1.0), (-0.5, 0.5, -0.5, 0.5))
    graph.create_publisher(TFMessage, "/tf_static", LATCHED).publish(tf_message(TYPES, [mount]))
    odometry = graph.create_publisher(TFMessage, "/tf", 10)

    def odometry_after_the_image():
        now = graph.get_clock().now().nanoseconds / 1e9
        odometry.publish(tf_message(TYPES, [Link("odom", "base", now, (10.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))]))

    answer = graph.ask(ONE, tracked(1), also=odometry_after_the_image)
    place = answer.people[0].pose.position
    assert (answer.header.frame_id, place.x, place.y) == (
        "odom",
        pytest.approx(12.8, abs=0.08),
        pytest.approx(-0.4, abs=0.08),
    )


def test_the_target_is_locked_lost_and_never_replaced(graph):
    graph.start_node(coast=0.2)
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
    newcomer = graph.ask(ONE, tracked(1)).people[0]
    assert stamp_ns(targets[-1]) < stamp_ns(gone)
    assert graph.call(LockTarget, "people/target/lock", id=newcomer.id).id == newcomer.id > 2
    assert graph.call(Trigger, "people/target/release").success
    graph.ask(ONE)
    assert stamp_ns(targets[-1]) < stamp_ns(gone)


def test_parameters_change_at_run_time(graph):
    def set_parameter(name, value):
        request = [Parameter(name, value=value).to_parameter_msg()]
        return graph.call(SetParameters, "pose_node/set_parameters", parameters=request).results[0]

    graph.start_node(rotation=180)
    graph.ask(replace(ONE, depth=ONE.depth[::-1, ::-1]), tracked(1))
    assert set_parameter("rotation", "auto").successful
    graph.ask(ONE, right)
    assert "0.05 to 0.99" in set_parameter("min_confidence", 7.0).reason
    assert not set_parameter("model", "other").successful
    assert not set_parameter("exclusion_boxes", [1.0, 2.0]).successful
    assert set_parameter("exclusion_boxes", [0, -2, 2, 1, 2, 4]).successful
    graph.ask(ONE, lambda answer: not answer.people)


def test_a_lifecycle_manager_can_drive_it(graph):
    def change(*names):
        for name in names:
            transition = Transition(id=getattr(Transition, f"TRANSITION_{name}"))
            assert graph.call(ChangeState, "pose_node/change_state", transition=transition).success

    graph.start_node(autostart="false")
    graph.open_camera()
    change("CONFIGURE")
    assert not graph.images.get_subscription_count()
    change("ACTIVATE")
    graph.ask(ONE, right)
    change("DEACTIVATE")
    graph.wait(lambda: not graph.images.get_subscription_count())
    change("CLEANUP", "CONFIGURE", "ACTIVATE")
    graph.ask(ONE, right)


def test_two_namespaces_do_not_collide(graph):
    here = graph.get_namespace()
    graph.start_node()
    remaps = [x for topic in ("depth/image_raw", "depth/camera_info") for x in ("-r", f"{topic}:={here}/{topic}")]
    graph.start("node", arguments=remaps, namespace=f"{here}/rear")
    transforms = graph.listen(TFMessage, "/tf")
    expected = {f"{here[1:]}/body", f"{here[1:]}/rear/body"}
    graph.ask(
        ONE, lambda _: {tf.child_frame_id.rpartition("_")[0] for m in transforms for tf in m.transforms} == expected
    )
    assert graph.count_publishers(f"{here}/people") == graph.count_publishers(f"{here}/rear/people") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--ros-args", "-p", "model:=nothing"], "no model 'nothing'"),
        (["--ros-args", "-p", "threads:=many"], "threads must be of type int"),
        (["--ros-args", "--params-file", "nowhere.yaml"], "nowhere.yaml"),
        (["--ros-args", "-p", "target_fame:=odom"], "did you mean target_frame"),
        (["--model", "depth"], "--ros-args"),
    ],
)
def test_a_bad_start_is_one_line(arguments, cause):
    result = pop_net("node", *arguments)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (1, True)
