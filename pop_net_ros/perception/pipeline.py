"""The one path from a frame to tracked people, shared by the node, the commands and programs."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice

from pop_net_ros.core.errors import PopNetError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation
from pop_net_ros.perception.analysis.analyser import Analyser
from pop_net_ros.perception.analysis.catalogue import ANALYSERS
from pop_net_ros.perception.analysis.stage import Analysis
from pop_net_ros.perception.checks.catalogue import sequence_checks
from pop_net_ros.perception.estimator import PoseEstimator
from pop_net_ros.perception.floor import FloorFinding
from pop_net_ros.perception.images import ReadImages
from pop_net_ros.perception.placement import Exclusion, Placement
from pop_net_ros.perception.stage import Stage, run_stages
from pop_net_ros.perception.state import FrameState
from pop_net_ros.perception.tracking.stage import Tracking
from pop_net_ros.perception.tracking.tracker import Tracker
from pop_net_ros.sensors.frames import Frame, Result


class _Default(Enum):
    NEW = "a new one"


class Pipeline:
    """Checks each frame, finds its people, places them and tracks them, just as the node does.

    Args:
        estimator: Finds the people. Without it, a `PoseEstimator()` is made.
        tracker: Follows them. Without it, a `Tracker()` is made. With None, ids only number a frame's people.
        target_frame: The frame of the results, reached through each frame's `links`. Empty for the optical frame,
            and "detected_floor" for the floor under the camera, which needs no tf.
        rotation: Clockwise degrees that bring the images upright. None takes them from tf.
        mode: The streams to use. "auto" and "rgbd" carry on with one when the other is missing or blank.
        depth_unit: The metres that a depth value of 1 stands for. None takes the estimator's.
        exclusion_boxes: Nobody is reported whose torso is in one. Six numbers for each: least x, y, z, then greatest.
        exclusion_frame: The frame of those boxes. Empty for the frame of the results.
        analysers: The `Analyser` classes that fill each track's `findings`.

    Attributes:
        stages: The steps, in the order in which they run.

    Raises:
        PopNetError: An argument is out of range, or the mode would pass over a model that the estimator was given.
    """

    def __init__(
        self,
        estimator: PoseEstimator | None = None,
        tracker: Tracker | _Default | None = _Default.NEW,
        target_frame: str = "",
        rotation: int | None = None,
        mode: Mode | str = Mode.AUTO,
        *,
        depth_unit: float | None = None,
        exclusion_boxes: Sequence[float] = (),
        exclusion_frame: str = "",
        analysers: Sequence[type[Analyser]] = ANALYSERS,
    ) -> None:
        self.mode = Mode.named(mode)
        self.estimator = estimator or PoseEstimator()
        self.estimator.check_uses_models(self.mode)
        self.tracker = Tracker() if tracker is _Default.NEW else tracker
        self.placement = Placement(target_frame, exclusion_frame, rotation)
        self.exclusion = Exclusion(exclusion_boxes)
        self._floor_finding = FloorFinding(target_frame, exclusion_frame, follows=self.tracker is not None)
        self._analysis = Analysis(analysers, self.tracker)
        self.stages: list[Stage] = [
            self.placement,
            ReadImages(self.mode, self.estimator.depth_unit if depth_unit is None else depth_unit),
            *(sequence_checks() if self.tracker else []),
            *self.estimator.stages(),
            self._floor_finding,
            self.exclusion,
            Tracking(self.tracker, in_target_frame=bool(target_frame)),
            self._analysis,
        ]

    def set_analysing(self, analysing: bool) -> None:
        """Turn the floor and the analysers on, as they are at first, or off, which saves their time."""
        self._floor_finding.is_wanted = analysing
        self._analysis.is_wanted = analysing

    def process(self, frame: Frame) -> Observation:
        """Take the next frame of a live camera.

        Returns:
            Who is there. An empty `people` means nobody.

        Raises:
            PopNetError: The frame cannot be used or placed, or a check doubts the result. The next frame may follow.
        """
        state = FrameState(frame, self.estimator.settings)
        run_stages(self.stages, [state])
        state.raise_any_fault()
        return state.observation()

    def run(self, frames: Iterable[Frame]) -> Iterator[Result]:
        """Take a whole recording, in batches where a GPU gains from them.

        Yields:
            A result for every frame, in order. One that could not be used has a `fault` and no `observation`.
            A suspect one has both.

        Raises:
            PopNetError: At the end, if not one frame could be used.
        """
        last_error: PopNetError | None = None
        any_usable = False
        for batch in self._batches(frames):
            states = run_stages(self.stages, [FrameState(frame, self.estimator.settings) for frame in batch])
            # A network's time for the whole batch falls on its first frame, so the batch shares its time evenly.
            seconds = sum(sum(state.seconds.values()) for state in states) / len(states)
            for state in states:
                if state.error:
                    last_error = state.error
                    yield Result(state.frame, None, str(state.error), seconds)
                else:
                    any_usable = True
                    yield Result(state.frame, state.observation(), "; ".join(state.doubts), seconds)
        if last_error and not any_usable:
            raise last_error

    def _batches(self, frames: Iterable[Frame]) -> Iterator[list[Frame]]:
        """The frames in lists of the estimator's batch size. The models that the first one needs are warmed up."""
        upcoming = iter(frames)
        batch = list(islice(upcoming, self.estimator.batch))
        if batch:
            present = Mode.of(depth=batch[0].depth is not None, color=batch[0].color is not None)
            self.estimator.warm_up(present if self.mode == Mode.AUTO else self.mode)
        while batch:
            yield batch
            batch = list(islice(upcoming, self.estimator.batch))
