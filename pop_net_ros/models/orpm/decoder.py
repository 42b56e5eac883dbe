"""Decodes ORPM as published."""

import numpy as np
from scipy.ndimage import correlate1d
from scipy.special import expit

from pop_net_ros.models.decoding.bottom_up import decode_bottom_up
from pop_net_ros.models.decoding.poses import Drafts
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import SKIN_UNIT, Maps, by_joint
from pop_net_ros.sensors.pinhole import Pinhole

_TYPICAL_SKIN = 0.06  # metres from the surface to a joint's centre: about a limb's radius

# Filters over three neighbouring cells.
_SUM = [1, 1, 1]
_MOMENT = [-1, 0, 1]


def decode_orpm(maps: Maps, view: Pinhole, settings: Settings) -> Drafts:
    """The people in a picture, at the distances that perspective gives them."""
    heat_logits, affinity, bones = maps
    return decode_bottom_up(_part_map(heat_logits), by_joint(affinity), by_joint(bones), view, settings)


def _part_map(heat_logits: np.ndarray) -> np.ndarray:
    """Heat (rows, columns, 21) as a part map (rows, columns, 21, 4), with the shift and the skin that ORPM lacks.

    Each cell points to the centroid of the squared heat in the 3 x 3 cells around it.
    """
    mass = expit(heat_logits) ** 2 + 1e-12
    total = _filtered(mass, down=_SUM, across=_SUM)
    shift_x = _filtered(mass, down=_SUM, across=_MOMENT) / total
    shift_y = _filtered(mass, down=_MOMENT, across=_SUM) / total
    skin = np.full_like(mass, _TYPICAL_SKIN / SKIN_UNIT)
    return np.stack([heat_logits, shift_x, shift_y, skin], axis=-1)


def _filtered(values: np.ndarray, *, down: list[int], across: list[int]) -> np.ndarray:
    return correlate1d(correlate1d(values, down, axis=0), across, axis=1)
