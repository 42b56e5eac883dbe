"""The maps that a perfect network of each family would give for a scene, and their decoding."""

import numpy as np
from scipy.special import logit

from pop_net_ros.core.skeleton import JOINT_COUNT
from pop_net_ros.lab.synthesis.labelling import to_example
from pop_net_ros.models.color.family import ColorFamily
from pop_net_ros.models.compact import layout as compact_layout
from pop_net_ros.models.compact.family import CompactFamily
from pop_net_ros.models.decoding.settings import Settings
from pop_net_ros.models.maps import HEAT
from pop_net_ros.models.orpm.family import OrpmFamily
from pop_net_ros.models.popnet import layout as popnet_layout
from pop_net_ros.models.popnet.family import PopNetFamily

COMPACT = CompactFamily("compact", widths=(8, 8, 8, 8), blocks=(0, 0, 1), pose_width=8)
COLOR = ColorFamily("color", width=8)
POPNET = PopNetFamily("popnet", width=8)
ORPM = OrpmFamily("orpm", width=8)


def true_maps(family, scene):
    """The family's targets, with logits in place of probabilities and with one axis of channels."""
    targets = family.targets(to_example(scene, scene.depth))
    if family is ORPM:
        heat, affinity, bones, _ = targets
        maps = (heat, affinity, bones)
        _make_logits(heat, slice(None))
    elif family is COLOR:
        parts, _, affinity = targets
        maps = (parts, affinity)
        _make_logits(parts, HEAT)
    elif family is POPNET:
        branches, _, poses, _ = targets
        maps = (branches, poses)
        _make_logits(branches, HEAT)
        _make_logits(poses, [popnet_layout.PRESENCE, *popnet_layout.joint_channels(popnet_layout.COVERED)])
    else:
        parts, _, poses, _ = targets
        maps = (parts, poses)
        _make_logits(parts, HEAT)
        _make_logits(poses, compact_layout.PRESENCE)
        _make_logits(joint_fields(poses), compact_layout.SHOWN)
    return tuple(fields.reshape(*fields.shape[:2], -1) for fields in maps)


def joint_fields(poses):
    """The joints' channels of a compact pose map, as a view (rows, columns, 21, fields)."""
    return poses[..., compact_layout.FIRST_JOINT :].reshape(*poses.shape[:2], JOINT_COUNT, -1)


def find_poses(family, maps, depth, view, min_confidence=0.5):
    settings = Settings(min_confidence=min_confidence)
    drafts = family.decode(maps, depth, view, settings)
    return family.finish(drafts, depth, view, settings)


def _make_logits(fields, channels):
    fields[..., channels] = logit(np.clip(fields[..., channels], 1e-4, 1 - 1e-4))
