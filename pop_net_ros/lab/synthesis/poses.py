"""Draws poses: motion capture and built-in postures, with arms swapped in from a wider range."""

import numpy as np

from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.arms import sample_left_arms
from pop_net_ros.lab.synthesis.postures import POSTURES, sample_postures, walk

_BANK = 20_000
_CAPTURED_SHARE = 0.35
_WALKING_SHARE = 0.06


class PoseSampler:
    """An endless supply of poses; `captured` are those of `read_motions`, if there are any."""

    def __init__(self, rng: np.random.Generator, captured: np.ndarray | None = None) -> None:
        self._captured = captured
        self._arms = sample_left_arms(rng, 3 * _BANK)
        self._walk = walk(np.linspace(0, 2 * np.pi, 60))
        self._postures = {name: sample_postures(rng, name, int(_BANK * kind.share)) for name, kind in POSTURES.items()}
        self._names = [name for name, poses in self._postures.items() for _ in poses]

    def sample(self, rng: np.random.Generator, posture: str | None = None) -> tuple[str, np.ndarray]:
        """A pose of the named posture or of any, with the name of its kind."""
        if posture is None and self._captured is not None and rng.random() < _CAPTURED_SHARE:
            posture, bank, new_arms = "captured", self._captured, 0.3
        elif posture is None and rng.random() < _WALKING_SHARE:
            posture, bank, new_arms = "walking", self._walk, 0.3
        else:
            posture = posture or self._names[rng.integers(len(self._names))]
            bank, new_arms = self._postures[posture], 0.96
        pose = bank[rng.integers(len(bank))].copy()
        left, right = self._arms[rng.integers(len(self._arms), size=2)]
        if rng.random() < new_arms:
            pose[rig.LEFT_ARM] = pose[rig.CHEST] @ left
            if rng.random() < 0.8:
                pose[rig.RIGHT_ARM] = pose[rig.CHEST] @ rig.reflect(left if rng.random() < 0.3 else right)
        return posture, rig.mirror(pose) if rng.random() < 0.5 else pose
