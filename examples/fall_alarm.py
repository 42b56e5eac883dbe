"""Says on `fall_alarm` whether anybody has fallen, and logs each fall once. This is not a medical device."""

from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from std_msgs.msg import Bool

from pop_net_ros.msg import ActivityArray


class FallAlarm(Node):
    def __init__(self) -> None:
        super().__init__("fall_alarm")
        self.fallen: set[int] = set()
        self.publisher = self.create_publisher(Bool, "fall_alarm", 1)
        self.create_subscription(ActivityArray, "people/activities", self.on_activities, 1)

    def on_activities(self, activities: ActivityArray) -> None:
        # Somebody who is no longer seen stays in the set: only getting up ends their alarm.
        for person in activities.people:
            if not person.fallen:
                self.fallen.discard(person.id)
            elif person.id not in self.fallen:
                self.fallen.add(person.id)
                self.get_logger().error(f"Person {person.id} has fallen")
        self.publisher.publish(Bool(data=bool(self.fallen)))


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(FallAlarm())
