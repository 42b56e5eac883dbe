"""Passes `cmd_vel_in` on to `cmd_vel`, slower near people, and stopped when it cannot tell.

Run the pose node with `target_frame:=base_link`. This is not a safety-rated function.
"""

import math
import time
from contextlib import suppress

import rclpy
from geometry_msgs.msg import Twist, Vector3
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

from pop_net_ros.msg import Person3DArray

STOP_DISTANCE, FULL_SPEED_DISTANCE = 1.0, 2.5  # metres from the robot to the nearest joint
MAX_AGE = 0.3  # seconds
MIN_COVERAGE = 0.4  # a camera that sees less than this may be missing somebody


class SlowNearPeople(Node):
    def __init__(self) -> None:
        super().__init__("slow_near_people")
        self.people: Person3DArray | None = None
        self.wanted, self.wanted_at = Twist(), -math.inf
        self.publisher = self.create_publisher(Twist, "cmd_vel", 1)
        self.create_subscription(Person3DArray, "people", self.on_people, 1)
        self.create_subscription(Twist, "cmd_vel_in", self.on_command, 1)
        self.create_timer(0.05, self.drive)

    def on_people(self, people: Person3DArray) -> None:
        self.people = people

    def on_command(self, command: Twist) -> None:
        self.wanted, self.wanted_at = command, time.monotonic()

    def speed_share(self) -> float:
        people = self.people
        if people is None or people.header.frame_id != "base_link" or people.depth_coverage < MIN_COVERAGE:
            return 0.0
        age = self.get_clock().now().nanoseconds / 1e9 - people.header.stamp.sec - people.header.stamp.nanosec / 1e9
        if abs(age) > MAX_AGE or time.monotonic() - self.wanted_at > MAX_AGE:
            return 0.0
        joints = (joint.position for person in people.people for joint in person.joints)
        nearest = min((math.hypot(joint.x, joint.y) for joint in joints), default=math.inf)
        return min(max((nearest - STOP_DISTANCE) / (FULL_SPEED_DISTANCE - STOP_DISTANCE), 0.0), 1.0)

    def drive(self) -> None:
        share, linear, turn = self.speed_share(), self.wanted.linear, self.wanted.angular.z
        self.publisher.publish(
            Twist(linear=Vector3(x=share * linear.x, y=share * linear.y), angular=Vector3(z=share * turn))
        )


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(SlowNearPeople())
