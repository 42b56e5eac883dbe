"""The rule that pairs depth with colour. An image here is just its stamp."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.sensors.pairing import TOLERANCE_NS, Synchroniser, nearest_in_time, tolerance_ns

MILLISECOND = 1_000_000
STAMPS = st.integers(0, 200 * MILLISECOND)


@given(st.lists(STAMPS), STAMPS)
def test_the_nearest_stamp_within_the_tolerance_is_taken(candidates, stamp):
    distances = [abs(candidate - stamp) for candidate in candidates]
    found = nearest_in_time(candidates, int, stamp)
    if found is None:
        assert all(distance > TOLERANCE_NS for distance in distances)
    else:
        assert abs(found - stamp) == min(distances) <= TOLERANCE_NS


def test_a_slow_recording_allows_half_a_frame():
    assert tolerance_ns(200 * MILLISECOND) == 100 * MILLISECOND
    assert tolerance_ns(10 * MILLISECOND) == TOLERANCE_NS


@pytest.mark.parametrize("color_first", [True, False])
def test_each_depth_image_pairs_once_in_either_order_and_when_time_starts_again(color_first):
    pairs = []
    synchroniser = Synchroniser(int, lambda depth, color: pairs.append((depth, color)))
    lap = [(33 * frame * MILLISECOND, (33 * frame + 4) * MILLISECOND) for frame in range(20)]
    for depth, color in lap + lap:
        if color_first:
            synchroniser.add_color(color)
        synchroniser.add_depth(depth)
        if not color_first:
            synchroniser.add_color(color)
    assert pairs == lap + lap
