import tracemalloc
from dataclasses import replace

import pytest
from helpers import frame_of, track

from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.lab.evaluation.evaluator import Evaluator
from pop_net_ros.sensors.frames import Result

FRAME = frame_of((0, 3))


def result(index, *, identity=1, seconds=0.01):
    people = [track(FRAME.label.people[0].positions.copy(), identity)] if identity else []
    return Result(replace(FRAME, stamp_ns=index * 10**8), Observation(people, 1.0, FRAME.frame_id), seconds=seconds)


def scores_of(*recordings):
    evaluator = Evaluator()
    for number, results in enumerate(recordings):
        evaluator.add(str(number), results, tracked=True, warnings=[])
    return evaluator.scores()


def test_each_recording_is_scored_alone_and_in_the_pool():
    scores = scores_of([result(0), result(1), result(2)], [result(0, identity=2), Result(FRAME, None, "blank")])
    first, second = scores["recordings"]
    assert [own["strict"]["pck_3d"] for own in (first, second, scores)] == [1, 0.5, 0.8]
    assert [own["frames_without_result"] for own in (first, second, scores)] == [0, 1, 1]
    assert scores["tracking"]["tracks"] == 2
    assert not scores["tracking"]["id_switches"]  # each recording has ids of its own


def test_warm_up_is_left_out_of_the_latency():
    first_frame = result(0, identity=None, seconds=3)
    first_person = result(2, seconds=1)
    scores = scores_of([first_frame, result(1, identity=None), first_person, result(3)])
    assert scores["latency_ms"] == pytest.approx({"median": 10, "p95": 10})


def test_memory_grows_by_a_few_bytes_a_joint():
    peaks = {}
    for count in (10, 200, 800):  # the first fills the libraries' caches
        tracemalloc.start()
        scores_of(result(index) for index in range(count))
        _, peaks[count] = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert (peaks[800] - peaks[200]) / (600 * JOINT_COUNT) < 20
