"""Somebody who walks from place to place on a timetable."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pop_net_ros.lab.synthesis.bodies import Body, Figure
from pop_net_ros.lab.synthesis.postures import walk
from pop_net_ros.lab.synthesis.stage import yaw

STRIDE = 0.75  # of a person's height, for two steps
_EASING = np.linspace(-0.25, 0.25, 9)  # seconds around a moment, over which starts, stops and turns are spread
_FULL_STRIDE_SPEED = 0.7  # metres a second


class Stop(NamedTuple):
    """Where somebody is at one time."""

    time: float  # seconds
    x: float  # metres to the camera's right
    distance: float  # metres in front of it


class Route:
    """A body that walks straight from each stop to the next, and stands where two stops share a place."""

    def __init__(self, body: Body, stops: Sequence[Stop]) -> None:
        self._body = body
        self._times, self._xs, self._distances = np.transpose(stops)
        across = np.diff(self._xs)
        toward_camera = -np.diff(self._distances)
        lengths = np.hypot(across, toward_camera)
        self._walked = np.concatenate([[0], lengths.cumsum()])
        # Somebody who stands keeps the heading that they had, or takes the one that they will have.
        moving = np.flatnonzero(lengths)
        self._leg_starts = self._times[moving] if len(moving) else np.zeros(1)
        self._headings = np.unwrap(np.arctan2(across, toward_camera)[moving]) if len(moving) else np.zeros(1)

    def at(self, time: float) -> Figure:
        """The person at a time in seconds."""
        times = time + _EASING
        x = np.interp(times, self._times, self._xs).mean()
        distance = np.interp(times, self._times, self._distances).mean()
        walked = np.interp(times, self._times, self._walked)
        legs = (np.searchsorted(self._leg_starts, times) - 1).clip(0)

        speed = np.ptp(walked) / np.ptp(times)
        vigour = min(speed / _FULL_STRIDE_SPEED, 1.0)
        phase = 2 * np.pi * walked.mean() / (STRIDE * self._body.height)
        (pose,) = walk(np.array([phase]), vigour, vigour)
        return self._body.posed(pose).moved(yaw(self._headings[legs].mean()), np.array([x, 0, -distance]))
