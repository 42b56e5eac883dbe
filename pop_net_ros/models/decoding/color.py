"""The stages that decode the colour networks, in order."""

import numpy as np
from scipy.ndimage import correlate1d
from scipy.special import expit

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models import maps
from pop_net_ros.models.decoding.affinity import group_parts
from pop_net_ros.models.decoding.anchoring import NO_DEPTH, anchor
from pop_net_ros.models.decoding.fusion import Parts, fuse_parts
from pop_net_ros.models.decoding.global_poses import GlobalPoses
from pop_net_ros.models.decoding.perspective import place
from pop_net_ros.models.decoding.poses import Drafts, Poses, confident_poses, support
from pop_net_ros.models.decoding.readout import UNREAD, Bones, read_out
from pop_net_ros.models.decoding.refinement import Refine, unrefined
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import PART_STRIDE, Maps, by_joint, cell_centre
from pop_net_ros.sensors.pinhole import Pinhole

_FEWEST_PARTS = 3
_SAME_PERSON = 0.16  # metres across the line of sight, as the median over two poses' joints
_TYPICAL_SKIN = 0.06  # metres
# Fitted on synthetic scenes.
_SPREAD = 0.15  # metres: the mean error of a joint within its pose
_RANGE_ERROR = 0.27  # of the range: people come in many sizes, and a picture does not say which
_POSE_ERROR, _EVIDENCE_WORTH = 0.6, 0.7


def decode_color(
    outputs: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, refine: Refine = unrefined
) -> Poses:
    """The people in a picture. `depth` is in the same view, and may be empty."""
    part_map = by_joint(outputs[0])
    return _decode(part_map, by_joint(outputs[1]), part_map[..., maps.BONE :], depth, view, settings, refine)


def decode_orpm(
    outputs: Maps, depth: np.ndarray, view: Pinhole, settings: Settings, _refine: Refine = unrefined
) -> Poses:
    """The published network has no displacement field, so each cell points to the centre of the heat around it."""
    logits, affinity, bones = outputs
    heat, ones, slope = expit(logits) ** 2 + 1e-12, [1, 1, 1], [-1, 0, 1]
    total, x, y = (
        correlate1d(correlate1d(heat, down, axis=0), across, axis=1)
        for down, across in ((ones, ones), (ones, slope), (slope, ones))
    )
    part_map = np.stack([logits, x / total, y / total, np.full_like(heat, _TYPICAL_SKIN / maps.SKIN_UNIT)], axis=-1)
    return _decode(part_map, by_joint(affinity), by_joint(bones), depth, view, settings, unrefined)


def _decode(
    part_map: np.ndarray,
    affinity: np.ndarray,
    bone_map: np.ndarray,
    depth: np.ndarray,
    view: Pinhole,
    settings: Settings,
    refine: Refine,
) -> Poses:
    parts = group_parts(part_map, affinity, settings)
    order = np.argsort(-parts.heat.sum(axis=1))
    parts = _rows(parts, order[np.count_nonzero(parts.heat[order], axis=1) >= _FEWEST_PARTS])
    poses = place(_read(bone_map, view, parts, settings).vectors, parts, view)
    distinct = _distinct(poses, parts, view)
    parts, poses = _rows(parts, distinct), poses[distinct]

    # A hidden joint cuts the chain of affinities; the pose says where to look for the parts beyond it.
    parts = _completed(parts, fuse_parts(part_map, view, _global(poses), settings))
    parts = _rows(parts, support(parts.heat) >= settings.min_confidence)
    bones = _read(bone_map, view, parts, settings)
    read, seen = place(bones.vectors, parts, view), np.exp(-_EVIDENCE_WORTH * parts.heat)
    fitted, _ = anchor(NO_DEPTH, view, _global(read), parts, bones, settings)
    drafts = refine(Drafts(fitted, read, support(parts.heat), _POSE_ERROR * seen, parts.heat), part_map, NO_DEPTH, view)

    ranged = np.zeros(len(read), bool)
    if depth.size:
        positions, anchored = anchor(depth, view, _global(drafts.positions), parts, bones, settings)
        ranged = support(anchored.astype(float)) == 1
        drafts.positions[ranged] = positions[ranged]
        drafts.errors[anchored] *= seen[anchored]
        drafts.confidence[~ranged & _has_readings(depth, parts)] = 0
    range_error = _RANGE_ERROR * drafts.positions[:, Joint.TORSO, 2] * ~ranged
    return confident_poses(drafts._replace(errors=np.hypot(range_error[:, None], drafts.errors)), settings)


def _global(poses: np.ndarray) -> GlobalPoses:
    return GlobalPoses(np.ones(len(poses)), poses, np.full(poses.shape[:2], _SPREAD), np.ones(poses.shape[:2]))


def _rows(parts: Parts, chosen: np.ndarray) -> Parts:
    return Parts(*(field[chosen] for field in parts))


def _read(bone_map: np.ndarray, view: Pinhole, parts: Parts, settings: Settings) -> Bones:
    """The paper drops a person whose neck and pelvis are both faint or crowded. A robot cannot."""
    valid = read_out(bone_map, view, parts, settings)
    rough = read_out(bone_map, view, parts, settings._replace(valid_heat=0.0, isolation=0.0))
    unread = valid.sites == UNREAD
    valid.vectors[unread], valid.sites[unread] = rough.vectors[unread], rough.sites[unread]
    return valid


def _distinct(poses: np.ndarray, parts: Parts, view: Pinhole) -> np.ndarray:
    """Which groups are not a further piece of an earlier one: the same pose in the image, with no trunk of its own."""
    pixels, metres = view.project(poses), poses[:, Joint.TORSO, 2] / view.focal
    apart = np.median(np.linalg.norm(pixels[:, None] - pixels, axis=-1), axis=-1) * metres[:, None]
    found = (parts.heat > 0).astype(int)
    shared = found @ found.T / found.sum(axis=1)
    return np.flatnonzero(~np.triu(apart < _SAME_PERSON * (3 - 2 * shared), 1).any(axis=0))


def _completed(grouped: Parts, fused: Parts) -> Parts:
    """Grouped parts, and the fused ones that no group holds."""
    near = np.linalg.norm(fused.cells[:, None] - grouped.cells, axis=-1) < 1
    free = (grouped.heat == 0) & ~(near & (grouped.heat > 0)).any(axis=1)
    for field, found in zip(grouped, fused, strict=True):
        field[free] = found[free]
    return grouped


def _has_readings(depth: np.ndarray, parts: Parts) -> np.ndarray:
    """Whether depth sees most of each person's parts. If it then fits none, they are a picture or a reflection."""
    pixels = np.rint(cell_centre(parts.cells, PART_STRIDE)).clip(0, np.subtract(depth.shape[::-1], 1)).astype(int)
    readings = depth[pixels[..., 1], pixels[..., 0]] > 0
    return np.asarray((parts.heat * readings).sum(axis=1) > 0.7 * parts.heat.sum(axis=1))
