"""Two cameras on one topic are named, and one camera's own changes are not."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import frame_of

from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.perception.checks.one_camera import OneCamera
from pop_net_ros.perception.state import FrameState

FRONT = frame_of((0.4, 2.8))
OTHER_ROOM = replace(FRONT, depth=np.flipud(FRONT.depth))
OTHERS = {
    "'rear'": replace(FRONT, frame_id="rear"),
    "two calibrations": replace(FRONT, camera=replace(FRONT.camera, cx=161.0)),
    "two scenes": OTHER_ROOM,
}


def doubts_about(frames):
    check = OneCamera()
    states = [FrameState(frame, Settings(), depth=frame.depth) for frame in frames]
    for state in states:
        check.run(state)
    return ["".join(state.doubts) for state in states]


@pytest.mark.parametrize("evidence", OTHERS)
@pytest.mark.parametrize("rate_ratio", [1, 6])
def test_alternating_frames_are_doubted_until_one_camera_stops(evidence, rate_ratio):
    shared = ([FRONT] * rate_ratio + [OTHERS[evidence]]) * 4
    doubts = doubts_about(shared + [FRONT] * 40)
    second_half = doubts[len(shared) // 2 : len(shared)]
    assert all(evidence in doubt for doubt in second_half)
    assert not doubts[-1]


@pytest.mark.parametrize("other", OTHERS.values())
def test_a_camera_may_restart_as_another(other):
    assert not any(doubts_about([FRONT] * 5 + [other] * 5))


def test_something_may_sweep_past_the_lens():
    assert not any(doubts_about([FRONT, OTHER_ROOM, FRONT, FRONT]))


def test_a_short_bag_of_a_moving_camera_may_loop():
    approach = [replace(FRONT, depth=(FRONT.depth * 0.97**step).astype(np.uint16)) for step in range(10)]
    assert not any(doubts_about(approach * 5))


def test_colour_may_stand_in_for_depth_now_and_then():
    color_alone = replace(FRONT, depth=None, frame_id="rgb")
    assert not any(doubts_about([FRONT, color_alone] * 5))
