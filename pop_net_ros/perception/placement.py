"""The stages that use tf: where the camera is, which way is up, and where nobody is to be reported."""

import re
from collections import OrderedDict
from collections.abc import Iterable, Sequence

import numpy as np

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.floor import is_floor_frame
from pop_net_ros.core.people import Person
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.sensors.canonical import UP_IN_IMAGE
from pop_net_ros.sensors.transforms import Link, TransformTree

_UPRIGHT_FRAMES = ("base_link", "base_footprint", "odom", "map", "world")  # z is up in each (REP-105, REP-120)
_PERSON_FRAME = re.compile(r"body_\d+$")  # a node publishes a new one of these for every id
_MOST_MOVING_FRAMES = 500  # several times a humanoid's links; other detectors also name ever new frames

_TURN_MARGIN = 0.3  # a camera that is rolled by about 45 degrees, or looks straight down, keeps its turn

# From an optical frame (x right, y down, z forward) to the same camera's body frame (x forward, y left, z up).
_OPTICAL_TO_BODY = Transform(np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]]))
_STEEP = 0.7  # the sine of 45 degrees
_LEVEL = 0.1  # the sine of 6 degrees


class Placement(Stage):
    """Looks the camera up in tf. It comes before the networks, so a frame that cannot be placed costs nothing.

    Args:
        target_frame: The frame of the results. Empty for the camera's optical frame.
        exclusion_frame: The frame of the exclusion boxes. Empty for the frame of the results.
        rotation: Clockwise degrees that bring the images upright. None takes them from tf.
    """

    name = "placement"

    def __init__(self, target_frame: str, exclusion_frame: str, rotation: int | None) -> None:
        self.rotation = rotation
        # tf does not know the detected floor, which a later stage fills in.
        self._target_frame = "" if is_floor_frame(target_frame) else target_frame
        self._exclusion_frame = "" if is_floor_frame(exclusion_frame) else exclusion_frame
        self._history = TransformTree()  # every link at an image's stamp, for the frame of the results
        self._newest = TransformTree()  # every link as last heard: which way is up needs no exact time
        self._static = TransformTree()  # /tf_static alone
        self._moving_frames: OrderedDict[str, None] = OrderedDict()  # the longest unheard comes first
        self._turn = 0

        # A robot with a prefix has "robot/base_link", which is known here only if the user names it.
        named = [frame for frame in (target_frame, exclusion_frame) if frame.rpartition("/")[2] in _UPRIGHT_FRAMES]
        self._upright_frames = (*_UPRIGHT_FRAMES, *named)
        self._camera_frame = ""  # of the last image

    @property
    def follows_motion(self) -> bool:
        """Whether results need a link at each image's own stamp."""
        return bool(self._target_frame or self._exclusion_frame)

    @property
    def has_static_mount(self) -> bool:
        """Whether /tf_static alone says which way is up for the camera."""
        return self._upright_frame(self._static, self._camera_frame) is not None

    def add_links(self, links: Iterable[Link]) -> None:
        """Take in samples from /tf or /tf_static."""
        for link in links:
            if link.stamp is None:
                self._static.add(link)
                self._moving_frames.pop(link.child, None)
            elif _PERSON_FRAME.search(link.child):
                continue
            else:
                self._note_moving(link.child)
            self._newest.add(link._replace(stamp=None))
            if self.follows_motion:
                self._history.add(link)

    def rigid_link(self, target: str, source: str) -> Transform | None:
        """The transform between two cameras of one sensor, or None if they share a frame.

        Raises:
            TransformError: tf does not link them.
        """
        return self._newest.between(target, source, 0.0)

    def is_static(self, target: str, source: str) -> bool:
        """Whether /tf_static alone links two frames."""
        return self._static.connects(target, source)

    def run(self, state: FrameState) -> None:
        frame = state.frame
        self.add_links(frame.links)
        self._camera_frame = frame.frame_id
        state.frame_id = self._target_frame or frame.frame_id
        state.from_camera = self._lookup(state.frame_id, state)
        state.to_exclusion_frame = state.from_camera
        if self._exclusion_frame:
            state.to_exclusion_frame = self._lookup(self._exclusion_frame, state)
        state.up = self._up_in(frame.frame_id)
        if state.up is not None and _is_body_frame(frame.frame_id, state.up):
            self._correct_axes(state, state.up)
        state.rotation = self._rotation(state.up)

    def _note_moving(self, child: str) -> None:
        self._moving_frames[child] = None
        self._moving_frames.move_to_end(child)
        if len(self._moving_frames) > _MOST_MOVING_FRAMES:
            longest_unheard, _ = self._moving_frames.popitem(last=False)
            self._newest.forget(longest_unheard)
            self._history.forget(longest_unheard)

    def _lookup(self, target: str, state: FrameState) -> Transform:
        return Transform.of(self._history.between(target, state.frame.frame_id, state.frame.stamp))

    def _upright_frame(self, tree: TransformTree, camera_frame: str) -> str | None:
        for upright in self._upright_frames:
            if upright != camera_frame and tree.connects(upright, camera_frame):
                return upright
        return None

    def _up_in(self, camera_frame: str) -> np.ndarray | None:
        """(3,) the upward unit vector in a frame, if tf links it to an upright one."""
        upright = self._upright_frame(self._newest, camera_frame)
        if upright is None:
            return None
        return self._newest.lookup(upright, camera_frame, 0.0).rotation[2]

    def _correct_axes(self, state: FrameState, up: np.ndarray) -> None:
        """The image is stamped with the camera's body frame, as simulators often do."""
        state.up = _OPTICAL_TO_BODY.inverse().apply(up)
        state.to_exclusion_frame = state.to_exclusion_frame.after(_OPTICAL_TO_BODY)
        if self._target_frame:
            state.from_camera = state.from_camera.after(_OPTICAL_TO_BODY)
        else:
            state.doubts.append(
                f"the image's frame '{state.frame_id}' is not an optical frame, since tf has its z axis pointing up: "
                "set a target frame, which may be this one, or have the driver name its optical frame"
            )

    def _rotation(self, up: np.ndarray | None) -> int | None:
        if self.rotation is not None:
            return self.rotation
        if up is None:
            return None
        fit = {turn: x * up[0] + y * up[1] for turn, (x, y) in UP_IN_IMAGE.items()}
        best = max(fit, key=lambda turn: fit[turn])
        if fit[best] > fit[self._turn] + _TURN_MARGIN:
            self._turn = best
        return self._turn


def _is_body_frame(name: str, up: np.ndarray) -> bool:
    """Whether a frame has z up and y level. As an optical frame, it would lie on its side and face the ceiling."""
    _, y, z = up
    return "optical" not in name.lower() and z > _STEEP and abs(y) < _LEVEL


class Exclusion(Stage):
    """Leaves out everybody whose torso is in a box.

    Attributes:
        boxes: (boxes, 2, 3) the least and the greatest corner of each, in metres in the exclusion frame.
    """

    name = "exclusion"

    def __init__(self, boxes: Sequence[float]) -> None:
        self.set_boxes(boxes)

    def set_boxes(self, boxes: Sequence[float]) -> None:
        """Take six numbers for each box: least x, y, z, then greatest. Raises PopNetError for any other count."""
        if np.size(boxes) % 6:
            raise PopNetError("exclusion_boxes takes six numbers for each box: least x, y, z, then greatest")
        self.boxes = np.reshape(boxes, (-1, 2, 3))

    def run(self, state: FrameState) -> None:
        if len(self.boxes):
            state.people = self._outside(state.people, state.to_exclusion_frame)
            state.faint_people = self._outside(state.faint_people, state.to_exclusion_frame)

    def _outside(self, people: list[Person], to_boxes: Transform) -> list[Person]:
        return [person for person in people if not self._holds(to_boxes.apply(person.positions[Joint.TORSO]))]

    def _holds(self, point: np.ndarray) -> bool:
        within = (self.boxes[:, 0] <= point) & (point <= self.boxes[:, 1])
        return bool(within.all(axis=1).any())
