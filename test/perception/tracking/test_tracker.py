from dataclasses import replace

import numpy as np
import pytest
from helpers import person, pose_at
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Joint, Tracker, TrackState
from pop_net_ros.core.skeleton import MIRRORED


def run(tracker, poses_at, seconds, fps=30, start=0.0):
    return [
        tracker.update(list(map(person, poses_at(time))), time)
        for time in start + np.arange(round(seconds * fps)) / fps
    ]


@pytest.mark.parametrize("fps", [15, 30, 90])
def test_a_newcomer_is_reported_at_once_and_confirmed_within_150_ms(fps):
    history = run(Tracker(), lambda _: [pose_at()], 0.3, fps)
    assert history[0][0].state == TrackState.TENTATIVE
    assert history[int(0.15 * fps)][0].state == TrackState.TRACKED


@pytest.mark.parametrize("fps", [5, 30])
def test_crossing_people_keep_their_ids_through_an_occlusion(fps):
    def poses_at(time):
        return [pose_at(time - 2, 2.5)] + ([] if 1.7 < time < 2.5 else [pose_at(2 - time, 3.1)])

    history = run(Tracker(), poses_at, 4, fps)
    assert {tuple(track.id for track in tracks) for tracks in history} == {(1, 2)}
    hidden = history[round(2.2 * fps)][1]
    assert hidden.state == TrackState.COASTING
    assert not hidden.measured.any()
    assert hidden.positions[Joint.PELVIS, 0] == pytest.approx(-0.2, abs=0.15)
    np.testing.assert_allclose([track.velocity for track in history[-1]], [[1, 0, 0], [-1, 0, 0]], atol=0.05)


def test_ids_are_never_reused():
    tracker = Tracker()
    assert run(tracker, lambda time: [pose_at()] if time < 1 else [], 2.2)[-1] == []
    assert run(tracker, lambda _: [pose_at()], 1, start=2.2)[-1][0].id == 2
    assert [track.id for track in tracker.update([person(pose_at())], 0.0)] == [3]  # a looping bag


def test_a_flicker_is_not_coasted():
    assert run(Tracker(), lambda time: [pose_at()] if time == 0 else [], 0.1)[1] == []


def test_stamps_may_repeat_or_step_back_a_little():
    tracker = Tracker()
    for stamp in (1.0, 1.1, 1.1, 1.09, 1.2):
        (track,) = tracker.update([person(pose_at())], stamp)
    assert track.id == 1
    assert np.isfinite(track.velocity).all()


def test_a_still_person_is_smoothed_and_a_fast_wrist_is_not_delayed():
    rng = np.random.default_rng(0)

    def poses_at(time):
        pose = pose_at() + rng.normal(0, 0.005, (21, 3))
        pose[Joint.LEFT_WRIST, 0] += 2 * max(time - 3, 0)
        return [pose]

    smooth = np.array([tracks[0].positions for tracks in run(Tracker(), poses_at, 3.3)])
    rough = np.array([tracks[0].positions for tracks in run(Tracker(smooth=False), poses_at, 3.3)])
    assert smooth[30:90].std(axis=0).mean() < 0.5 * rough[30:90].std(axis=0).mean()
    assert (rough - smooth)[-1, Joint.LEFT_WRIST, 0] / 2 < 0.02


def test_a_brief_exchange_of_sides_is_undone_and_a_lasting_one_is_believed():
    history = run(Tracker(), lambda time: [pose_at()[MIRRORED] if 1 < time < 1.2 or time > 2 else pose_at()], 3)
    left_x = np.array([tracks[0].positions[Joint.LEFT_SHOULDER, 0] for tracks in history])
    assert (left_x[:60] > 0.1).all()
    assert left_x[-1] < -0.1


@given(st.integers(0, 1000))
def test_the_body_frame_follows_rep_155(seed):
    turn = Rotation.random(random_state=seed)
    body = Rotation.from_quat(person(turn.apply(pose_at())).orientation)
    forward, left, up = (turn.inv() * body).as_matrix().T
    np.testing.assert_allclose([forward, left, up], [[0, 0, -1], [1, 0, 0], [0, -1, 0]], atol=0.15)
    assert np.linalg.norm(person(np.ones((21, 3))).orientation) == pytest.approx(1)


def test_a_rough_range_does_not_freeze_the_limbs():
    tracker, pose = Tracker(), pose_at(z=20)
    for step in range(20):
        pose = pose.copy()
        pose[Joint.LEFT_HAND, 1] -= 0.05 * (step > 9)
        (track,) = tracker.update([replace(person(pose), errors=np.full(21, 5.0))], step / 30)
    assert track.id == 1
    assert abs(track.positions[Joint.LEFT_HAND, 1] - pose[Joint.LEFT_HAND, 1]) < 0.08
