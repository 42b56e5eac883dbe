"""Short scenes that try a tracker: people leave, hide, come back, or are replaced by a stranger.

In each, the first route is that of the person to follow, and the second that of the stranger if there is one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from numpy.random import Generator

from pop_net_ros.lab.synthesis.bodies import Body
from pop_net_ros.lab.synthesis.meshes import Mesh, box
from pop_net_ros.lab.synthesis.routes import Route, Stop
from pop_net_ros.lab.synthesis.stock import pick

_HALF_VIEW = 0.635  # the tangent of half the width of the Kinect's narrow mode
_CLEAR = 0.55  # metres past an edge, at which nothing of a walker is on its other side
_SHOWN_FOR = 1.5  # seconds before somebody vanishes, and after they emerge
_SCREEN_AHEAD = 0.9  # metres from a walker to what hides them
_SCREEN_HEIGHT = 2.4


class Encounter(NamedTuple):
    """What `sequences.film` needs."""

    routes: list[Route]
    seconds: float
    props: Sequence[Mesh] = ()
    camera_height: float = 1.2


class _Crossing:
    """A random side to start from, a pace, and two lanes that are far enough apart for people to pass."""

    def __init__(self, rng: Generator) -> None:
        self.side = pick(rng, (-1, 1))
        self.speed = rng.uniform(0.7, 1.3)
        self.lane = rng.uniform(2.8, 3.8)
        self.other_lane = self.lane + pick(rng, (-1, 1)) * rng.uniform(0.35, 0.5)
        self.reach = self.speed * _SHOWN_FOR


def swap_at_the_edge(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """One walks out of view, and the other walks in there, up to two seconds later."""
    crossing = _Crossing(rng)
    leaving = _walk_out(crossing, crossing.lane)
    entering = _walk_in(crossing, crossing.side, crossing.other_lane, _SHOWN_FOR + rng.uniform(-0.6, 1.5))
    return Encounter([Route(bodies[0], leaving), Route(bodies[1], entering)], entering[-1].time)


def swap_behind_a_partition(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """One stops behind a partition, and the other comes out, most often as if the first had walked on."""
    crossing = _Crossing(rng)
    half_width = rng.uniform(0.45, 0.7)
    hiding = _walk_behind(crossing, half_width)
    emerging = _walk_from_behind(rng, crossing, half_width, crossing.other_lane, hiding[-1].time + rng.uniform(0, 1.5))
    routes = [Route(bodies[0], hiding), Route(bodies[1], emerging)]
    return Encounter(routes, emerging[-1].time, [_screen(crossing, half_width)])


def swap_behind_a_person(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """The same behind a third person, who stands near the camera and may not cover them wholly."""
    crossing = _Crossing(rng)
    hiding = _walk_behind(crossing, 0.3)
    emerging = _walk_from_behind(rng, crossing, 0.3, crossing.other_lane, hiding[-1].time + rng.uniform(-0.2, 1.0))
    in_front = Stop(0, 0, rng.uniform(1.2, 1.6))
    routes = [Route(bodies[0], hiding), Route(bodies[1], emerging), Route(bodies[2], [in_front, in_front])]
    return Encounter(routes, emerging[-1].time)


def return_from_a_pillar(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """Somebody is behind a pillar for up to five seconds, and then walks on or turns back."""
    crossing = _Crossing(rng)
    half_width = rng.uniform(0.25, 0.5)
    hiding = _walk_behind(crossing, half_width)
    pause = max(rng.uniform(-1.5, 4.2), 0.01)
    emerging = _walk_from_behind(rng, crossing, half_width, crossing.lane, hiding[-1].time + pause)
    return Encounter([Route(bodies[0], hiding + emerging)], emerging[-1].time, [_screen(crossing, half_width)])


def return_from_outside(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """Somebody is out of view for nearly 30 seconds, and comes back at either edge and at any distance."""
    crossing = _Crossing(rng)
    leaving = _walk_out(crossing, crossing.lane)
    side = pick(rng, (-1, 1))
    entering = _walk_in(crossing, side, rng.uniform(2.4, 4.0), _SHOWN_FOR + rng.uniform(26, 28))
    behind_the_camera = [Stop(10, 4 * crossing.side, -2), Stop(20, 4 * side, -2)]
    return Encounter([Route(bodies[0], leaving + behind_the_camera + entering)], entering[-1].time)


def approach(rng: Generator, bodies: Sequence[Body]) -> Encounter:
    """Somebody walks up to 0.4 m from a low camera, stays for four seconds, and leaves to one side."""
    x = rng.uniform(-0.08, 0.08)
    arrival = 2.1 / rng.uniform(0.6, 1.2)
    stops = [
        Stop(0, rng.uniform(-0.6, 0.6), 2.5),
        Stop(arrival, x, 0.4),
        Stop(arrival + 4, x, 0.4),
        Stop(arrival + 6.5, pick(rng, (-2.2, 2.2)), 0.5),
    ]
    return Encounter([Route(bodies[0], stops)], stops[-1].time, camera_height=rng.uniform(0.2, 1.0))


def _walk_out(crossing: _Crossing, lane: float) -> list[Stop]:
    """Stops that pass the edge of the view after _SHOWN_FOR seconds."""
    edge = _HALF_VIEW * lane
    return [
        Stop(0, crossing.side * (edge - crossing.reach), lane),
        Stop(2 * _SHOWN_FOR, crossing.side * (edge + crossing.reach), lane),
    ]


def _walk_in(crossing: _Crossing, side: int, lane: float, start: float) -> list[Stop]:
    edge = _HALF_VIEW * lane
    length = _CLEAR + crossing.reach
    return [
        Stop(start - 1, side * (edge + _CLEAR + crossing.speed), lane),
        Stop(start + length / crossing.speed, side * (edge - crossing.reach), lane),
    ]


def _walk_behind(crossing: _Crossing, half_width: float) -> list[Stop]:
    """Stops that end behind the middle of something on the camera's axis."""
    length = half_width + crossing.reach
    return [Stop(0, crossing.side * length, crossing.lane), Stop(length / crossing.speed, 0, crossing.lane)]


def _walk_from_behind(rng: Generator, crossing: _Crossing, half_width: float, lane: float, start: float) -> list[Stop]:
    side = -crossing.side if rng.random() < 0.7 else crossing.side
    length = half_width + crossing.reach
    return [Stop(start, 0, lane), Stop(start + length / crossing.speed, side * length, lane)]


def _screen(crossing: _Crossing, half_width: float) -> Mesh:
    return box([2 * half_width, _SCREEN_HEIGHT, 0.15], [0, _SCREEN_HEIGHT / 2, _SCREEN_AHEAD - crossing.lane])
