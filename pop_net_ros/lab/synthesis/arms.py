"""Arm poses within human limits, found by reaching for the places that hands go."""

import numpy as np

from pop_net_ros.lab.synthesis.rig import turn

_UPPER_ARM, _FOREARM = 0.28, 0.26
_MIDLINE = -0.18  # x of the spine, seen from the left shoulder

# Where the left wrist goes, from its shoulder: share of all poses, centre, standard deviation.
_REACHES = {
    "hanging": (0.17, (0.07, -0.54, 0.06), (0.05, 0.03, 0.09)),
    "before the body": (0.22, (-0.08, -0.14, 0.29), (0.13, 0.16, 0.09)),
    "straight ahead": (0.09, (-0.03, 0.0, 0.52), (0.16, 0.18, 0.05)),
    "across the chest": (0.07, (-0.27, -0.17, 0.19), (0.06, 0.08, 0.03)),
    "at the head": (0.07, (-0.05, 0.16, 0.1), (0.07, 0.1, 0.1)),
    "on the hip or lap": (0.06, (0.0, -0.41, 0.1), (0.06, 0.04, 0.1)),
    "behind the back": (0.02, (-0.1, -0.43, -0.17), (0.06, 0.05, 0.03)),
    "raised": (0.09, (0.14, 0.34, 0.13), (0.16, 0.15, 0.13)),
    "anywhere": (0.21, (0.2, -0.08, 0.16), (0.25, 0.3, 0.22)),
}


def sample_left_arms(rng: np.random.Generator, count: int) -> np.ndarray:
    """Rotations of the collarbone, upper arm, forearm and hand relative to the chest, (count, 4, 3, 3)."""
    shares, centres, deviations = map(np.array, zip(*_REACHES.values(), strict=True))
    kind = rng.choice(len(shares), 4 * count + 64, p=shares)
    wrist = rng.normal(centres[kind], deviations[kind])
    reach = np.clip(np.linalg.norm(wrist, axis=1, keepdims=True), 0.15, 0.998 * (_UPPER_ARM + _FOREARM))
    aim = _unit(wrist)
    wrist = aim * reach

    # The elbow sags down, out and back from the line to the wrist.
    sag = rng.normal((0.5, -0.7, -0.4), 0.38, wrist.shape)
    sag = _unit(sag - aim * (sag * aim).sum(axis=1, keepdims=True))
    along = (_UPPER_ARM**2 - _FOREARM**2 + reach**2) / (2 * reach)
    elbow = aim * along + sag * np.sqrt(_UPPER_ARM**2 - along**2)

    free = ~(_in_body(elbow) | _in_body(wrist) | _in_body((elbow + wrist) / 2))
    possible = np.flatnonzero(free & (elbow[:, 2] > -0.19) & (wrist[:, 2] > -0.28))[:count]
    elbow, wrist, hinge = elbow[possible], wrist[possible], np.cross(aim, sag)[possible]
    upper, fore = (np.stack([x, hinge, np.cross(x, hinge)], axis=-1) for x in (_unit(elbow), _unit(wrist - elbow)))

    twist = rng.uniform(-80, 60, count)
    hand = fore @ turn("xzy", twist, rng.normal(0, 20, count), rng.normal(0, 9, count))
    shrug = 24 * np.clip(upper[:, 1, 0] + 0.35, 0, 1) + rng.normal(0, 4, count)
    collarbone = turn("yz", -16 * upper[:, 2, 0] + rng.normal(0, 4, count), shrug)
    return np.stack([collarbone, upper, fore @ turn("x", twist / 2), hand], axis=1).astype(np.float32)


def _in_body(points: np.ndarray) -> np.ndarray:
    x, y, z = points.T
    trunk = (np.hypot((x - _MIDLINE) / 0.185, (z - 0.01) / 0.15) < 1) & (y < 0.05)
    return trunk | (np.linalg.norm(points - (_MIDLINE, 0.22, 0.03), axis=1) < 0.13)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
