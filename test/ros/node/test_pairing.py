"""When the node stops waiting for a partner. This runs message_filters where that is installed."""

import pytest
from sensor_msgs.msg import Image

from pop_net_ros.io.messages.types import header
from pop_net_ros.ros.node.pairing import Pairing
from pop_net_ros.ros.types import TYPES


def image(milliseconds):
    return Image(header=header(TYPES, 10**9 + milliseconds * 10**6, ""))


@pytest.fixture
def calls():
    return []


@pytest.fixture
def pairing(calls):
    return Pairing(lambda depth, color: calls.append((depth, color)))


@pytest.mark.parametrize("color_first", [True, False])
def test_the_nearest_stamps_pair_in_either_order_and_after_a_bag_has_looped(pairing, calls, color_first):
    times = range(0, 660, 33)
    for _lap in range(2):
        for time in range(700, 1000, 33):  # colour that finds no depth fills its queue
            pairing.add_color(image(time))
        calls.clear()
        for time in times:
            if color_first:
                pairing.add_color(image(time + 4))
            pairing.add_depth(image(time))
            if not color_first:
                pairing.add_color(image(time + 4))
        assert calls[-19:] == [(image(time), image(time + 4)) for time in times[1:]]


def test_depth_does_not_wait_for_colour_on_another_clock(pairing, calls):
    pairing.add_color(image(3000))
    pairing.add_depth(image(0))
    assert calls[-1] == (image(0), None)
    assert pairing.color_offset == 3.0
