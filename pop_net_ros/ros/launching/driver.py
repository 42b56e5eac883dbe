"""What a launch file says about its camera's driver."""

from dataclasses import dataclass, field

from pop_net_ros.ros.conventions import COLOR, DEPTH


@dataclass(frozen=True)
class Driver:
    """How to start a camera's driver, and what it calls its topics.

    Attributes:
        package: The driver's ROS package.
        launch_file: A file in that package's `launch` folder.
        arguments: Our defaults for that file's arguments.
        depth_topic: The depth image's topic, relative to the namespace.
        color_topic: The colour image's topic, likewise.
        optical_frame: The depth image's frame.
        naming: Defaults for the driver's arguments that name its topics and frames. The three names above
            refer to them in braces, as in `{camera_name}/depth/image_raw`.
    """

    package: str
    launch_file: str
    arguments: dict[str, str]
    depth_topic: str
    color_topic: str
    optical_frame: str
    naming: dict[str, str] = field(default_factory=dict)

    def fill_in(self, name: str, given: dict[str, str]) -> str:
        """A topic's or a frame's name, as the driver has it under the arguments given to it."""
        return name.format_map(self.naming | given)

    def remappings(self, given: dict[str, str]) -> list[tuple[str, str]]:
        """Pairs of the node's topic and the driver's, under the arguments given to the driver."""
        pairs = []
        for ours, template in ((DEPTH, self.depth_topic), (COLOR, self.color_topic)):
            image = self.fill_in(template, given)
            folder = image.rpartition("/")[0]
            pairs.append((ours.image, image))
            pairs.append((ours.info, f"{folder}/camera_info"))
        return pairs
