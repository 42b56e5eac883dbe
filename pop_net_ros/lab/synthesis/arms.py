"""Arm poses within human limits, found by reaching for the places that hands go."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pop_net_ros.lab.synthesis.rig import turn

_UPPER_ARM, _FOREARM = 0.28, 0.26  # metres, of a typical adult
_MIDLINE = -0.18  # x of the spine, seen from the left shoulder


class Reach(NamedTuple):
    """Where the left wrist goes, in metres from its shoulder: x outward, y up and z forward."""

    share: float
    centre: tuple[float, float, float]
    deviation: tuple[float, float, float]


EVERYDAY_REACHES = {
    "hanging": Reach(0.17, (0.07, -0.54, 0.06), (0.05, 0.03, 0.09)),
    "before the body": Reach(0.22, (-0.08, -0.14, 0.29), (0.13, 0.16, 0.09)),
    "straight ahead": Reach(0.09, (-0.03, 0.0, 0.52), (0.16, 0.18, 0.05)),
    "across the chest": Reach(0.07, (-0.27, -0.17, 0.19), (0.06, 0.08, 0.03)),
    "at the head": Reach(0.07, (-0.05, 0.16, 0.1), (0.07, 0.1, 0.1)),
    "on the hip or lap": Reach(0.06, (0.0, -0.41, 0.1), (0.06, 0.04, 0.1)),
    "behind the back": Reach(0.02, (-0.1, -0.43, -0.17), (0.06, 0.05, 0.03)),
    "raised": Reach(0.09, (0.14, 0.34, 0.13), (0.16, 0.15, 0.13)),
    "anywhere": Reach(0.21, (0.2, -0.08, 0.16), (0.25, 0.3, 0.22)),
}


def sample_left_arms(
    rng: np.random.Generator, count: int, reaches: Iterable[Reach] = tuple(EVERYDAY_REACHES.values())
) -> np.ndarray:
    """Rotations of the collarbone, upper arm, forearm and hand relative to the chest, (count, 4, 3, 3)."""
    shares, centres, deviations = map(np.array, zip(*reaches, strict=True))
    kind = rng.choice(len(shares), 4 * count + 64, p=shares)  # many more than needed, as some are impossible
    wrist = rng.normal(centres[kind], deviations[kind])
    reach = np.clip(np.linalg.norm(wrist, axis=1, keepdims=True), 0.15, 0.998 * (_UPPER_ARM + _FOREARM))
    aim = _unit(wrist)
    wrist = aim * reach

    # The elbow sags down, out and back from the line to the wrist.
    sag = rng.normal((0.5, -0.7, -0.4), 0.38, wrist.shape)
    sag = _unit(sag - aim * (sag * aim).sum(axis=1, keepdims=True))
    along = (_UPPER_ARM**2 - _FOREARM**2 + reach**2) / (2 * reach)
    elbow = aim * along + sag * np.sqrt(_UPPER_ARM**2 - along**2)

    in_body = _in_body(elbow) | _in_body(wrist) | _in_body((elbow + wrist) / 2)
    too_far_back = (elbow[:, 2] <= -0.19) | (wrist[:, 2] <= -0.28)
    possible = np.flatnonzero(~in_body & ~too_far_back)[:count]
    hinge = np.cross(aim, sag)[possible]
    upper_arm = _bone_rotations(elbow[possible], hinge)
    forearm = _bone_rotations((wrist - elbow)[possible], hinge)

    twist = rng.uniform(-80, 60, count)
    hand = forearm @ turn("xzy", twist, rng.normal(0, 20, count), rng.normal(0, 9, count))
    # The collarbone follows the upper arm a little, upward and forward.
    _, raised, forward = upper_arm[:, :, 0].T
    shrug = 24 * np.clip(raised + 0.35, 0, 1) + rng.normal(0, 4, count)
    collarbone = turn("yz", -16 * forward + rng.normal(0, 4, count), shrug)
    return np.stack([collarbone, upper_arm, forearm @ turn("x", twist / 2), hand], axis=1).astype(np.float32)


def _bone_rotations(bones: np.ndarray, hinges: np.ndarray) -> np.ndarray:
    """The rotations (count, 3, 3) that lay x along each bone (count, 3), and y along the elbow's hinge."""
    along = _unit(bones)
    return np.stack([along, hinges, np.cross(along, hinges)], axis=-1)


def _in_body(points: np.ndarray) -> np.ndarray:
    x, y, z = points.T
    in_trunk = (np.hypot((x - _MIDLINE) / 0.185, (z - 0.01) / 0.15) < 1) & (y < 0.05)
    in_head = np.linalg.norm(points - (_MIDLINE, 0.22, 0.03), axis=1) < 0.13
    return in_trunk | in_head


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
