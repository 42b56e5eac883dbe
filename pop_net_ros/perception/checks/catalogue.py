"""Every check, in the order in which they run.

A pipeline makes its checks once, so a check may remember earlier frames. `PoseEstimator.estimate` makes them anew
for each call, so there every frame is a first one.
"""

from pop_net_ros.perception.checks.blank import BlankDepth, BlankPicture
from pop_net_ros.perception.checks.clock import RunningClock
from pop_net_ros.perception.checks.intrinsics import Intrinsics
from pop_net_ros.perception.checks.one_camera import OneCamera
from pop_net_ros.perception.checks.second_opinion import SecondOpinion
from pop_net_ros.perception.checks.smear import SmearedPicture
from pop_net_ros.perception.stage import Stage


def sequence_checks() -> list[Stage]:
    """New checks on how frames follow each other. They run first, and only where people are tracked."""
    return [RunningClock(), OneCamera()]


def image_checks() -> list[Stage]:
    """New checks that run before the networks, on a frame's images, camera and stamp."""
    return [Intrinsics(), BlankDepth(), BlankPicture(), SmearedPicture()]


def people_checks() -> list[Stage]:
    """New checks that run once `state.people` is filled, and before those are tracked."""
    return [SecondOpinion()]
