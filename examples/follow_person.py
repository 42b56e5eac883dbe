"""Drives after `people/target`, and stops when the target is lost.

Run the pose node with `target_frame:=base_link`, and call `people/target/lock` to choose somebody.
It avoids nothing: feed its `cmd_vel` through a collision monitor. This is not a safety-rated function.
"""

import math
from contextlib import suppress

import rclpy
from geometry_msgs.msg import PoseStamped, Twist
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

DISTANCE = 1.5  # metres to keep
MAX_SPEED, MAX_TURN = 0.6, 1.0  # metres and radians a second
MAX_AGE = 0.3  # seconds


class FollowPerson(Node):
    def __init__(self) -> None:
        super().__init__("follow_person")
        self.target = PoseStamped()
        self.publisher = self.create_publisher(Twist, "cmd_vel", 1)
        self.create_subscription(PoseStamped, "people/target", self.on_target, 1)
        self.create_timer(0.05, self.drive)

    def on_target(self, target: PoseStamped) -> None:
        self.target = target

    def drive(self) -> None:
        command, header, place = Twist(), self.target.header, self.target.pose.position
        age = self.get_clock().now().nanoseconds / 1e9 - header.stamp.sec - header.stamp.nanosec / 1e9
        if header.frame_id == "base_link" and abs(age) < MAX_AGE:
            command.linear.x = min(max(math.hypot(place.x, place.y) - DISTANCE, 0.0), MAX_SPEED)
            command.angular.z = min(max(1.5 * math.atan2(place.y, place.x), -MAX_TURN), MAX_TURN)
        self.publisher.publish(command)


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(FollowPerson())
