"""One training image and the truth about it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pop_net_ros.core.skeleton import MIRRORED, Joint
from pop_net_ros.sensors.pinhole import Pinhole

MIN_SHOWN = 4  # joints; with that many, anybody is there to be found

# With fewer, it takes enough of their surface: a forearm with its hand, or a thigh right in front of the camera.
_LIMB_JOINTS, _LIMB_AREA, _LIMB_PIXELS = 2, 0.018, 80  # joints, square metres and pixels
_CLOSE_UP_PIXELS = 2500


@dataclass(frozen=True)
class Example:
    """People come far to near. Whatever is not labelled is NaN, and not shown."""

    view: Pinhole
    image: np.ndarray  # (rows, columns) uint16 millimetres, or (rows, columns, 3) RGB
    joints: np.ndarray  # (people, 21, 3) metres in the view's frame
    shown: np.ndarray  # (people, 21) in view, with nothing but its own body over it
    skin: np.ndarray  # (people, 21) metres behind the surface
    owners: np.ndarray | None = None  # (rows, columns) int8: whom each depth reading is of, or -1; if that is known

    def mirrored(self) -> "Example":
        """Left for right."""
        return Example(
            view=self.view._replace(cx=self.view.width - 1 - self.view.cx),
            image=self.image[:, ::-1].copy(),
            joints=self.joints.take(MIRRORED, axis=1) * (-1, 1, 1),
            shown=self.shown.take(MIRRORED, axis=1),
            skin=self.skin.take(MIRRORED, axis=1),
            owners=None if self.owners is None else self.owners[:, ::-1].copy(),
        )

    @cached_property
    def pixels(self) -> np.ndarray:
        """(people, 21, 2)."""
        return self.view.project(self.joints)

    @cached_property
    def ranges(self) -> np.ndarray:
        """(people,) the depth of each torso in metres, or else of the person's joints at large."""
        torso = self.joints[:, Joint.TORSO, 2]
        return np.where(np.isnan(torso), np.nanmean(self.joints[..., 2], axis=1), torso)

    @cached_property
    def unlabelled(self) -> np.ndarray:
        """(21,) the joints that somebody's label lacks, so that no heat can be called wrong."""
        return np.asarray(np.isnan(self.joints[..., 0]).any(axis=0))

    @cached_property
    def findable(self) -> np.ndarray:
        """(people,) whether enough of each shows for a miss to be a fault."""
        joints_shown = self.shown.sum(axis=1)
        findable = joints_shown >= MIN_SHOWN
        if self.owners is None:
            return findable
        for person in np.flatnonzero(~findable):
            metres = self.image[self.owners == person] / 1000
            area = ((metres / self.view.focal) ** 2).sum()
            shows_a_limb = joints_shown[person] >= _LIMB_JOINTS and area >= _LIMB_AREA and len(metres) >= _LIMB_PIXELS
            findable[person] = shows_a_limb or len(metres) >= _CLOSE_UP_PIXELS
        return findable

    @cached_property
    def surface_centres(self) -> np.ndarray:
        """(people, 2) the middle pixel of what shows of each person with few joints in view. The rest are NaN."""
        centres = np.full((len(self.joints), 2), np.nan)
        if self.owners is not None:
            for person in np.flatnonzero(self.shown.sum(axis=1) < MIN_SHOWN):
                rows, columns = np.nonzero(self.owners == person)
                if len(rows):
                    centres[person] = np.median(columns), np.median(rows)
        return centres

    @cached_property
    def nearest_to_view(self) -> np.ndarray:
        """(people, 21) true for the two joints nearest to each `surface_centres`, where there is one."""
        distances = np.linalg.norm(self.pixels - self.surface_centres[:, None], axis=-1)
        return distances <= np.sort(distances, axis=1)[:, 1:2]
