"""Draws poses (20, 3, 3): motion capture and built-in postures, with arms swapped in from a wider range."""

import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.arms import Reach, sample_left_arms
from pop_net_ros.lab.synthesis.postures import POSTURES, Posture, sample_postures, walk

_BANK = 20_000  # poses that are made ahead
_CAPTURED_SHARE = 0.35
_WALKING_SHARE = 0.06

_RARE_BANK = 3_000
_CURLED_UP = Posture(0, (-3, 3), (0, 35), (25, 90), (40, 125), (-4, 14), 16, lying=True)
_SPRAWLED = Posture(0, (-3, 3), (-8, 10), (-4, 10), (0, 20), (0, 28), 6, lying=True)
_OUTSTRETCHED = (
    Reach(0.5, (0.05, -0.05, 0.56), (0.15, 0.17, 0.05)),
    Reach(0.5, (0.52, -0.03, 0.15), (0.06, 0.17, 0.2)),
)
_ON_A_HANDLE = (Reach(1.0, (0.03, -0.4, 0.27), (0.04, 0.06, 0.08)),)


class PoseSampler:
    """An endless supply of everyday poses; `captured` are those of `read_motions`, if there are any."""

    def __init__(self, rng: Generator, captured: np.ndarray | None = None) -> None:
        self._captured = captured
        self._arms = sample_left_arms(rng, 3 * _BANK)
        self._walk = walk(np.linspace(0, 2 * np.pi, 60))
        self._postures = {name: sample_postures(rng, kind, int(_BANK * kind.share)) for name, kind in POSTURES.items()}
        self._names = [name for name, poses in self._postures.items() for _ in poses]

    def sample(self, rng: Generator, posture: str | None = None) -> tuple[str, np.ndarray]:
        """A pose of the named posture or of any, with the name of its kind."""
        if posture is None and self._captured is not None and rng.random() < _CAPTURED_SHARE:
            posture = "captured"
            pose = _any(rng, self._captured)
        elif posture is None and rng.random() < _WALKING_SHARE:
            posture = "walking"
            pose = _any(rng, self._walk)
        else:
            posture = posture or self._names[rng.integers(len(self._names))]
            pose = _any(rng, self._postures[posture])

        # A built-in posture has no arm poses of its own.
        new_arms_share = 0.96 if posture in self._postures else 0.3
        left, right = self._arms[rng.integers(len(self._arms), size=2)]
        if rng.random() < new_arms_share:
            _set_left_arm(pose, left)
            if rng.random() < 0.8:
                _set_right_arm(pose, left if rng.random() < 0.3 else right)
        return posture, _either_way(rng, pose)


class RarePoses:
    """Poses that everyday scenes have too few of."""

    def __init__(self, rng: Generator) -> None:
        def bank(*postures: Posture) -> np.ndarray:
            return np.concatenate([sample_postures(rng, posture, _RARE_BANK) for posture in postures])

        self._lying = bank(POSTURES["lying"], _CURLED_UP, _SPRAWLED)
        self._unsteady = bank(POSTURES["stepping"], POSTURES["crouching"], POSTURES["kneeling"])
        self._upright = bank(POSTURES["standing"], POSTURES["standing"], POSTURES["bending"])
        phase, stride, arm_swing = rng.uniform([0, 0.4, 0], [2 * np.pi, 1.5, 2.2], (_RARE_BANK, 3)).T
        self._strides = walk(phase, stride, arm_swing)
        self._arms = sample_left_arms(rng, 4 * _RARE_BANK)
        self._outstretched_arms = sample_left_arms(rng, _RARE_BANK, _OUTSTRETCHED)
        self._pushing_arms = sample_left_arms(rng, _RARE_BANK, _ON_A_HANDLE)

    def resting(self, rng: Generator) -> np.ndarray:
        """Lying with the head toward -z, and with limbs that neither hover nor prop the body up."""
        candidates = self._lying[rng.integers(len(self._lying), size=2)]
        pose = min(candidates, key=_leg_slope)
        for set_arm, bones in ((_set_left_arm, rig.LEFT_ARM), (_set_right_arm, rig.RIGHT_ARM)):
            options = []
            for _ in range(4):
                set_arm(pose, _any(rng, self._arms))
                options.append(pose[bones].copy())
            pose[bones] = min(options, key=_arm_slope)
        return pose

    def falling(self, rng: Generator) -> np.ndarray:
        """Tipped over to any side, part of the way to the floor."""
        pose = _any(rng, self._unsteady)
        _set_left_arm(pose, _any(rng, self._arms))
        _set_right_arm(pose, _any(rng, self._arms))
        direction = rng.uniform(0, 360)
        return rig.turn("yxy", direction, rng.uniform(20, 80), -direction) @ pose

    def striding(self, rng: Generator) -> np.ndarray:
        """Any moment of a walk, from a shuffle to a jog. Some people are busy with one hand."""
        pose = _any(rng, self._strides)
        if rng.random() < 0.25:
            _set_left_arm(pose, _any(rng, self._arms))
        lean = rig.turn("xz", rng.normal(2, 4), rng.normal(0, 2))
        return _either_way(rng, lean @ pose)

    def pushing(self, rng: Generator) -> np.ndarray:
        """Walking with both hands on a handle."""
        pose = rig.turn("x", rng.uniform(0, 14)) @ _any(rng, self._strides)
        arm = _any(rng, self._pushing_arms)
        _set_left_arm(pose, arm)
        _set_right_arm(pose, arm)
        return pose

    def reaching(self, rng: Generator) -> np.ndarray:
        """Standing or bending, with one arm stretched out ahead or to the side."""
        pose = _any(rng, self._upright)
        _set_left_arm(pose, _any(rng, self._outstretched_arms))
        if rng.random() < 0.4:
            _set_right_arm(pose, _any(rng, self._arms))
        return _either_way(rng, pose)


def _any(rng: Generator, bank: np.ndarray) -> np.ndarray:
    return bank[rng.integers(len(bank))].copy()


def _either_way(rng: Generator, pose: np.ndarray) -> np.ndarray:
    return rig.mirror(pose) if rng.random() < 0.5 else pose


def _set_left_arm(pose: np.ndarray, arm: np.ndarray) -> None:
    pose[rig.LEFT_ARM] = pose[rig.CHEST] @ arm


def _set_right_arm(pose: np.ndarray, left_arm: np.ndarray) -> None:
    pose[rig.RIGHT_ARM] = pose[rig.CHEST] @ rig.reflect(left_arm)


def _arm_slope(arm: np.ndarray) -> float:
    """How far from level an upper arm and its forearm are. At rest, both lie along x."""
    _, upper_arm, forearm, _ = arm
    return abs(upper_arm[1, 0]) + abs(forearm[1, 0])


def _leg_slope(pose: np.ndarray) -> float:
    """How far the ankles are above or below the hips. At rest, thighs and shins lie along y."""
    return sum(
        abs(pose[rig.BONE[side + "UpLeg"], 1, 1] + pose[rig.BONE[side + "Leg"], 1, 1]) for side in ("Left", "Right")
    )
