"""The shipped depth model, through `Pipeline`."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import frame_of, mean_error

from pop_net_ros.api import Frame, Pipeline, PopNetError
from pop_net_ros.core.errors import BlindError, SuspectError

FRAME = frame_of((0.4, 2.8))
TRUTH = FRAME.label.people[0].positions
BLANK = replace(FRAME, depth=np.zeros_like(FRAME.depth))


def test_one_call_checks_finds_and_tracks():
    pipeline = Pipeline()
    for step in range(5):
        frame = Frame(name="", stamp_ns=step * 33_000_000, depth=FRAME.depth / 1000, camera=FRAME.camera)
        observation = pipeline.process(frame)
    (track,) = observation.people
    assert (track.id, track.state.name) == (1, "TRACKED")
    assert mean_error(track.positions, TRUTH) < 0.06
    np.testing.assert_allclose(track.pixels, FRAME.camera.project(track.positions))
    assert list(observation.stage_seconds) == [stage.name for stage in pipeline.stages]


def test_a_result_holds_its_frame_in_millimetres(estimator):
    in_tenths = replace(FRAME, depth=FRAME.depth * 10)
    (result,) = Pipeline(estimator, depth_unit=0.0001).run([in_tenths])
    np.testing.assert_array_equal(result.frame.depth, FRAME.depth)
    assert mean_error(result.people[0].positions, TRUTH) < 0.06


def test_what_cannot_be_answered_is_not(estimator):
    with pytest.raises(BlindError, match="no valid reading"):
        Pipeline(estimator).process(BLANK)
    with pytest.raises(BlindError, match="depth_unit"):
        Pipeline(estimator).process(replace(FRAME, depth=FRAME.depth // 1000))
    with pytest.raises(BlindError, match="no colour image"):
        Pipeline(estimator, mode="rgb").process(FRAME)
    with pytest.raises(PopNetError, match="no mode 'stereo'"):
        Pipeline(estimator, mode="stereo")


def test_a_recording_carries_on_past_a_bad_frame_but_needs_a_good_one(estimator):
    bad, good = Pipeline(estimator, None).run([BLANK, FRAME])
    assert bad.observation is None
    assert "no valid reading" in bad.fault
    assert (len(good.people), good.fault) == (1, "")
    with pytest.raises(BlindError):
        list(Pipeline(estimator, None).run([BLANK, BLANK]))


def test_a_suspect_frame_keeps_its_people_in_a_recording_and_raises_live(estimator):
    rear = replace(FRAME, frame_id="rear")
    frames = [replace(frame, stamp_ns=step * 33_000_000) for step, frame in enumerate([FRAME, rear, FRAME, rear])]
    pipeline = Pipeline(estimator)
    *_, suspect = pipeline.run(frames[:3])
    assert len(suspect.people) == 1
    assert "two cameras" in suspect.fault
    with pytest.raises(SuspectError, match="two cameras"):
        pipeline.process(frames[3])
