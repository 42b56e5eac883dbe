import numpy as np
import pytest
from helpers import VIEW
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.lab.synthesis.meshes import box
from pop_net_ros.lab.synthesis.noise import SENSORS, sense
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage
from pop_net_ros.perception.planes import find_floor, find_planes

LEVEL = np.array([0.0, -1.0, 0.0])


@given(
    height=st.floats(0.3, 1.6), pitch=st.floats(0.15, 0.6), roll=st.floats(-0.2, 0.2), sensor=st.sampled_from(SENSORS)
)
def test_the_floor_gives_the_cameras_height_and_tilt(height, pitch, roll, sensor):
    stage = Stage(VIEW, height=height, pitch=pitch, roll=roll)
    stage.draw(FLOOR)
    stage.draw(box([40, 8, 0.1], [0, 4, -6]))
    rng = np.random.default_rng(0)
    floor = find_floor(find_planes(sense(rng, rng, stage.canvas.depth, VIEW.focal, sensor), VIEW), LEVEL)
    assert floor.distance == pytest.approx(height, abs=0.04)
    a_metre_up = stage.to_camera(np.array([[0.0, 1, -3], [1, 1, -2]]))
    assert floor.heights(a_metre_up) == pytest.approx(1, abs=0.04)


def test_a_table_that_fills_most_of_the_view_is_not_the_floor():
    stage = Stage(VIEW, height=1.4, pitch=0.7)
    stage.draw(FLOOR)
    stage.draw(box([1.2, 0.04, 1.2], [0, 0.78, -0.8]))
    planes = find_planes(np.rint(1000 * stage.canvas.depth).astype(np.uint16), VIEW)
    assert planes[0].distance == pytest.approx(0.6, abs=0.03)
    assert find_floor(planes, LEVEL).distance == pytest.approx(1.4, abs=0.03)


def test_a_wall_is_no_floor_and_holes_and_noise_are_no_plane():
    shape = (VIEW.height, VIEW.width)
    (wall,) = find_planes(np.full(shape, 500, np.uint16), VIEW)
    assert wall.distance == pytest.approx(0.5)
    assert find_floor([wall], LEVEL) is None
    assert find_planes(np.zeros(shape, np.uint16), VIEW) == []
    noise = np.random.default_rng(0).integers(500, 8000, shape, np.uint16)
    assert all(plane.share < 0.15 for plane in find_planes(noise, VIEW))
