"""The built-in motions: whole-body postures within human joint limits, and a walk."""

from typing import NamedTuple

import numpy as np

from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.rig import BONE, turn

Range = tuple[float, float]


class Posture(NamedTuple):
    """Ranges in degrees. The thigh's angle is from straight down; `unevenness` parts the two legs."""

    share: float
    lean: Range
    curl: Range
    thigh: Range
    knee: Range
    splay: Range
    unevenness: float
    lying: bool = False  # on the back, a side or the front, with the head toward -z


POSTURES = {
    "standing": Posture(0.42, (-5, 7), (-8, 14), (-3, 8), (0, 12), (-1, 10), 4),
    "stepping": Posture(0.1, (-5, 15), (-8, 20), (0, 30), (5, 45), (-2, 22), 22),
    "bending": Posture(0.07, (10, 60), (10, 50), (-5, 30), (0, 45), (0, 14), 8),
    "sitting": Posture(0.19, (-32, 12), (0, 35), (68, 98), (50, 115), (-4, 24), 8),
    "crouching": Posture(0.07, (10, 40), (5, 35), (55, 115), (95, 145), (2, 28), 10),
    "kneeling": Posture(0.03, (-5, 60), (0, 30), (-5, 55), (90, 145), (0, 14), 14),
    "on the floor": Posture(0.04, (-40, 0), (5, 40), (90, 135), (5, 130), (0, 45), 12),
    "lying": Posture(0.08, (-3, 3), (-5, 15), (0, 30), (0, 55), (-2, 16), 12, lying=True),
}


def sample_postures(rng: np.random.Generator, posture: Posture, count: int) -> np.ndarray:
    """Poses of one kind with the arms hanging, (count, 20, 3, 3)."""

    def within(limits: Range) -> np.ndarray:
        return rng.uniform(*limits, count)

    def about(deviation: float) -> np.ndarray:
        return np.clip(rng.normal(0, deviation, count), -2.5 * deviation, 2.5 * deviation)

    local = _arms_down(count)
    lean = within(posture.lean)
    thigh = within(posture.thigh)
    knee = within(posture.knee)
    local[:, BONE["Hips"]] = turn("xz", lean, about(2))
    local[:, BONE["LowerBack"] : BONE["Neck"]] = turn("xyz", within(posture.curl) / 3, about(4.5), about(2.5))[:, None]
    local[:, BONE["Neck"] : BONE["Head"] + 1] = turn("yxz", about(12), 2 + about(8), about(4))[:, None]
    for side, sign in (("Left", 1), ("Right", -1)):
        flexion = np.clip(thigh + lean + about(posture.unevenness), -25, 135)
        bend = np.clip(knee + about(posture.unevenness), 0, 150)
        local[:, BONE[side + "UpLeg"]] = turn("xzy", -flexion, sign * within(posture.splay), sign * (6 + about(9)))
        local[:, BONE[side + "Leg"]] = turn("x", bend)
        local[:, BONE[side + "Foot"]] = turn("x", np.clip(flexion - lean - bend, -30, 35) + about(6))
    if posture.lying:
        roll = rng.choice([0, 0, 90, -90, 180], count) + about(12)
        local[:, BONE["Hips"]] = turn("xy", -90 + about(3), roll)
    return rig.to_world(local).astype(np.float32)


def walk(phase: np.ndarray, stride: float | np.ndarray = 1.0, arm_swing: float | np.ndarray = 1.0) -> np.ndarray:
    """Poses (count, 20, 3, 3) along a walk toward +z.

    Args:
        phase: (count,) radians. Two steps take 2 pi.
        stride: How far the legs swing, as a share of an ordinary walk's.
        arm_swing: The same for the arms.
    """
    local = _arms_down(len(phase))
    local[:, BONE["Hips"]] = turn("xy", 3, -4 * np.sin(phase))
    local[:, BONE["Spine"]] = turn("y", 8 * np.sin(phase))
    for side, sign, leg in (("Left", 1, phase), ("Right", -1, phase + np.pi)):
        swinging_through = np.maximum(np.cos(leg + 0.45), 0) ** 2
        local[:, BONE[side + "UpLeg"]] = turn("xz", stride * (-11 - 21 * np.sin(leg)), sign)
        local[:, BONE[side + "Leg"]] = turn("x", 7 + 52 * stride * swinging_through)
        local[:, BONE[side + "Arm"]] = turn("xz", 2 + 18 * arm_swing * np.sin(leg), -80 * sign)
        local[:, BONE[side + "ForeArm"]] = turn("y", sign * arm_swing * (-22 + 10 * np.sin(leg)))
    return rig.to_world(local).astype(np.float32)


def _arms_down(count: int) -> np.ndarray:
    local = np.tile(np.eye(3), (count, len(BONE), 1, 1))
    local[:, BONE["LeftArm"]] = turn("z", -80)
    local[:, BONE["RightArm"]] = turn("z", 80)
    return local
