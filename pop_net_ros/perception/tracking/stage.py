"""The stage that turns a frame's people into tracks."""

from dataclasses import replace

from pop_net_ros.core.people import Person
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.perception.tracking.track_filter import newcomer
from pop_net_ros.perception.tracking.tracker import Tracker


class Tracking(Stage):
    """Tracks in the frame of the results, so that on a moving robot a still person stays still.

    Args:
        tracker: With None, ids only number the people within a frame.
        in_target_frame: False if the results stay in the optical frame.
    """

    name = "tracking"

    def __init__(self, tracker: Tracker | None, *, in_target_frame: bool) -> None:
        self._in_target_frame = in_target_frame
        self._tracker = tracker

    def run(self, state: FrameState) -> None:
        people = self._placed(state.people, state)
        if self._tracker is None:
            state.tracks = [newcomer(person, number) for number, person in enumerate(people, start=1)]
            return
        faint = self._placed(state.faint_people, state)
        state.tracks = self._tracker.update(people, state.frame.stamp, state.sight, faint=faint)
        state.hidden_ids = self._tracker.hidden_ids
        state.renamed = self._tracker.renamed

    def _placed(self, people: list[Person], state: FrameState) -> list[Person]:
        if not self._in_target_frame:
            return people
        return [replace(person, positions=state.from_camera.apply(person.positions)) for person in people]
