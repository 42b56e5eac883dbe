import pytest
from geometry_msgs.msg import Point, Pose, PoseStamped, Twist, Vector3

from pop_net_ros.core.resources import shipped
from pop_net_ros.io.messages.types import header
from pop_net_ros.msg import Joint3D, Person3D, Person3DArray
from pop_net_ros.ros.types import TYPES


def stamped(graph, frame="base_link"):
    return header(TYPES, graph.get_clock().now().nanoseconds, frame)


def expect(graph, speed, turn, doing):
    commands = graph.heard["cmd_vel"]
    commands.clear()
    graph.wait(
        lambda: commands and (commands[-1].linear.x, commands[-1].angular.z) == pytest.approx((speed, turn)), doing
    )


def test_slow_near_people(graph):
    graph.start(shipped("examples", "slow_near_people.py"))
    graph.listen(Twist, "cmd_vel")
    people, wishes = graph.create_publisher(Person3DArray, "people", 1), graph.create_publisher(Twist, "cmd_vel_in", 1)

    def drive(distance=None, coverage=0.8, frame="base_link", camera=True):
        seen = [Person3D(joints=[Joint3D(position=Point(x=distance))])] if distance else []
        wishes.publish(Twist(linear=Vector3(x=1.0)))
        if camera:
            people.publish(Person3DArray(header=stamped(graph, frame), people=seen, depth_coverage=coverage))

    for speed, case in [
        (0.5, {"distance": 1.75}),
        (0, {"distance": 0.8}),
        (0, {"coverage": 0.1}),
        (0, {"camera": False}),
        (0, {"frame": "odom"}),
    ]:
        expect(graph, 1, 0, drive)
        expect(graph, speed, 0, lambda case=case: drive(**case))


def test_follow_person(graph):
    graph.start(shipped("examples", "follow_person.py"))
    graph.listen(Twist, "cmd_vel")
    targets = graph.create_publisher(PoseStamped, "people/target", 1)

    def at(x, y):
        return lambda: targets.publish(PoseStamped(header=stamped(graph), pose=Pose(position=Point(x=x, y=y))))

    expect(graph, 0, 1, at(0.5, 1.0))
    expect(graph, 0.4, 0, at(1.9, 0.0))
    expect(graph, 0, 0, lambda: None)
