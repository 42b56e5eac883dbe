from dataclasses import replace

import numpy as np
import pytest
from helpers import VIEW, frame_of, mean_error

from pop_net_ros.api import Camera, Pipeline
from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.io.recording import open_recording, open_recordings
from pop_net_ros.lab.synthesis.labelling import to_frame
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.situations.catalogue import SITUATIONS

FRAME = frame_of((-0.6, 3), (0.7, 2.5))
EMPTY = frame_of()


def in_unit(frame, millimetres):
    return replace(frame, depth=np.rint(frame.depth / millimetres).astype(np.uint16))


def needing_turn(frame, rotation):
    depth = np.ascontiguousarray(np.rot90(frame.depth, rotation // 90))
    height, width = depth.shape
    camera = Camera(width, height, VIEW.focal, VIEW.focal, (width - 1) / 2, (height - 1) / 2)
    return replace(frame, depth=depth, camera=camera)


def run(pipeline, frames):
    return list(pipeline.run(replace(frame, stamp_ns=index * 33_000_000) for index, frame in enumerate(frames)))


@pytest.mark.parametrize(("millimetres", "advice"), [(0.25, "0.00025"), (0.1, "depth_unit"), (10, "0.01")])
def test_another_unit_is_named_and_the_advice_mends_it(estimator, millimetres, advice):
    frame = in_unit(FRAME, millimetres)
    with pytest.raises(SensorError, match=advice):
        estimator.estimate(frame.depth, frame.camera)
    assert len(Pipeline(estimator, depth_unit=millimetres / 1000).process(frame).people) == 2


def test_a_depth_unit_that_was_set_wrongly_is_named(estimator):
    with pytest.raises(SensorError, match="steps of about 1 mm"):
        Pipeline(estimator, depth_unit=0.00025).process(FRAME)


def test_a_focal_length_of_half_the_truth_is_named(estimator):
    with pytest.raises(SensorError, match="focal length of about 200"):
        estimator.estimate(FRAME.depth, replace(FRAME.camera, fx=100, fy=100))


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_turned_camera_gives_the_right_people_or_the_turn_that_it_needs(estimator, rotation):
    frame = needing_turn(FRAME, rotation)
    right = estimator.estimate(frame.depth, frame.camera, rotation=rotation)
    assert len(right) == 2
    _, result = run(Pipeline(estimator, None), [EMPTY, frame])
    if result.fault:
        assert f"to {rotation}." in result.fault
        assert not result.people
    else:
        for person in right:
            assert min(mean_error(found.positions, person.positions) for found in result.people) < 0.1


def test_a_rotation_that_was_given_is_believed(estimator):
    assert Pipeline(estimator, rotation=0).process(needing_turn(FRAME, 180)).shortfall == ""


def test_the_alarm_outlasts_the_person_and_ends_with_the_mistake(estimator):
    frames = [FRAME] * 12 + [in_unit(FRAME, 0.25)] + [in_unit(EMPTY, 0.25)] * 5 + [EMPTY]
    faults = ["depth_unit" in result.fault for result in run(Pipeline(estimator), frames)]
    assert faults == [False] * 12 + [True] * 6 + [False]


def test_a_mistake_is_found_when_somebody_comes_into_a_still_room(estimator):
    results = run(Pipeline(estimator), [in_unit(EMPTY, 0.25)] * 5 + [in_unit(FRAME, 0.25)])
    assert ["depth_unit" in result.fault for result in results] == [False] * 5 + [True]


def test_clear_people_cost_no_further_pass_and_a_still_room_costs_it_once(estimator, monkeypatch):
    detector = estimator.detector(Mode.DEPTH)
    infer = detector.infer
    passes = []

    def counting(images, view):
        passes.extend(images)
        return infer(images, view)

    monkeypatch.setattr(detector, "infer", counting)
    wall = replace(EMPTY, depth=np.full_like(EMPTY.depth, 2000))
    for frame, further in ((FRAME, 0), (wall, 1)):
        pipeline = Pipeline(estimator, None)
        passes.clear()
        for _ in range(40):
            pipeline.process(frame)
        assert len(passes) == 40 + further


def test_no_synthetic_situation_raises_an_alarm(estimator):
    rng = np.random.default_rng(0)
    sampler = SceneSampler(rng, variety=12)
    for name in SITUATIONS:
        for _ in range(6):
            frame = to_frame(sampler.sample_situation(rng, VIEW, name), 0, None)
            if frame.depth.any():
                assert Pipeline(estimator, None).process(frame).shortfall == ""


@pytest.mark.parametrize("folder", ["real/scenes", "real/empty", "real/photos", "backgrounds", "cases/scenes/stills"])
def test_no_recorded_frame_raises_an_alarm(estimator, data, folder):
    for recording in open_recordings(data / folder):
        for result in Pipeline(estimator, None).run(recording):
            assert result.fault == ""
            assert result.observation.shortfall == ""


@pytest.mark.parametrize(
    ("bag", "cause"),
    [
        ("quarter_millimetres", "depth_unit"),
        ("tenth_millimetres", "depth_unit"),
        ("centimetres", "depth_unit"),
        ("saturated", "saturated"),
        ("covered", "covered"),
        ("k_of_a_half_size_image", "camera_info"),
        ("k_six_times_too_large", "camera_info"),
        ("focal_in_millimetres", "camera_info"),
        ("upside_down_without_tf", "upside down"),
    ],
)
def test_no_frame_of_a_faulty_bag_is_used(estimator, data, bag, cause):
    with pytest.raises(SensorError, match=cause):
        list(Pipeline(estimator).run(open_recording(data / "cases" / "bags" / bag)))
