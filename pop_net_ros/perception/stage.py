"""One step from images to tracks, and the loop that runs and times such steps."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from pop_net_ros.core.errors import SensorError, TransformError
from pop_net_ros.perception.state import FrameState


class Stage(ABC):
    """Reads what earlier stages left in a frame's state, and adds its own result.

    A stage sees frames in their order, so it may remember earlier ones.
    """

    name: str  # its time is kept under this name

    @abstractmethod
    def run(self, state: FrameState) -> None:
        """Do this stage's work on one frame.

        Raises:
            SensorError, TransformError: The frame cannot be used. Later stages do not see it.
        """


class BatchStage(Stage):
    """A stage that gains from knowing several frames at once, as a network on a GPU does."""

    @abstractmethod
    def expect(self, states: list[FrameState]) -> None:
        """Learn of the frames that `run` is about to be given, in their order."""


def run_stages(stages: Sequence[Stage], states: list[FrameState]) -> list[FrameState]:
    """Take a batch of frames through the stages.

    Frames wait for each other only in front of a `BatchStage`. Between two of those, one frame passes every stage
    before the next starts, because a network's maps last only until the next frame's are asked for.

    Returns:
        The same states. One that a stage refused holds the cause in `error`.
    """
    pending: list[Stage] = []  # the stages that no frame has passed yet
    for stage in stages:
        if isinstance(stage, BatchStage):
            _take_each_through(pending, states)
            stage.expect([state for state in states if state.error is None])
            pending = []
        pending.append(stage)
    _take_each_through(pending, states)
    return states


def _take_each_through(stages: list[Stage], states: list[FrameState]) -> None:
    for state in states:
        for stage in stages:
            if state.error:
                break
            started = time.perf_counter()
            try:
                stage.run(state)
            except (SensorError, TransformError) as error:
                state.error = error
            state.seconds[stage.name] = time.perf_counter() - started
