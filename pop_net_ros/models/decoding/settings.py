"""The decoders' thresholds. The defaults were chosen on synthetic scenes."""

from typing import NamedTuple


class Settings(NamedTuple):
    """Lengths are in metres, and heat runs from 0 to 1. This is a NamedTuple so that numba can read it."""

    # Finding people.
    min_confidence: float = 0.5  # of a person
    single_shot: bool = False  # True reports the first stage's result, and passes over depth's second stage or refiner
    same_person: float = 0.35  # global poses whose joints are closer than this, on average, are one person
    min_affinity: float = 0.08  # of a bone that joins two parts

    # Part fusion.
    search: float = 1.0  # how far a part may be from its global joint, in that joint's expected errors
    min_heat: float = 0.15  # of a part; below it, the global joint stands

    # The read-out.
    valid_heat: float = 0.3  # ORPM's t_C: a joint with less counts as hidden
    isolation: float = 1.5  # ORPM's t_D: how many cells a joint must be from other people's to be read at
    read_limbs: bool = True  # False reads the whole pose at the torso, to show what the rest is worth

    # Anchoring: how far each kind of evidence is trusted, at full heat.
    part_error: float = 0.003  # of a fused part, across the line of sight
    bone_error: float = 0.05  # of a bone that was read out at its own limb
    depth_error: float = 0.011  # of a joint's measured depth
    depth_gate: float = 0.07  # a reading further than this from the expected surface is something else
