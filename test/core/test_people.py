"""A body's own orientation."""

import numpy as np
import pytest
from helpers import person, pose_at
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation


@given(st.integers(0, 1000))
def test_the_body_frame_follows_rep_155(seed):
    turn = Rotation.random(random_state=seed)
    body = Rotation.from_quat(person(turn.apply(pose_at())).orientation)
    forward, left, up = (turn.inv() * body).as_matrix().T
    # The pose faces the camera, in whose frame x is to the right, y down and z away.
    np.testing.assert_allclose([forward, left, up], [[0, 0, -1], [1, 0, 0], [0, -1, 0]], atol=0.15)


def test_a_collapsed_pose_still_has_an_orientation():
    assert np.linalg.norm(person(np.ones((21, 3))).orientation) == pytest.approx(1)
