"""What the node's recent past makes of its status."""

import pytest

from pop_net_ros.core.modes import Mode
from pop_net_ros.ros.node.health import Health, Level, Published
from pop_net_ros.ros.node.parameters import Parameters

PATIENT = Parameters(source_timeout=60.0)


def working(latency=0.02, shortfall=""):
    health = Health()
    health.note_published(Published(0.01, latency, Mode.DEPTH, depth_coverage=0.9, shortfall=shortfall))
    return health


def test_a_result_is_ok_unless_it_did_without_something():
    assert Health().status(PATIENT, "").level == Level.STARTING
    assert working().status(PATIENT, "").level == Level.OK
    assert working(shortfall="no colour").status(PATIENT, "") == (Level.WARN, "no colour")


def test_one_unreadable_frame_is_a_warning_and_one_failed_check_an_error():
    health = working()
    health.note_dropped("damaged")
    assert health.status(PATIENT, "") == (Level.WARN, "some frames are dropped: damaged")
    health.note_failed_check("upside down")
    assert health.status(PATIENT, "") == (Level.ERROR, "upside down")


@pytest.mark.parametrize("latency", [3.0, -3.0])
def test_stamps_far_from_the_clock_are_named(latency):
    level, message = working(latency).status(PATIENT, "")
    assert level == Level.WARN
    assert f"{-latency:+.1f} s" in message
