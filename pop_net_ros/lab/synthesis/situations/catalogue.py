"""Every situation by name, with its share of the scenes that a depth model learns from."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from pop_net_ros.lab.synthesis.room import Room
from pop_net_ros.lab.synthesis.situations import everyday, hidden, lying, near, overhead, reaching, walking
from pop_net_ros.lab.synthesis.stock import Stock
from pop_net_ros.sensors.pinhole import Pinhole


class Situation(NamedTuple):
    """A kind of scene."""

    share: float
    fill: Callable[[Generator, Stock, Pinhole], Room]


SITUATIONS = {
    "everyday": Situation(0.34, everyday.cluttered),
    "near": Situation(0.12, near.near),
    "lying": Situation(0.14, lying.lying),
    "overhead": Situation(0.10, overhead.overhead),
    "reaching": Situation(0.07, reaching.reaching),
    "crowd": Situation(0.06, hidden.crowd),
    "behind-things": Situation(0.05, hidden.behind_things),
    "walking": Situation(0.04, walking.walking),
    "far": Situation(0.04, walking.far),
    "aided": Situation(0.04, walking.aided),
}
