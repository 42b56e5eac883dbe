"""The tracker, on perfect or slightly noisy poses."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT, person, pose_at

from pop_net_ros.api import Joint, Sight, Tracker, TrackState, Transform
from pop_net_ros.core.skeleton import MIRRORED


def run(tracker, poses_at, seconds, fps=30, start=0.0):
    """The tracks of every frame, where `poses_at(stamp)` gives the poses that were seen."""
    stamps = start + np.arange(round(seconds * fps)) / fps
    return [tracker.update([person(pose) for pose in poses_at(stamp)], stamp) for stamp in stamps]


def first_poses(history):
    return np.array([tracks[0].positions for tracks in history])


@pytest.mark.parametrize("fps", [15, 30, 90])
def test_a_newcomer_is_reported_at_once_and_confirmed_within_150_ms(fps):
    history = run(Tracker(), lambda _: [pose_at()], 0.3, fps)
    assert history[0][0].state == TrackState.TENTATIVE
    assert history[int(0.15 * fps)][0].state == TrackState.TRACKED


@pytest.mark.parametrize("fps", [5, 30])
def test_crossing_people_keep_their_ids_through_an_occlusion(fps):
    def poses_at(time):
        in_front = pose_at(time - 2, 2.5)
        behind = pose_at(2 - time, 3.1)
        return [in_front] if 1.7 < time < 2.5 else [in_front, behind]

    history = run(Tracker(), poses_at, 4, fps)
    for tracks in history:
        assert [track.id for track in tracks] == [1, 2]
    _, hidden = history[round(2.2 * fps)]
    assert hidden.state == TrackState.COASTING
    assert not hidden.measured.any()
    assert hidden.positions[Joint.PELVIS, 0] == pytest.approx(-0.2, abs=0.15)
    np.testing.assert_allclose([track.velocity for track in history[-1]], [[1, 0, 0], [-1, 0, 0]], atol=0.05)


def test_an_id_is_not_used_again_after_the_memory_or_a_loop():
    tracker = Tracker(memory=1.1)
    assert run(tracker, lambda time: [pose_at()] if time < 1 else [], 2.2)[-1] == []
    (returned,) = run(tracker, lambda _: [pose_at()], 1, start=2.2)[-1]
    (after_a_loop,) = tracker.update([person(pose_at())], 0.0)
    assert (returned.id, after_a_loop.id) == (2, 3)


def test_a_flicker_is_not_coasted():
    assert run(Tracker(), lambda time: [pose_at()] if time == 0 else [], 0.1)[1] == []


def test_stamps_may_repeat_or_step_back_a_little():
    tracker = Tracker()
    for stamp in (1.0, 1.1, 1.1, 1.09, 1.2):
        (track,) = tracker.update([person(pose_at())], stamp)
    assert track.id == 1
    assert np.isfinite(track.velocity).all()


def test_with_a_sight_the_pixels_show_the_tracked_joints():
    one_metre_left = Transform(translation=np.array([-1.0, 0, 0]))
    (track,) = Tracker().update([person(pose_at(x=0))], 0.0, Sight(KINECT, from_camera=one_metre_left))
    np.testing.assert_allclose(track.pixels, KINECT.project(pose_at(x=1)))


def test_a_still_person_is_smoothed_and_a_fast_wrist_is_not_delayed():
    rng = np.random.default_rng(0)
    wrist_speed = 2.0

    def poses_at(time):
        pose = pose_at() + rng.normal(0, 0.005, (21, 3))
        pose[Joint.LEFT_WRIST, 0] += wrist_speed * max(time - 3, 0)
        return [pose]

    smooth = first_poses(run(Tracker(), poses_at, 3.3))
    rough = first_poses(run(Tracker(smooth=False), poses_at, 3.3))
    still = slice(30, 90)
    assert smooth[still].std(axis=0).mean() < 0.5 * rough[still].std(axis=0).mean()
    lag = (rough - smooth)[-1, Joint.LEFT_WRIST, 0] / wrist_speed
    assert lag < 0.02


def test_a_brief_exchange_of_sides_is_undone_and_a_lasting_one_is_believed():
    def poses_at(time):
        is_exchanged = 1 < time < 1.2 or time > 2
        return [pose_at()[MIRRORED] if is_exchanged else pose_at()]

    left_x = first_poses(run(Tracker(), poses_at, 3))[:, Joint.LEFT_SHOULDER, 0]
    assert (left_x[:60] > 0.1).all()
    assert left_x[-1] < -0.1


def test_a_rough_range_does_not_freeze_the_limbs():
    tracker = Tracker()
    for step in range(20):
        pose = pose_at(z=20)
        pose[Joint.LEFT_HAND, 1] -= 0.05 * max(step - 9, 0)
        (track,) = tracker.update([replace(person(pose), errors=np.full(21, 5.0))], step / 30)
    assert track.id == 1
    assert abs(track.positions[Joint.LEFT_HAND, 1] - pose[Joint.LEFT_HAND, 1]) < 0.08
