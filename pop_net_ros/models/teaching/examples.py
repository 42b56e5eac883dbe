"""One training image and the truth about it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pop_net_ros.core.skeleton import MIRRORED, Joint
from pop_net_ros.sensors.pinhole import Pinhole

MIN_SHOWN = 4  # joints; with fewer, a person is not there to be found


@dataclass(frozen=True)
class Example:
    """People come far to near. Whatever is not labelled is NaN, and not shown."""

    view: Pinhole
    image: np.ndarray  # uint16 millimetres, or RGB
    joints: np.ndarray  # (people, 21, 3)
    shown: np.ndarray  # (people, 21) in view, with nothing but its own body over it
    skin: np.ndarray  # (people, 21) metres behind the surface

    def mirrored(self) -> "Example":
        """Left for right."""
        view, image = self.view._replace(cx=self.view.width - 1 - self.view.cx), self.image[:, ::-1].copy()
        joints, shown, skin = (rows[:, MIRRORED] for rows in (self.joints, self.shown, self.skin))
        return Example(view, image, *map(np.ascontiguousarray, (joints * (-1, 1, 1), shown, skin)))

    @cached_property
    def pixels(self) -> np.ndarray:
        """(people, 21, 2)."""
        return self.view.project(self.joints)

    @cached_property
    def ranges(self) -> np.ndarray:
        """The depth of each person's torso, or else of their joints at large."""
        torso = self.joints[:, Joint.TORSO, 2]
        return np.where(np.isnan(torso), np.nanmean(self.joints[..., 2], axis=1), torso)

    @cached_property
    def unlabelled(self) -> np.ndarray:
        """(21,) the joints that somebody's label lacks, so that no heat can be called wrong."""
        return np.asarray(np.isnan(self.joints[..., 0]).any(axis=0))
