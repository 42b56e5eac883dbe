"""The stage that finds the floor, and follows it from frame to frame."""

import math

import numpy as np

from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.floor import Floor, is_floor_frame
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import UPWARD, Person
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.core.transform import Transform
from pop_net_ros.perception.planes import Plane, find_planes, refit
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState, ModelPass

_IMAGE_UP = np.array([0.0, -1.0, 0.0])  # in the canonical view
# Cosines of the angles by which a floor's normal may be off.
_FROM_TF = math.cos(math.radians(12))
_FROM_IMAGE_UP = math.cos(math.radians(55))  # a wall is as near only to a camera that looks up by 35 degrees
_FROM_A_STANDING_PERSON = math.cos(math.radians(30))
_SAME_TILT = math.cos(math.radians(1))

_MOST_SEEN_BELOW = 0.015  # of the image: reflections and stray readings. Past a table's edge, the floor shows
_LEAST_SHARE = 0.015  # of the image, for a floor that is being followed
_LONGER_THAN_A_TABLE = 2.8  # metres
_UNDERFOOT = 0.15  # metres from the floor to a standing person's lower foot
_SUNKEN = -0.25  # metres: somebody who is seen this far below a plane stands on another
_FEET = [Joint.LEFT_FOOT, Joint.RIGHT_FOOT]

# In seconds.
_SEARCH_PERIOD = 0.5
_REVIEW_PERIOD = 5.0  # between searches while a floor is known
_HOLD = 2.0  # for which a floor that nothing shows is kept, unless tf says that the camera has not tilted
_SMOOTHING = 0.3
_SAME_HEIGHT = 0.03  # metres; a smaller change is taken for noise


class FloorFinding(Stage):
    """Fills in `state.floor`, and makes it the frame of the results where that is asked for.

    Args:
        target_frame: The frame of the results.
        exclusion_frame: That of the exclusion boxes; empty for the frame of the results.
        follows: Whether frames follow each other in time. If not, each is searched anew.

    Attributes:
        is_wanted: With False, the floor is sought only if one of the two frames is the floor's.
    """

    name = "floor"

    def __init__(self, target_frame: str, exclusion_frame: str, *, follows: bool) -> None:
        self.is_wanted = True
        self._frame = target_frame if is_floor_frame(target_frame) else ""
        self._holds_boxes = is_floor_frame(exclusion_frame or target_frame)
        self._follows = follows
        self._floor: Floor | None = None
        self._shown_at = -math.inf
        self._searched_at = -math.inf
        self._up_when_shown: np.ndarray | None = None

    def run(self, state: FrameState) -> None:
        is_needed = bool(self._frame) or self._holds_boxes
        if not (self.is_wanted or is_needed):
            return
        state.floor = self._floor = self._find(state)
        if not is_needed:
            return
        if state.floor is None:
            raise SensorError("the floor has not been found: let the depth camera see more of it, or use another frame")
        if self._frame:
            state.frame_id = self._frame
            state.from_camera = state.floor.from_camera()
        if self._holds_boxes:
            state.to_exclusion_frame = state.floor.from_camera()

    def _find(self, state: FrameState) -> Floor | None:
        work = state.passes.get(Mode.DEPTH)
        stamp = state.frame.stamp
        if work is None:
            return None
        if not self._follows:
            return _search(work, state)

        floor = _followed(self._floor, work) if self._floor else None
        just_lost = floor is None and self._floor is not None and self._shown_at >= self._searched_at
        period = _REVIEW_PERIOD if floor else _SEARCH_PERIOD
        if just_lost or abs(stamp - self._searched_at) >= period:
            self._searched_at = stamp
            floor = _search(work, state) or floor
        if floor is None or not _allows(floor, state.people):
            return self._floor if floor is None and self._may_hold(state) else None
        floor = _smoothed(self._floor, floor, abs(stamp - self._shown_at))
        self._shown_at = stamp
        self._up_when_shown = state.up
        return floor

    def _may_hold(self, state: FrameState) -> bool:
        if state.up is not None and self._up_when_shown is not None:
            return bool(state.up @ self._up_when_shown > _SAME_TILT)
        return abs(state.frame.stamp - self._shown_at) < _HOLD


def _search(work: ModelPass, state: FrameState) -> Floor | None:
    """The largest plane that has nothing below it, and that cannot be a wall or a table."""
    to_camera = Transform(work.view.to_camera.T)
    for rough in find_planes(work.depth, work.view.pinhole):
        plane = refit(rough.normal, rough.distance, work.depth, work.view.pinhole)
        floor = Floor(plane.normal, plane.distance).moved(to_camera)
        if not (_could_be_floor(plane) and _allows(floor, state.people)):
            continue
        if state.up is not None and floor.normal @ state.up < _FROM_TF:
            continue
        faces_up = state.up is not None or plane.normal @ _IMAGE_UP > _FROM_IMAGE_UP
        if (faces_up and plane.length > _LONGER_THAN_A_TABLE) or any(_stands_on(floor, each) for each in state.people):
            return floor
    return None


def _followed(floor: Floor, work: ModelPass) -> Floor | None:
    """The floor as this frame shows it near where it was, or None if it does not."""
    to_view = Transform(work.view.to_camera)
    expected = floor.moved(to_view)
    plane = refit(expected.normal, expected.height, work.depth, work.view.pinhole)
    return Floor(plane.normal, plane.distance).moved(to_view.inverse()) if _could_be_floor(plane) else None


def _could_be_floor(plane: Plane) -> bool:
    return plane.share >= _LEAST_SHARE and plane.share_behind <= _MOST_SEEN_BELOW


def _allows(floor: Floor, people: list[Person]) -> bool:
    return not any(floor.heights(person.positions[person.measured]).min(initial=0) < _SUNKEN for person in people)


def _stands_on(floor: Floor, person: Person) -> bool:
    spine = UPWARD @ person.positions
    is_upright = spine @ floor.normal > _FROM_A_STANDING_PERSON * np.linalg.norm(spine)
    return bool(is_upright and abs(floor.heights(person.positions[_FEET]).min()) < _UNDERFOOT)


def _smoothed(last: Floor | None, floor: Floor, interval: float) -> Floor:
    """Steady while the camera is, and at once where it moves."""
    if last is None or last.normal @ floor.normal < _SAME_TILT or abs(last.height - floor.height) > _SAME_HEIGHT:
        return floor
    gain = 1 - math.exp(-interval / _SMOOTHING)
    normal = last.normal + gain * (floor.normal - last.normal)
    return Floor(normal / math.hypot(*normal), last.height + gain * (floor.height - last.height))
