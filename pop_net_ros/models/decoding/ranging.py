"""The last step for a colour network: depth, where there is any, says how far away each person is."""

import numpy as np

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models.decoding.anchoring import anchor
from pop_net_ros.models.decoding.bottom_up import error_shrinkage
from pop_net_ros.models.decoding.fusion import Parts
from pop_net_ros.models.decoding.global_poses import as_global_poses
from pop_net_ros.models.decoding.poses import Drafts, Poses, confident_poses, support
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

# Chosen on synthetic scenes.
_RANGE_ERROR = 0.27  # of the range: people come in many sizes, and a picture does not say which
_MOSTLY_READ = 0.7  # of a person's heat


def finish_with_depth(drafts: Drafts, depth: np.ndarray, view: Pinhole, settings: Settings) -> Poses:
    """The people to report, from the drafts of `decode_bottom_up`.

    `depth` is (rows, columns) uint16 millimetres in the same view, or `NO_DEPTH`. A person whom it does not range
    stays where perspective put them, and their errors say how rough that is.
    """
    range_errors = _RANGE_ERROR * drafts.positions[:, Joint.TORSO, 2]
    if depth.size:
        drafts, ranged = _anchored(drafts, depth, view, settings)
        range_errors[ranged] = 0
    errors = np.hypot(range_errors[:, None], drafts.errors)
    return confident_poses(drafts._replace(errors=errors), settings)


def _anchored(drafts: Drafts, depth: np.ndarray, view: Pinhole, settings: Settings) -> tuple[Drafts, np.ndarray]:
    """The drafts fitted to the depth, and (people,) who had enough joints on a reading for that."""
    parts = drafts.parts
    bones = drafts.bones
    assert parts is not None
    assert bones is not None
    positions, on_a_reading = anchor(depth, view, as_global_poses(drafts.positions), parts, bones, settings)
    ranged = support(on_a_reading.astype(float)) == 1
    # Depth sees something there, and no body fits it: that is a picture of a person, or a reflection.
    is_flat = ~ranged & _has_readings(depth, parts)
    anchored = drafts._replace(
        positions=np.where(ranged[:, None, None], positions, drafts.positions),
        errors=np.where(on_a_reading, drafts.errors * error_shrinkage(parts.heat), drafts.errors),
        confidence=np.where(is_flat, 0.0, drafts.confidence),
    )
    return anchored, ranged


def _has_readings(depth: np.ndarray, parts: Parts) -> np.ndarray:
    """(people,) whether depth has a reading at most of each person's parts."""
    height, width = depth.shape
    pixels = np.rint(cell_centre(parts.cells, PART_STRIDE)).clip(0, (width - 1, height - 1)).astype(int)
    has_reading = depth[pixels[..., 1], pixels[..., 0]] > 0
    heat_with_readings = parts.heat.sum(axis=1, where=has_reading)
    return np.asarray(heat_with_readings > _MOSTLY_READ * parts.heat.sum(axis=1))
