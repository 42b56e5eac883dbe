"""Makes whoever waves the target. Run follow_person.py beside it, and the robot comes to them."""

from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

from pop_net_ros.msg import Activity, ActivityArray
from pop_net_ros.srv import LockTarget


class ComeToWaver(Node):
    def __init__(self) -> None:
        super().__init__("come_to_waver")
        self.wavers: set[int] = set()
        self.lock = self.create_client(LockTarget, "people/target/lock")
        self.create_subscription(ActivityArray, "people/activities", self.on_activities, 1)

    def on_activities(self, activities: ActivityArray) -> None:
        if not self.lock.service_is_ready():
            return
        wavers = {person.id for person in activities.people if Activity.WAVING in person.gestures}
        for newcomer in wavers - self.wavers:
            self.get_logger().info(f"Coming to person {newcomer}")
            self.lock.call_async(LockTarget.Request(id=newcomer))
        self.wavers = wavers


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(ComeToWaver())
