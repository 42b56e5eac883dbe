"""The loop that runs stages."""

from helpers import frame_of

from pop_net_ros.core.errors import SensorError
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.perception.stage import BatchStage, Stage, run_stages
from pop_net_ros.perception.state import FrameState


class Logged(Stage):
    def __init__(self, name, log, states, refuses=None):
        self.name = name
        self.log = log
        self.states = states
        self.refuses = refuses

    def run(self, state):
        index = self.states.index(state)
        self.log.append(f"{self.name} {index}")
        if index == self.refuses:
            raise SensorError("refused")


class LoggedBatch(Logged, BatchStage):
    def expect(self, states):
        self.log.append(f"expect {len(states)}")


def test_frames_wait_only_for_a_batch_stage_and_a_refused_one_goes_no_further():
    log = []
    states = [FrameState(frame_of(), Settings()) for _ in range(3)]
    stages = [Logged("check", log, states, refuses=1), LoggedBatch("infer", log, states), Logged("decode", log, states)]
    assert run_stages(stages, states) == states
    assert log == ["check 0", "check 1", "check 2", "expect 2", "infer 0", "decode 0", "infer 2", "decode 2"]
    assert str(states[1].error) == "refused"
    assert list(states[0].seconds) == ["check", "infer", "decode"]
