"""The decoder's thresholds. The defaults were chosen on synthetic scenes."""

from typing import NamedTuple

from pop_net_ros.core.options import DEFAULT_CONFIDENCE


class Settings(NamedTuple):
    """Lengths are in metres. A NamedTuple, so that numba can read it."""

    min_confidence: float = DEFAULT_CONFIDENCE  # of a person
    same_person: float = 0.35  # global poses closer than this are one person
    search: float = 1.0  # how far a part may be from its global joint, in expected errors
    min_heat: float = 0.15  # below it, the global joint stands
    min_affinity: float = 0.08  # of a bone that joins two parts
    valid_heat: float = 0.3  # ORPM's t_C
    isolation: float = 1.5  # ORPM's t_D, in cells
    read_limbs: bool = True  # False reads the whole pose at the torso, to show what the rest is worth
    part_error: float = 0.003  # of a fused part at full heat
    bone_error: float = 0.05  # of a bone read out at its own limb, at full heat
    depth_error: float = 0.011  # of a joint's measured depth
    depth_gate: float = 0.07  # a reading further than this from the expected surface is something else
