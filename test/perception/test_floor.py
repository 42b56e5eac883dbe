from dataclasses import replace

import numpy as np
import pytest
from helpers import VIEW, body, frame_of
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Camera, Floor, Frame, Joint, Link, Pipeline, PopNetError, Transform
from pop_net_ros.lab.synthesis.meshes import box
from pop_net_ros.lab.synthesis.noise import SENSORS, sense
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage

CAMERA = Camera(VIEW.width, VIEW.height, VIEW.focal, VIEW.focal, VIEW.cx, VIEW.cy)
WALL = box([40, 8, 0.1], [0, 4, -6])


def frame(stage, *meshes, sensor="time-of-flight", index=0):
    for mesh in meshes:
        stage.draw(mesh)
    depth = sense(np.random.default_rng(1), np.random.default_rng(index), stage.canvas.depth, VIEW.focal, sensor)
    return Frame("", index * 10**8, depth, CAMERA)


def assert_right(floor, stage):
    origin, above = stage.to_camera(np.array([[0, 0, 0], [0, 1, 0]]))
    assert floor.height == pytest.approx(stage.height, abs=0.03)
    assert floor.normal @ (above - origin) > np.cos(np.radians(1))


@pytest.mark.parametrize("sensor", SENSORS)
def test_the_floor_is_followed_as_the_camera_rises_and_tilts(estimator, sensor):
    pipeline = Pipeline(estimator, rotation=0)
    for index, share in enumerate(np.linspace(0, 1, 25)):
        stage = Stage(VIEW, height=0.3 + 2.7 * share, pitch=0.7 * share, roll=0.1 * np.sin(6 * share))
        assert_right(pipeline.process(frame(stage, FLOOR, WALL, sensor=sensor, index=index)).floor, stage)


def test_neither_a_wall_nor_a_table_that_hides_the_floor_is_taken_for_it(estimator):
    pipeline = Pipeline(estimator, None, rotation=0)
    near_wall = box([40, 8, 0.1], [0, 4, -1.2])
    assert pipeline.process(frame(Stage(VIEW, height=1.5, pitch=0.0), FLOOR, near_wall)).floor is None
    table = box([2.2, 0.04, 1.2], [0, 0.78, -0.6])
    assert pipeline.process(frame(Stage(VIEW, height=1.2, pitch=0.4), FLOOR, near_wall, table)).floor is None


def test_straight_down_it_is_unknown_until_tf_tells(estimator):
    stage = Stage(VIEW, height=3.0, pitch=np.pi / 2)
    empty = frame(stage, FLOOR)
    assert Pipeline(estimator).process(empty).floor is None
    mount = Link.static("base_link", empty.frame_id, Transform(np.diag([1.0, -1, -1])))
    assert_right(Pipeline(estimator).process(replace(empty, links=(mount,))).floor, stage)


def test_results_in_the_floors_frame_need_no_tf(estimator):
    stage = Stage(VIEW, height=2.0, pitch=0.4, roll=0.1)
    figure = body().posed(walk(np.array([2.0]))[0]).moved(np.eye(3), np.array([0.5, 0, -3]))
    pipeline = Pipeline(estimator, target_frame="detected_floor")
    observation = pipeline.process(frame(stage, FLOOR, WALL, figure.mesh))
    (person,) = observation.people
    assert observation.frame_id == "detected_floor"
    assert person.positions[Joint.PELVIS] == pytest.approx((3, -0.5, figure.joints[Joint.PELVIS, 1]), abs=0.08)

    no_floor = replace(frame_of(), depth=np.full((VIEW.height, VIEW.width), 900, np.uint16))
    with pytest.raises(PopNetError, match="floor has not been found"):
        Pipeline(estimator, target_frame="detected_floor").process(no_floor)


def test_nothing_is_analysed_unless_it_is_wanted(estimator):
    pipeline = Pipeline(estimator)
    pipeline.set_analysing(False)
    observation = pipeline.process(frame_of((0, 3)))
    assert (observation.floor, observation.people[0].findings) == (None, {})


@given(st.lists(st.floats(-3, 3), min_size=6, max_size=6))
def test_the_floors_frame_has_heights_for_z(numbers):
    floor = Floor(Rotation.from_rotvec(numbers[:3]).apply([0, 0, -1.0]), 1.5)
    transform = floor.from_camera()
    point = np.array(numbers[3:])
    assert transform.apply(point)[2] == pytest.approx(floor.heights(point))
    assert np.linalg.det(transform.rotation) == pytest.approx(1)
    assert floor.moved(transform).heights(transform.apply(point)) == pytest.approx(floor.heights(point))
