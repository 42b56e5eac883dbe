import math
from functools import partial

import pytest
import yaml
from geometry_msgs.msg import Point, Pose, PoseStamped, Twist, TwistStamped, Vector3
from rcl_interfaces.msg import Log
from std_msgs.msg import Bool

from pop_net_ros.core.resources import shipped
from pop_net_ros.io.messages.types import header
from pop_net_ros.msg import Activity, ActivityArray, Joint3D, Person3D, Person3DArray, TargetState
from pop_net_ros.ros.types import TYPES
from pop_net_ros.srv import LockTarget

both_kinds = pytest.mark.parametrize("kind", [Twist, TwistStamped])


def start_controller(graph, file, kind):
    stamped = kind is TwistStamped
    graph.start(shipped("examples", file), arguments=["-p", f"enable_stamped_cmd_vel:={stamped}"])
    graph.listen(kind, "cmd_vel")


def now_in(graph, frame="base_link"):
    return header(TYPES, graph.get_clock().now().nanoseconds, frame)


def expect_command(graph, *, speed, turn, doing):
    commands = graph.heard["cmd_vel"]
    commands.clear()

    def has_come():
        if not commands:
            return False
        twist = commands[-1].twist if isinstance(commands[-1], TwistStamped) else commands[-1]
        return (twist.linear.x, twist.angular.z) == pytest.approx((speed, turn))

    graph.wait(has_come, doing)


@both_kinds
def test_slow_near_people(graph, kind):
    start_controller(graph, "slow_near_people.py", kind)
    people = graph.create_publisher(Person3DArray, "people", 1)
    wishes = graph.create_publisher(kind, "cmd_vel_in", 1)
    forward = Twist(linear=Vector3(x=1.0))

    def drive(distance=None, coverage=0.8, frame="base_link", camera=True):
        wishes.publish(forward if kind is Twist else TwistStamped(twist=forward))
        seen = [Person3D(joints=[Joint3D(position=Point(x=distance))])] if distance else []
        if camera:
            people.publish(Person3DArray(header=now_in(graph, frame), people=seen, depth_coverage=coverage))

    for speed, case in [
        (0.5, {"distance": 1.75}),
        (0, {"distance": 0.8}),
        (0, {"coverage": 0.1}),
        (0, {"camera": False}),
        (0, {"frame": "odom"}),
    ]:
        expect_command(graph, speed=1, turn=0, doing=drive)
        expect_command(graph, speed=speed, turn=0, doing=lambda case=case: drive(**case))


@both_kinds
def test_follow_person(graph, kind):
    start_controller(graph, "follow_person.py", kind)
    targets = graph.create_publisher(PoseStamped, "people/target", 1)
    states = graph.create_publisher(TargetState, "people/target/state", 1)

    def target_at(x, y, state=TargetState.TRACKED):
        def publish():
            states.publish(TargetState(state=state))
            targets.publish(PoseStamped(header=now_in(graph), pose=Pose(position=Point(x=x, y=y))))

        return publish

    expect_command(graph, speed=0, turn=1, doing=target_at(0.5, 1.0))
    expect_command(graph, speed=0, turn=-1, doing=target_at(2.0, -2.0, TargetState.HIDDEN))
    expect_command(graph, speed=0, turn=0, doing=target_at(2.0, -2.0, TargetState.LOST))
    expect_command(graph, speed=0.4, turn=0, doing=target_at(1.9, 0.0))
    expect_command(graph, speed=0, turn=0, doing=lambda: None)


def test_follow_person_says_why_it_stands_still(graph):
    start_controller(graph, "follow_person.py", Twist)
    log = graph.listen(Log, "/rosout")
    targets = graph.create_publisher(PoseStamped, "people/target", 1)
    far_ahead = Pose(position=Point(x=4.0))
    graph.wait(
        lambda: any("in odom; run the pose node with target_frame:=base_link" in line.msg for line in log),
        lambda: targets.publish(PoseStamped(header=now_in(graph, "odom"), pose=far_ahead)),
    )
    assert all(command == Twist() for command in graph.heard["cmd_vel"])


def test_nav2_keeps_the_laser_and_loads_our_layer():
    settings = yaml.safe_load(shipped("examples", "nav2.yaml").read_text())
    monitor = settings["collision_monitor"]["ros__parameters"]
    costmap = settings["local_costmap"]["local_costmap"]["ros__parameters"]
    assert monitor["observation_sources"] == ["scan", "people"]
    assert costmap["plugins"] == ["voxel_layer", "people_layer", "inflation_layer"]
    assert costmap["people_layer"]["people"]["expected_update_rate"] > 0


def test_rviz_looks_along_the_optical_axis_from_behind_and_above():
    settings = yaml.safe_load(shipped("config", "people.rviz").read_text())
    view = settings["Visualization Manager"]["Views"]["Current"]
    assert view["Focal Point"] == {"X": 0, "Y": 0, "Z": 2.5}
    # As in RViz's OrbitViewController::updateCamera.
    eye_y = view["Distance"] * math.sin(view["Yaw"]) * math.cos(view["Pitch"])
    eye_z = view["Distance"] * math.sin(view["Pitch"]) + 2.5
    assert eye_y < 0
    assert eye_z < 0


def test_the_fall_alarm_lasts_until_its_person_is_up(graph):
    graph.start(shipped("examples", "fall_alarm.py"))
    alarms = graph.listen(Bool, "fall_alarm")
    activities = graph.create_publisher(ActivityArray, "people/activities", 1)
    for people, expected in [
        ([Activity(id=1)], False),
        ([Activity(id=1, fallen=True)], True),
        ([Activity(id=2)], True),
        ([Activity(id=1)], False),
    ]:
        alarms.clear()
        graph.wait(lambda: len(alarms) > 3, partial(activities.publish, ActivityArray(people=people)))
        assert alarms[-1].data == expected


def test_come_to_waver_locks_whoever_waves(graph):
    def lock(request, response):
        locked.append(request.id)
        return response

    locked = []
    graph.start(shipped("examples", "come_to_waver.py"))
    graph.create_service(LockTarget, "people/target/lock", lock)
    activities = graph.create_publisher(ActivityArray, "people/activities", 1)
    people = [Activity(id=3, gestures=[Activity.POINTING]), Activity(id=7, gestures=[Activity.WAVING])]
    graph.wait(lambda: locked, partial(activities.publish, ActivityArray(people=people)))
    assert locked == [7]
