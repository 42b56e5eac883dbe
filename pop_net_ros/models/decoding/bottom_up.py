"""The steps that decode a colour network, in order: parts are grouped into people, whose poses are then read out."""

import numpy as np

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.models.decoding.affinity import group_parts
from pop_net_ros.models.decoding.anchoring import NO_DEPTH, anchor
from pop_net_ros.models.decoding.fusion import Parts, fuse_parts
from pop_net_ros.models.decoding.global_poses import as_global_poses
from pop_net_ros.models.decoding.perspective import place
from pop_net_ros.models.decoding.poses import Drafts, support
from pop_net_ros.models.decoding.readout import UNREAD, Bones, read_out
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.sensors.pinhole import Pinhole

# Chosen on synthetic scenes.
_FEWEST_PARTS = 3  # in a group that may be a person
_SAME_PERSON = 0.16  # metres across the line of sight, as the median over two poses' joints
_UNSEEN_ERROR = 0.6  # metres: the error, within its pose, of a joint that was not seen
_EVIDENCE_WORTH = 0.7  # full evidence shrinks a joint's error by e to this power


def decode_bottom_up(
    part_map: np.ndarray, affinity: np.ndarray, bone_map: np.ndarray, view: Pinhole, settings: Settings
) -> Drafts:
    """The people of at least `settings.min_confidence` in a picture, at the distances that perspective gives them.

    Args:
        part_map: (rows, columns, 21, fields), with at least heat, shift and skin.
        affinity: (rows, columns, 21, 2).
        bone_map: (rows, columns, 21, 3), at any stride.
        view: The canonical view's camera.
        settings: The thresholds.
    """
    parts = _largest_first(group_parts(part_map, affinity, settings))
    rough_poses = place(_read_bones(bone_map, view, parts, settings).vectors, parts, view)
    distinct = _distinct_people(rough_poses, parts, view)
    parts = parts.select(distinct)

    # A hidden joint cuts the chain of affinities; the pose says where to look for the parts beyond it.
    fused = fuse_parts(part_map, view, as_global_poses(rough_poses[distinct]), settings)
    _add_free_parts(parts, fused)
    parts = parts.select(support(parts.heat) >= settings.min_confidence)

    bones = _read_bones(bone_map, view, parts, settings)
    priors = place(bones.vectors, parts, view)
    positions, _ = anchor(NO_DEPTH, view, as_global_poses(priors), parts, bones, settings)
    confidence = support(parts.heat)
    return Drafts(
        positions=positions,
        priors=priors,
        confidence=confidence,
        errors=_UNSEEN_ERROR * error_shrinkage(parts.heat),
        evidence=parts.heat,
        # There is no global pose here, so the parts are all that the network says.
        shown=parts.heat,
        presence=confidence,
        parts=parts,
        bones=bones,
    )


def error_shrinkage(evidence: np.ndarray) -> np.ndarray:
    """The share of a joint's error that is left, given evidence from 0 to 1."""
    return np.exp(-_EVIDENCE_WORTH * evidence)


def _largest_first(groups: Parts) -> Parts:
    """The groups with enough parts to be people, by their total heat."""
    order = np.argsort(-groups.heat.sum(axis=1))
    part_counts = np.count_nonzero(groups.heat[order], axis=1)
    return groups.select(order[part_counts >= _FEWEST_PARTS])


def _read_bones(bone_map: np.ndarray, view: Pinhole, parts: Parts, settings: Settings) -> Bones:
    """ORPM's read-out, but every bone is read somewhere.

    The paper drops a person whose neck and pelvis are both faint or crowded. A robot cannot.
    """
    bones = read_out(bone_map, view, parts, settings)
    rough = read_out(bone_map, view, parts, settings._replace(valid_heat=0.0, isolation=0.0))
    unread = bones.sites == UNREAD
    bones.vectors[unread] = rough.vectors[unread]
    bones.sites[unread] = rough.sites[unread]
    return bones


def _distinct_people(poses: np.ndarray, parts: Parts, view: Pinhole) -> np.ndarray:
    """The indices of the groups that are not a further piece of an earlier one.

    Two pieces of one person give the same pose in the image. The square arrays here are (earlier, later).
    """
    pixels = view.project(poses)
    metres_per_pixel = poses[:, Joint.TORSO, 2] / view.focal
    pixels_apart = np.median(np.linalg.norm(pixels[:, None] - pixels, axis=-1), axis=-1)
    metres_apart = pixels_apart * metres_per_pixel[:, None]

    # Two groups that each have a left wrist, say, are likely two people. With no kind of joint in common they are
    # likely one, so they may be three times as far apart.
    found = (parts.heat > 0).astype(int)
    share_in_common = found @ found.T / found.sum(axis=1)
    same_person = metres_apart < _SAME_PERSON * (3 - 2 * share_in_common)
    repeats_an_earlier = np.triu(same_person, 1).any(axis=0)
    return np.flatnonzero(~repeats_an_earlier)


def _add_free_parts(grouped: Parts, fused: Parts) -> None:
    """Give each group the fused parts that it lacks, unless a group holds a part within a cell of that place."""
    cells_apart = np.linalg.norm(fused.cells[:, None] - grouped.cells, axis=-1)  # (fused, grouped, 21)
    held = ((cells_apart < 1) & (grouped.heat > 0)).any(axis=1)
    free = (grouped.heat == 0) & ~held
    grouped.cells[free] = fused.cells[free]
    grouped.heat[free] = fused.heat[free]
    grouped.skin[free] = fused.skin[free]
