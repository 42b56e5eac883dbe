"""The shipped models on real frames, with default settings. A change may not cost more than 0.01 PCK."""

import pytest

from pop_net_ros.core.modes import Mode
from pop_net_ros.io.recording import open_recordings
from pop_net_ros.lab.evaluation.evaluator import Evaluator
from pop_net_ros.perception.pipeline import Pipeline

TOLERANCE = 0.01


def scores(estimator, folder, mode):
    evaluator = Evaluator()
    for recording in open_recordings(folder):
        evaluator.add("", Pipeline(estimator, None, mode=mode).run(recording), tracked=False, warnings=[])
    return evaluator.scores()


@pytest.mark.parametrize(
    ("name", "pck", "ghosts"), [("utd", 0.918, 0), ("itop", 0.748, 0.014), ("composites", 0.805, 0.05)]
)
def test_depth(estimator, data, name, pck, ghosts):
    strict = scores(estimator, data / "real" / name, Mode.DEPTH)["strict"]
    assert strict["pck_3d"] >= pck - TOLERANCE
    assert strict["ghosts_per_frame"] <= ghosts + 0.03


def test_photos(estimator, data):
    # There are few joints, and int8 rounds differently on other processors.
    assert scores(estimator, data / "real/photos", Mode.RGB)["photo_pck"] >= 0.343 - 4 * TOLERANCE


@pytest.mark.parametrize("mode", [Mode.DEPTH, Mode.RGBD])
def test_people_are_counted_and_an_empty_room_is_empty(estimator, data, mode):
    assert scores(estimator, data / "real/scenes", mode)["count_accuracy"] >= 0.9
    assert scores(estimator, data / "real/empty", mode)["people_per_frame"] == 0
