"""The bodies, poses and things that scenes are put together from. Making them is slow, so it is done once."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis import furniture, lookalikes
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.meshes import Mesh
from pop_net_ros.lab.synthesis.poses import PoseSampler, RarePoses

ROOM_SHARE = 0.2  # of scenes, that are set in a real room if there is one
_T = TypeVar("_T")


def pick(rng: Generator, choices: Sequence[_T]) -> _T:
    """Any one of them."""
    return choices[int(rng.integers(len(choices)))]


class Stock:
    """What every situation draws on. `SceneSampler` describes the arguments."""

    def __init__(
        self,
        rng: Generator,
        *,
        motions: np.ndarray | None,
        rooms: Sequence[np.ndarray],
        room_share: float,
        variety: int,
        held_out: bool,
    ) -> None:
        self.rooms = rooms
        self.room_share = room_share
        self.poses = PoseSampler(rng, motions)
        self.bodies = make_bodies(rng, variety, held_out=held_out)
        self.furniture = furniture.make_furniture(rng, 2 * variety)
        self.seats = furniture.make_seats(rng, variety // 3)
        self.tables = furniture.make_tables(rng, variety // 6)
        self._variety = variety
        # Everyday scenes need none of what follows. It is made on demand, and takes no numbers from their stream.
        (self._spare_rng,) = rng.spawn(1)

    @cached_property
    def rare_poses(self) -> RarePoses:
        """Lying, falling, striding and reaching."""
        return RarePoses(self._spare_rng)

    @cached_property
    def low_things(self) -> list[Mesh]:
        """What gets mistaken for somebody who lies down or is seen from above."""
        return lookalikes.make_low_things(self._spare_rng, self._variety)

    @cached_property
    def beds(self) -> list[Mesh]:
        """Beds and long sofas, whose top is at `furniture.SEAT_HEIGHT`, and which lie along z."""
        return lookalikes.make_beds(self._spare_rng, self._variety // 3)

    @cached_property
    def booms(self) -> list[Mesh]:
        """What gets mistaken for an arm. Each starts at the origin and points along +z."""
        return lookalikes.make_booms(self._spare_rng, self._variety // 3)

    @cached_property
    def all_things(self) -> list[Mesh]:
        """The furniture, and all else that stands on a floor."""
        upright = lookalikes.make_upright_things(self._spare_rng, self._variety)
        return [*self.furniture, *upright, *self.low_things[::2], *self.beds[::2]]
