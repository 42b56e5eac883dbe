"""What the stages know about one frame."""

from dataclasses import dataclass, field, replace

import numpy as np

from pop_net_ros.core.errors import BlindError, PopNetError, SuspectError
from pop_net_ros.core.floor import Floor
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation, Person, Track
from pop_net_ros.core.transform import Transform
from pop_net_ros.core.units import MILLIMETRE
from pop_net_ros.models.decoding.poses import Drafts, Poses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.detector import Detector
from pop_net_ros.models.maps import Maps
from pop_net_ros.perception.sight import Sight
from pop_net_ros.sensors.canonical import CanonicalView
from pop_net_ros.sensors.frames import Frame


@dataclass(eq=False)
class ModelPass:
    """One model's work on one frame. The fields from `maps` on are set by its stages."""

    detector: Detector
    view: CanonicalView
    image: np.ndarray  # what the network is given: `depth` for a depth model, the camera's picture for a colour one
    depth: np.ndarray  # (rows, columns) uint16 millimetres in `view`; empty where the frame has no depth
    maps: Maps = field(init=False)  # valid only until the network's next frame
    drafts: Drafts = field(init=False)  # everybody who may be there, in the view's frame
    poses: Poses = field(init=False)  # those who are there, in the optical frame of this model's camera
    faint_poses: Poses | None = field(init=False)  # likewise those who just fail the threshold, if there are any


@dataclass(eq=False)
class FrameState:
    """A frame on its way through the stages. The fields stand in the order in which they are filled."""

    frame: Frame
    settings: Settings

    # The images in use. One that the mode leaves out, or that a check has dropped, is None.
    depth: np.ndarray | None = None  # (rows, columns) uint16 millimetres, 0 for no reading
    picture: np.ndarray | None = None  # (rows, columns, 3) uint8 RGB, from the camera in `frame.color`
    depth_unit: float = MILLIMETRE  # metres that one step of the sensor's depth image was taken to be
    depth_coverage: float = 0.0  # the share of `depth` that holds readings

    # Where the camera is.
    up: np.ndarray | None = None  # (3,) unit vector in the optical frame; None unless tf gives it
    rotation: int | None = None  # clockwise degrees that bring the images upright; None if nothing says
    frame_id: str = ""  # the frame of the results
    from_camera: Transform = field(default_factory=Transform)  # from the optical frame to that one
    to_exclusion_frame: Transform = field(default_factory=Transform)  # from the optical frame

    # Who is there.
    passes: dict[Mode, ModelPass] = field(default_factory=dict)  # under Mode.DEPTH and Mode.RGB
    people: list[Person] = field(default_factory=list)  # in the optical frame, most confident first
    faint_people: list[Person] = field(default_factory=list)  # likewise, but too doubtful to start a track
    floor: Floor | None = None  # in the optical frame
    tracks: list[Track] = field(default_factory=list)  # in the frame of the results
    hidden_ids: set[int] = field(default_factory=set)  # as in `Observation`
    renamed: dict[int, int] = field(default_factory=dict)

    # What went amiss, from the mildest to the worst.
    shortfalls: list[str] = field(default_factory=list)  # what the result had to do without; it still holds
    doubts: list[str] = field(default_factory=list)  # why the result may be wrong, which makes the frame suspect
    error: PopNetError | None = None  # why there is no result

    seconds: dict[str, float] = field(default_factory=dict)  # spent in each stage

    @property
    def sight(self) -> Sight:
        """What the camera can see in this frame."""
        picture = self.picture
        color = None
        if self.frame.color and picture is not None:
            color = replace(self.frame.color, load=lambda: picture)  # it is decoded already
        floor = self.floor.moved(self.from_camera) if self.floor else None
        up = None if self.up is None else self.from_camera.rotation @ self.up
        return Sight(self.frame.camera, self.from_camera, self.depth, color, floor, up, self.rotation or 0)

    def drop_depth(self, cause: str) -> None:
        """Carry on with colour alone. Raises BlindError if there is none."""
        self.depth = None
        self.depth_coverage = 0.0
        self._note_dropped(cause)

    def drop_color(self, cause: str) -> None:
        """Carry on with depth alone. Raises BlindError if there is none."""
        self.picture = None
        self._note_dropped(cause)

    def raise_any_fault(self) -> None:
        """Raise the cause if the frame could not be used, and SuspectError if it is suspect."""
        if self.error:
            raise self.error
        if self.doubts:
            raise SuspectError("; ".join(self.doubts))

    def observation(self) -> Observation:
        """The result, once every stage has run."""
        return Observation(
            people=self.tracks,
            depth_coverage=self.depth_coverage,
            frame_id=self.frame_id,
            from_camera=self.from_camera,
            mode=Mode.of(depth=self.depth is not None, color=self.picture is not None),
            shortfall="; ".join(self.shortfalls),
            stage_seconds=self.seconds,
            hidden_ids=self.hidden_ids,
            renamed=self.renamed,
            floor=self.floor,
        )

    def _note_dropped(self, cause: str) -> None:
        self.shortfalls.append(cause)
        if self.depth is None and self.picture is None:
            raise BlindError("; ".join(self.shortfalls))
