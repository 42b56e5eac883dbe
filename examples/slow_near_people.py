"""Passes `cmd_vel_in` on to `cmd_vel`, slower near people, and stopped when it cannot tell.

Run the pose node with `target_frame:=base_link`. This is not a safety-rated function.

Parameters:
    base_frame: The robot's frame. The pose node's `target_frame` must be the same.
    enable_stamped_cmd_vel: Take and send TwistStamped in place of Twist, like Nav2's parameter of that name.
"""

import math
import time
from contextlib import suppress

import rclpy
from geometry_msgs.msg import Twist, TwistStamped
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.time import Time

from pop_net_ros.msg import Person3DArray

STOP_DISTANCE = 1.0  # metres from the robot to the nearest joint
FULL_SPEED_DISTANCE = 2.5
MAX_AGE = 0.3  # seconds for which people and commands are believed
MIN_COVERAGE = 0.4  # a camera that sees less than this may be missing somebody
PERIOD = 0.05  # seconds between commands


class SlowNearPeople(Node):
    def __init__(self) -> None:
        super().__init__("slow_near_people")
        self.base_frame: str = self.declare_parameter("base_frame", "base_link").value
        self.stamped: bool = self.declare_parameter("enable_stamped_cmd_vel", False).value
        self.people: Person3DArray | None = None
        self.wanted = Twist()
        self.wanted_at = -math.inf
        command_type = TwistStamped if self.stamped else Twist
        self.publisher = self.create_publisher(command_type, "cmd_vel", 1)
        self.create_subscription(command_type, "cmd_vel_in", self.on_command, 1)
        self.create_subscription(Person3DArray, "people", self.on_people, 1)
        self.create_timer(PERIOD, self.drive)

    def on_people(self, people: Person3DArray) -> None:
        self.people = people

    def on_command(self, command: Twist | TwistStamped) -> None:
        self.wanted = command.twist if self.stamped else command
        self.wanted_at = time.monotonic()

    def reason_to_stop(self) -> str:
        """Why it is not known how near people are; empty if it is."""
        if self.people is None:
            return "nothing has come on `people`"
        if self.people.header.frame_id != self.base_frame:
            frame = self.people.header.frame_id
            return f"people are in {frame}; run the pose node with target_frame:={self.base_frame}"
        if self.people.depth_coverage < MIN_COVERAGE:
            return "too little of the depth image holds readings"
        age = self.get_clock().now() - Time.from_msg(self.people.header.stamp)
        if abs(age.nanoseconds) / 1e9 > MAX_AGE:
            return "`people` is stale, or its clock is not ours"
        return ""

    def drive(self) -> None:
        command = TwistStamped()
        command.header.stamp = self.get_clock().now().to_msg()
        command.header.frame_id = self.base_frame
        if reason := self.reason_to_stop():
            self.get_logger().warning(f"Stopped: {reason}", throttle_duration_sec=5.0)
        elif time.monotonic() - self.wanted_at <= MAX_AGE:
            share = speed_share(self.people)
            command.twist.linear.x = share * self.wanted.linear.x
            command.twist.linear.y = share * self.wanted.linear.y
            command.twist.angular.z = share * self.wanted.angular.z
        self.publisher.publish(command if self.stamped else command.twist)


def speed_share(people: Person3DArray) -> float:
    """0 with a joint at STOP_DISTANCE, rising to 1 at FULL_SPEED_DISTANCE."""
    nearest = math.inf
    for person in people.people:
        for joint in person.joints:
            nearest = min(nearest, math.hypot(joint.position.x, joint.position.y))
    share = (nearest - STOP_DISTANCE) / (FULL_SPEED_DISTANCE - STOP_DISTANCE)
    return min(max(share, 0.0), 1.0)


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(SlowNearPeople())
