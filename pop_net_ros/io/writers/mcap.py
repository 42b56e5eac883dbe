"""A ROS 2 bag of what the node would have published."""

from collections.abc import Iterable
from pathlib import Path

from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.bags.writer import writing_bag
from pop_net_ros.io.messages.activities import activities_message
from pop_net_ros.io.messages.markers import marker_message
from pop_net_ros.io.messages.people import people_message
from pop_net_ros.io.messages.types import header
from pop_net_ros.io.writers.output import Output
from pop_net_ros.sensors.frames import Result


class McapOutput(Output):
    """`/people`, with its activities and markers. As from the node, an unusable or suspect frame gives none."""

    suffix = ".mcap"

    def write(self, results: Iterable[Result], fps: float) -> list[Path]:
        with writing_bag(self.path) as bag:
            for result in results:
                if result.observation is None or result.fault:
                    continue
                stamp_ns = result.frame.stamp_ns
                stamped = header(TYPES, stamp_ns, result.observation.frame_id)
                bag.write("/people", stamp_ns, people_message(TYPES, stamped, result.observation))
                bag.write("/people/activities", stamp_ns, activities_message(TYPES, stamped, result.observation))
                bag.write("/people/markers", stamp_ns, marker_message(TYPES, stamped, result.observation))
        return [self.path]
