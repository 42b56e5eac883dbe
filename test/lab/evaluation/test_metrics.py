"""Each metric on cases small enough to work out on paper."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import VIEW, frame_of, pose_at, track

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.evaluation.mp3dhp import mp3dhp_scores
from pop_net_ros.lab.evaluation.mupots import mupots_scores
from pop_net_ros.lab.evaluation.photo import photo_pck
from pop_net_ros.lab.evaluation.samples import Sample
from pop_net_ros.lab.evaluation.strict import strict_scores
from pop_net_ros.lab.evaluation.temporal import TrackingTally
from pop_net_ros.sensors.frames import Label, LabelledPerson, Result

A = pose_at(-1)
B = pose_at(1, 5)
FAR = pose_at(4)


def truth(pose, identity=None, only=None):
    if only is not None:
        pose = np.where(np.isin(np.arange(21), only)[:, None], pose, np.nan)
    return LabelledPerson(pose, VIEW.project(pose), identity)


def moved(pose, joints, by):
    pose = pose.copy()
    pose[joints] += by
    return pose


def test_strict():
    three_wrong = moved(A, [Joint.HEAD, Joint.LEFT_HAND, Joint.RIGHT_HAND], (0, 0, 0.11))
    occluded_head = replace(truth(A), occluded=np.arange(21) == Joint.HEAD)
    scores = strict_scores(
        [
            Sample([track(FAR), track(three_wrong)], [occluded_head, truth(B, only=range(7))]),  # a ghost and a miss
            Sample([track(A)], []),  # a ghost
            Sample([track(A)], None, count=3),  # not scored
        ]
    )
    assert scores["pck_3d"] == 18 / 28
    assert (scores["ghosts_per_frame"], scores["recall"]) == (1, 0.5)
    assert scores["mean_error_m"] == pytest.approx(0.33 / 21)
    assert scores["within_stated_error"] == 18 / 21
    assert (scores["by_joint"]["neck"], scores["by_joint"]["head"], scores["by_joint"]["left_knee"]) == (0.5, 0, 1)
    assert list(scores["by_range"].values()) == [None, None, 18 / 21, 0, None]
    assert scores["by_occlusion"] == {"visible": 18 / 27, "occluded": 0}


def test_strict_matches_one_to_one_and_does_not_align():
    assert strict_scores([Sample([track(A), track(A)], [truth(A)])])["ghosts_per_frame"] == 1
    assert strict_scores([Sample([track(A)], [truth(A), truth(A)])])["pck_3d"] == 0.5
    shifted = strict_scores([Sample([track(A + np.array([0, 0, 0.2]))], [truth(A)])])
    assert (shifted["pck_3d"], shifted["recall"]) == (0, 1)
    assert strict_scores([Sample([], [])])["pck_3d"] is None


def test_mp3dhp_pck_forgives_ghosts_and_lets_one_prediction_serve_two():
    wrong_depth = track(moved(A, Joint.LEFT_WRIST, (0, 0, 0.2)), pixels=VIEW.project(A))
    scores = mp3dhp_scores([Sample([wrong_depth, track(FAR)], [truth(A), truth(A), truth(B)])])
    assert scores["pck_2d"] == pytest.approx(2 / 3)
    assert scores["pck_3d"] == pytest.approx(2 / 3 * 14 / 15)


def test_mp3dhp_map():
    # By confidence: right, ghost, right. Precision is 1, then 2/3; a third person is in a frame with no prediction.
    guesses = [track(A, confidence=0.9), track(FAR, confidence=0.8), track(B, confidence=0.7)]
    scores = mp3dhp_scores([Sample(guesses, [truth(A), truth(B)]), Sample([], [truth(A)])])
    assert scores["map_3d"] == scores["map_2d"] == pytest.approx((1 + 2 / 3) / 2)
    assert scores["map_3d_corrected"] == pytest.approx((1 + 2 / 3) / 3)


def test_mupots_ignores_place_and_scale():
    forearm = A[Joint.LEFT_WRIST] - A[Joint.LEFT_ELBOW]
    folded = moved(A, Joint.LEFT_WRIST, -2 * forearm)
    scores = mupots_scores([Sample([track(1.3 * folded + 5, pixels=VIEW.project(A))], [truth(A), truth(B)])])
    assert scores["matched"]["pck"] == 13 / 14
    assert scores["all"]["pck"] == 13 / 28
    assert scores["matched"]["auc"] == pytest.approx(13 / 14 * 30 / 31)  # nothing is under a threshold of 0
    assert scores["mpjpe_mm"] == pytest.approx(2000 * np.linalg.norm(forearm) / 14)
    assert mupots_scores([Sample([track(A)], [truth(A, only=range(1, 21))])]) is None


def test_photo_pck():
    pixels = np.full((21, 2), np.nan)
    pixels[:3] = [[0, 0], [30, 40], [10, 10]]  # a diagonal of 50, so 4 pixels are allowed
    guess = moved(moved(np.nan_to_num(pixels), 0, (3.9, 0)), 1, (0, 4.1))
    label = LabelledPerson(np.full((21, 3), np.nan), pixels)
    assert photo_pck([Sample([track(A), track(A, pixels=guess)], [label]), Sample([], [label])]) == 2 / 6


def test_id_switches_count_changes_even_across_a_gap():
    given = [1, 1, None, 2, 2, 1]
    samples = [Sample([track(A, i)] if i else [], [truth(A, 7)], stamp=12 * t) for t, i in enumerate(given)]
    scores = TrackingTally.over(samples)
    assert (scores["id_switches"], scores["id_switches_per_minute"]) == (2, 2)
    assert (scores["tracks"], scores["median_track_s"]) == (2, 36)


def test_idf1_and_hota_of_an_id_that_changes_half_way():
    scores = TrackingTally.over([Sample([track(A, 1 + t // 5)], [truth(A, 10**30)], stamp=t) for t in range(10)])
    assert scores["idf1"] == 0.5
    assert scores["hota"] == pytest.approx(0.5**0.5)


def test_idf1_and_hota_count_misses_and_ghosts():
    samples = [Sample([track(A, 1), track(FAR, 2)], [truth(A, 1), truth(B, 2)], stamp=t) for t in range(3)]
    scores = TrackingTally.over(samples)
    assert scores["idf1"] == 0.5
    assert scores["hota"] == pytest.approx((1 / 3) ** 0.5)
    assert TrackingTally.over([Sample([], [truth(A, 1)])])["hota"] == 0


def test_jitter_ignores_steady_motion():
    samples = [Sample([track(A + np.array([t, 0.002 * (t % 2), 0]))], stamp=t) for t in range(6)]
    scores = TrackingTally.over(samples)
    assert scores["jitter_mm"] == pytest.approx(2)
    assert scores["id_switches"] is None


def test_occlusion_is_read_from_the_depth_image():
    frame = frame_of((0, 2))
    behind = Label.of([LabelledPerson(pose_at(0, 3)), LabelledPerson(pose_at(2, 4))])
    hidden, clear = Sample.of(Result(replace(frame, label=behind), None)).truths
    assert hidden.occluded[Joint.TORSO]
    assert not clear.occluded.any()
