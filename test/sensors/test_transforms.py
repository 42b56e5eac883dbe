import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.errors import TransformError
from pop_net_ros.sensors.transforms import Link, TransformTree

STILL = (0.0, 0.0, 0.0, 1.0)
HALF_TURN = (0.0, 0.0, 1.0, 0.0)


def moving_tree():
    """A base that drives 2 m and turns about in 0.2 s. Its samples come out of order."""
    tree = TransformTree()
    tree.add(Link("base", "camera", None, (1.0, 0.0, 0.0), STILL))
    tree.add(Link("base", "arm", None, (0.0, 0.0, 2.0), STILL))
    tree.add(Link("odom", "base", 10.2, (2.0, 0.0, 0.0), HALF_TURN))
    tree.add(Link("odom", "base", 10.0, (0.0, 0.0, 0.0), STILL))
    return tree


def test_transforms_are_chained_and_interpolated():
    tree = moving_tree()
    np.testing.assert_allclose(tree.lookup("odom", "camera", 10.1).translation, [1, 1, 0], atol=1e-9)
    np.testing.assert_allclose(tree.lookup("odom", "camera", 10.2).translation, [1, 0, 0], atol=1e-9)
    np.testing.assert_allclose(tree.lookup("arm", "camera", 99).translation, [1, 0, -2])


@given(st.floats(10, 10.2))
def test_a_lookup_and_its_reverse_cancel(stamp):
    tree = moving_tree()
    there_and_back = tree.lookup("camera", "odom", stamp).after(tree.lookup("odom", "camera", stamp))
    np.testing.assert_allclose(there_and_back.apply(np.eye(3)), np.eye(3), atol=1e-9)


@pytest.mark.parametrize(
    ("target", "stamp", "cause"), [("odom", 10.3, "not known"), ("odom", 9.9, "not known"), ("map", 10, "no transform")]
)
def test_a_transform_is_never_guessed(target, stamp, cause):
    with pytest.raises(TransformError, match=cause):
        moving_tree().lookup(target, "camera", stamp)
