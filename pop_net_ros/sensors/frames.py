"""What a camera or a recording yields."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from pop_net_ros.core.people import Observation, Track
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.core.transform import Transform
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.transforms import Link

DEFAULT_FPS = 30.0  # for frames that state no rate
LATEST_STAMP = 2**31  # seconds; a ROS header holds no later one
# The Azure Kinect driver's names, for recordings that name no frames.
DEFAULT_FRAME_ID = "depth_camera_link"
COLOR_FRAME_ID = "rgb_camera_link"


@dataclass(frozen=True, eq=False)
class LabelledPerson:
    """The truth about one person. Whatever is not labelled is NaN."""

    positions: np.ndarray  # (21, 3) metres in the optical frame
    pixels: np.ndarray = field(default_factory=lambda: np.full((JOINT_COUNT, 2), np.nan))  # (21, 2)
    id: int | None = None
    occluded: np.ndarray = field(default_factory=lambda: np.zeros(JOINT_COUNT, bool))  # (21,) as the label says

    @property
    def is_located(self) -> bool:
        """Whether any joint has a position or a pixel."""
        return bool(np.isfinite(self.positions).any() or np.isfinite(self.pixels).any())


@dataclass(frozen=True)
class Label:
    """The truth about one frame. `people` is None where only their number is known."""

    count: int
    people: tuple[LabelledPerson, ...] | None

    @classmethod
    def of(cls, people: list[LabelledPerson]) -> "Label":
        """The label that shows these people. If none has a joint, it only counts them."""
        if people and not any(person.is_located for person in people):
            return cls(len(people), None)
        return cls(len(people), tuple(people))


@dataclass(frozen=True)
class Color:
    """A colour image, decoded only on demand."""

    load: Callable[[], np.ndarray]  # uint8 RGB (rows, columns, 3); raises SensorError if it cannot be used
    camera: Camera
    from_depth: Transform | None = None  # None where it shares the depth image's view


@dataclass(frozen=True)
class Recorded:
    """What a node published for a frame, in the optical frame, and how many seconds after its stamp."""

    people: list[Track]
    latency: float


@dataclass(frozen=True, eq=False)
class Frame:
    """One moment. `camera` is the depth camera, or the colour camera where there is no depth."""

    name: str
    stamp_ns: int
    depth: np.ndarray | None  # uint16 millimetres (rows, columns), 0 for no reading
    camera: Camera
    label: Label | None = None
    color: Color | None = None
    frame_id: str = DEFAULT_FRAME_ID
    links: tuple[Link, ...] = ()  # tf samples that arrived since the last frame, and a little beyond this one
    recorded: Recorded | None = None
    mask: Callable[[], np.ndarray] | None = None  # True on people, in `camera`'s view; for training
    fault: str = ""  # why an image that the recording should have here is missing
    source_unit: float = MILLIMETRE  # metres; the step of the stored image, where a reader converted `depth` from it

    @property
    def has_picture(self) -> bool:
        """Whether there is colour in the view that pixels refer to."""
        return bool(self.color and self.color.from_depth is None and self.color.camera == self.camera)

    @property
    def color_frame_id(self) -> str:
        """The frame to publish the colour image in."""
        return COLOR_FRAME_ID if self.color and self.color.from_depth else self.frame_id

    @property
    def links_with_color(self) -> tuple[Link, ...]:
        """`links`, and the one that leads to `color_frame_id`."""
        if not (self.color and self.color.from_depth) or any(link.child == COLOR_FRAME_ID for link in self.links):
            return self.links
        return *self.links, Link.static(self.frame_id, COLOR_FRAME_ID, self.color.from_depth.inverse())

    @property
    def stamp(self) -> float:
        """Seconds."""
        return self.stamp_ns / 1e9


@dataclass(frozen=True)
class Result:
    """A frame and what was made of it: an observation, or none."""

    frame: Frame
    observation: Observation | None
    fault: str = ""  # why there is no observation, or why it is suspect
    seconds: float = float("nan")  # spent on it

    @property
    def people(self) -> list[Track]:
        """Everybody who was reported."""
        return self.observation.people if self.observation else []

    @property
    def every_fault(self) -> str:
        """All that is known to be wrong: with the recording, with one of the images, and with the result."""
        shortfall = self.observation.shortfall if self.observation else ""
        return "; ".join(dict.fromkeys(filter(None, (self.fault, self.frame.fault, shortfall))))
