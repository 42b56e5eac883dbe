"""What the colour network is taught."""

import numpy as np

from pop_net_ros.models.teaching.examples import Example
from pop_net_ros.models.teaching.targets.affinity import affinity_targets
from pop_net_ros.models.teaching.targets.parts import part_targets


def color_targets(example: Example) -> tuple[np.ndarray, ...]:
    """The part maps, their weights, and the affinity fields."""
    parts, part_weights = part_targets(example)
    return parts, part_weights, affinity_targets(example)
