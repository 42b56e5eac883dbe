"""PoP-Net's part fusion: each global joint moves to the part that the finer maps found."""

from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import (
    HEAT,
    PART_STRIDE,
    SKIN,
    SKIN_UNIT,
    cell_coordinate,
    cells_within,
    pointed_to,
    sigmoid,
)
from pop_net_ros.sensors.pinhole import Pinhole

# In cells; chosen on synthetic scenes.
_SAME_PART = 0.8  # places closer than this are one part
_LEAST_SIGMA = 0.4  # of the search around a joint, however sure the joint is
_WIDEST_SEARCH = 6

_COLD = -3  # a cell whose heat has a lower logit (5%) is not worth following
_MIN_DEPTH = 0.1  # metres; keeps a division finite


class Part(NamedTuple):
    """One joint as the part maps show it."""

    x: float  # cells
    y: float
    heat: float  # from 0 to 1
    skin: float  # metres behind the surface


class Parts(NamedTuple):
    """Where each person's joints are in the part maps. One that was not found has no heat."""

    cells: np.ndarray  # (people, 21, 2) x and y in cells
    heat: np.ndarray  # (people, 21) from 0 to 1
    skin: np.ndarray  # (people, 21) metres behind the surface

    def select(self, people: np.ndarray) -> "Parts":
        """A copy with only some people, given as indices or as a mask."""
        return Parts(self.cells[people], self.heat[people], self.skin[people])


@njit(cache=True)
def blank_parts(count: int) -> Parts:
    """The parts of that many people, none of them found."""
    return Parts(
        cells=np.zeros((count, JOINT_COUNT, 2)),
        heat=np.zeros((count, JOINT_COUNT)),
        skin=np.zeros((count, JOINT_COUNT)),
    )


@njit(cache=True, inline="always")
def set_part(parts: Parts, person: int, joint: int, part: Part) -> None:
    """Store one joint of one person."""
    parts.cells[person, joint, 0] = part.x
    parts.cells[person, joint, 1] = part.y
    parts.heat[person, joint] = part.heat
    parts.skin[person, joint] = part.skin


@njit(cache=True)
def fuse_parts(part_map: np.ndarray, view: Pinhole, people: GlobalPoses, settings: Settings) -> Parts:
    """Look in a part map (rows, columns, 21, fields) for every joint of every global pose.

    A joint that is not found, or whose part fits somebody else better, keeps its global place and has no heat.
    """
    count = len(people.confidence)
    parts = blank_parts(count)
    # For one kind of joint at a time: the part that each person reached, and how strongly they claim it.
    reached = [Part(0.0, 0.0, 0.0, 0.0)] * count
    claims = np.empty(count)
    for joint in range(JOINT_COUNT):
        fields = part_map[:, :, joint]
        for person in range(count):
            position = people.positions[person, joint]
            pixels_per_metre = view.focal / max(position[2], _MIN_DEPTH)
            x = cell_coordinate(position[0] * pixels_per_metre + view.cx, PART_STRIDE)
            y = cell_coordinate(position[1] * pixels_per_metre + view.cy, PART_STRIDE)
            set_part(parts, person, joint, Part(x, y, 0.0, 0.0))

            sigma = _LEAST_SIGMA + settings.search * people.spread[person, joint] * pixels_per_metre / PART_STRIDE
            score, part_x, part_y = _follow_field(fields, x, y, sigma)
            claims[person] = score * people.shown[person, joint] if score > settings.min_heat else 0
            if claims[person] > 0:
                reached[person] = vote(fields, part_x, part_y)

        for person in range(count):
            if claims[person] > 0 and not _is_outbid(reached, claims, person):
                part = reached[person]
                heat = part.heat * np.sqrt(people.shown[person, joint])
                set_part(parts, person, joint, Part(part.x, part.y, heat, part.skin))
    return parts


@njit(cache=True)
def _is_outbid(reached: list[Part], claims: np.ndarray, person: int) -> bool:
    """Whether somebody else reached the same part with a stronger claim. A part belongs to one person."""
    own = reached[person]
    for other, part in enumerate(reached):
        if claims[other] > claims[person] and np.hypot(part.x - own.x, part.y - own.y) < _SAME_PART:
            return True
    return False


@njit(cache=True)
def _follow_field(fields: np.ndarray, x: float, y: float, sigma: float) -> tuple[float, float, float]:
    """Of the places that nearby cells point to, the one that is both hot and near (x, y).

    `fields` is one joint's part map (rows, columns, fields), and nearness is a Gaussian of `sigma`. Returns the place's
    score, from 0 to 1, and its x and y. All lengths are in cells.
    """
    radius = min(2 * sigma, _WIDEST_SEARCH)
    best_score = 0.0
    best_x, best_y = x, y
    for row in cells_within(y, radius, fields.shape[0]):
        for column in cells_within(x, radius, fields.shape[1]):
            if fields[row, column, HEAT] > _COLD:
                to_x, to_y = pointed_to(fields, row, column)
                nearness = np.exp(-0.5 * ((to_x - x) ** 2 + (to_y - y) ** 2) / sigma**2)
                score = sigmoid(fields[row, column, HEAT]) * nearness
                if score > best_score:
                    best_score = score
                    best_x, best_y = to_x, to_y
    return best_score, best_x, best_y


@njit(cache=True)
def vote(fields: np.ndarray, x: float, y: float) -> Part:
    """The part at about (x, y), in cells, in one joint's part map (rows, columns, fields).

    The 3 x 3 cells around that place vote, by their heat, for its place and its skin. Its heat is the hottest voter's.
    """
    total_heat = 1e-9  # a tiny vote for (x, y) itself, which stands if no cell agrees
    sum_x = total_heat * x
    sum_y = total_heat * y
    sum_skin = 0.0
    hottest = 0.0
    for row in cells_within(round(y), 1, fields.shape[0]):
        for column in cells_within(round(x), 1, fields.shape[1]):
            to_x, to_y = pointed_to(fields, row, column)
            if np.hypot(to_x - x, to_y - y) < _SAME_PART:  # other cells speak of somebody else
                heat = sigmoid(fields[row, column, HEAT])
                hottest = max(hottest, heat)
                total_heat += heat
                sum_x += heat * to_x
                sum_y += heat * to_y
                sum_skin += heat * fields[row, column, SKIN]
    return Part(sum_x / total_heat, sum_y / total_heat, hottest, SKIN_UNIT * sum_skin / total_heat)
