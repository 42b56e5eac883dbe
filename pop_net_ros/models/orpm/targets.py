"""What ORPM as published is taught."""

import numpy as np

from pop_net_ros.models.maps import HEAT
from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.affinity import affinity_targets
from pop_net_ros.models.teaching.targets.parts import bone_targets, part_targets

_BONE_STRIDE = 4  # the paper's pose-maps are twice as fine as its heatmaps


def orpm_targets(example: Example) -> tuple[np.ndarray, ...]:
    """Heat (rows, columns, 21) as a probability, the affinity fields, the pose-maps, and the pose-maps' weights."""
    parts, _ = part_targets(example)
    bones, bone_weights = bone_targets(example, _BONE_STRIDE)
    return parts[..., HEAT], affinity_targets(example), bones, bone_weights
