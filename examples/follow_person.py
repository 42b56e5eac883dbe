"""Drives after `people/target`, waits while the target is hidden, and stops when they are lost.

Run the pose node with `target_frame:=base_link`, and call `people/target/lock` to choose somebody.
It avoids nothing: feed its `cmd_vel` through a collision monitor. This is not a safety-rated function.

Parameters:
    base_frame: The robot's frame, with x forward. The pose node's `target_frame` must be the same.
    enable_stamped_cmd_vel: Send TwistStamped in place of Twist, like Nav2's parameter of that name.
"""

import math
from contextlib import suppress

import rclpy
from geometry_msgs.msg import PoseStamped, Twist, TwistStamped
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.time import Time

from pop_net_ros.msg import TargetState

DISTANCE = 1.5  # metres to keep from the person
SPEED_GAIN = 1.0  # metres a second, for each metre beyond that
TURN_GAIN = 1.5  # radians a second, for each radian off the heading
MAX_SPEED = 0.6  # metres a second
MAX_TURN = 1.0  # radians a second
MAX_AGE = 0.3  # seconds for which a target is believed
PERIOD = 0.05  # seconds between commands


class FollowPerson(Node):
    def __init__(self) -> None:
        super().__init__("follow_person")
        self.base_frame: str = self.declare_parameter("base_frame", "base_link").value
        self.stamped: bool = self.declare_parameter("enable_stamped_cmd_vel", False).value
        self.target: PoseStamped | None = None
        self.state = TargetState.NONE
        self.publisher = self.create_publisher(TwistStamped if self.stamped else Twist, "cmd_vel", 1)
        self.create_subscription(PoseStamped, "people/target", self.on_target, 1)
        self.create_subscription(TargetState, "people/target/state", self.on_state, 1)
        self.create_timer(PERIOD, self.drive)

    def on_target(self, target: PoseStamped) -> None:
        self.target = target

    def on_state(self, message: TargetState) -> None:
        self.state = message.state

    def reason_to_stand(self) -> str:
        """Why the robot must not move; empty if it may."""
        if self.target is None:
            return "there is no target yet; call people/target/lock"
        if self.target.header.frame_id != self.base_frame:
            frame = self.target.header.frame_id
            return f"the target is in {frame}; run the pose node with target_frame:={self.base_frame}"
        if self.state == TargetState.NONE:
            return "nobody is locked; call people/target/lock"
        if self.state == TargetState.LOST:
            return "the target has left; waiting for them to come back"
        age = self.get_clock().now() - Time.from_msg(self.target.header.stamp)
        if abs(age.nanoseconds) / 1e9 > MAX_AGE:
            return "the target has not been reported lately, or its clock is not ours"
        return ""

    def drive(self) -> None:
        command = TwistStamped()
        command.header.stamp = self.get_clock().now().to_msg()
        command.header.frame_id = self.base_frame
        if reason := self.reason_to_stand():
            self.get_logger().warning(f"Standing still: {reason}", throttle_duration_sec=5.0)
        else:
            command.twist = towards(self.target)
        if self.state != TargetState.TRACKED:
            command.twist.linear.x = 0.0  # a hidden person's place is worth turning to, but not driving to
        self.publisher.publish(command if self.stamped else command.twist)


def towards(target: PoseStamped) -> Twist:
    """Turn to face the target, and close in on it. The robot never backs away."""
    place = target.pose.position
    gap = math.hypot(place.x, place.y) - DISTANCE
    bearing = math.atan2(place.y, place.x)
    twist = Twist()
    twist.linear.x = min(max(SPEED_GAIN * gap, 0.0), MAX_SPEED)
    twist.angular.z = min(max(TURN_GAIN * bearing, -MAX_TURN), MAX_TURN)
    return twist


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(FollowPerson())
