"""What covers each point of a body: skin, hair, a face and clothes, cut to random measures."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.core.skeleton import Joint
from pop_net_ros.lab.synthesis.rig import BONE


class Piece(IntEnum):
    """The meshes that a dressed body is made of."""

    BODY = 0
    HAIR = 1
    HAT = 2
    PACK = 3
    SKIRT = 4


class Cover(IntEnum):
    """The materials of one person."""

    SKIN = 0
    HAIR = 1
    EYES = 2
    LIPS = 3
    TOP = 4
    SLEEVES = 5
    INNER = 6  # what an open jacket shows, a print, or a hat
    BOTTOM = 7
    SHOES = 8


class Cut(NamedTuple):
    """Heights are levels: 0 ankle, 1 knee, 2 hip, 3 neck. Along an arm: 0 shoulder, 1 elbow, 2 wrist. Else metres."""

    shoe: float
    trouser: float
    waist: float
    collar: float
    neckline: float
    sleeve: float
    opening: float  # half the width of an open jacket, a tie or a print
    opening_from: float
    opening_to: float
    hairline: float
    nape: float
    cap: float
    beard: float
    eyes: float  # larger for glasses
    gloves: float
    dress: float


def random_cut(rng: np.random.Generator) -> np.ndarray:
    """The fields of a `Cut`, as an array."""
    uniform, kind = rng.uniform, rng.random(10)
    opening = (uniform(0.015, 0.09), 0, 3) if kind[0] < 0.3 else (uniform(0.05, 0.12), 2.45, 2.8)
    cut = Cut(
        shoe=uniform(-0.05, 0.12) if kind[1] < 0.85 else uniform(0.2, 0.8),
        trouser=0 if kind[2] < 0.72 else uniform(0.5, 1.6),
        waist=uniform(1.88, 2.28),
        collar=uniform(2.98, 3.2) if kind[3] < 0.96 else 0,
        neckline=uniform(0, 0.25),
        sleeve=uniform(1.75, 2.02) if kind[4] < 0.48 else uniform(0.35, 1.3) if kind[4] < 0.92 else -0.1,
        opening=opening[0] * (kind[0] < 0.55),
        opening_from=opening[1],
        opening_to=opening[2],
        hairline=uniform(0.03, 0.075) if kind[5] < 0.92 else 1,
        nape=uniform(-0.12, -0.04),
        cap=uniform(0.02, 0.05) if kind[6] < 0.18 else 1,
        beard=kind[7] < 0.12,
        eyes=uniform(0.7, 1.1) if kind[8] < 0.85 else uniform(1.3, 1.9),
        gloves=kind[9] < 0.06,
        dress=rng.random() < 0.6,
    )
    return np.array(cut, np.float32)


def mark(vertices: np.ndarray, weights: np.ndarray, joints: np.ndarray, pieces: np.ndarray) -> np.ndarray:
    """For each vertex of a body at rest: x, y and z from the head, its level, its place along an arm, and its piece."""
    landmarks = joints[[Joint.LEFT_FOOT, Joint.LEFT_ANKLE, Joint.LEFT_KNEE, Joint.LEFT_HIP, Joint.NECK, Joint.HEAD], 1]
    level = np.interp(vertices[:, 1], landmarks, [-0.2, 0, 1, 2, 3, 4])
    shoulder, elbow, wrist = joints[Joint.LEFT_SHOULDER : Joint.LEFT_HAND]
    on_left = np.column_stack([np.abs(vertices[:, 0]), vertices[:, 1:]])
    upper, fore = (
        (on_left - start) @ (end - start) / ((end - start) ** 2).sum()
        for start, end in ((shoulder, elbow), (elbow, wrist))
    )
    arms = weights[:, [BONE[side + name] for side in ("Left", "Right") for name in ("Arm", "ForeArm", "Hand")]]
    along = np.where(arms.sum(axis=1) > 0.3, np.where(upper < 1, upper, 1 + fore), -0.2)
    return np.column_stack([vertices - joints[Joint.HEAD], level, along, pieces]).astype(np.float32)


@njit(cache=True, fastmath=True)
def cover_at(marks: np.ndarray, cut: np.ndarray) -> Cover:
    """What shows at a point of a body."""
    x, y, z, level, along, piece = abs(marks[0]), marks[1], marks[2], marks[3], marks[4], round(marks[5])
    shoe, trouser, waist, collar, neckline, sleeve, opening, opening_from, opening_to = cut[:9]
    gloves, dress = cut[14:]
    if piece == Piece.HAIR:
        return Cover.HAIR
    if piece in (Piece.HAT.value, Piece.PACK.value):
        return Cover.INNER
    if piece == Piece.SKIRT:
        return Cover.TOP if dress else Cover.BOTTOM
    if along > -0.1:
        return Cover.SLEEVES if along < sleeve and collar else Cover.SHOES if gloves and along > 2 else Cover.SKIN
    front = z > -0.01
    if level > 3.2:
        return _head(x, y, z, cut[9:14])
    if level > waist:
        if level > collar - front * (neckline - 2.5 * x) and (x < 0.085 or not collar):
            return Cover.SKIN
        return Cover.INNER if front and x < opening and opening_from < level < opening_to else Cover.TOP
    return Cover.SHOES if level < shoe else Cover.SKIN if 0 < level < trouser else Cover.BOTTOM


@njit(cache=True, fastmath=True)
def _head(x: float, y: float, z: float, cut: np.ndarray) -> Cover:
    hairline, nape, cap, beard, eyes = cut
    if y > cap - 0.2 * max(0.03 - z, 0):
        return Cover.INNER
    if hairline < 1 and y > nape + (hairline - nape) * min(max((z + 0.025) / 0.085, 0), 1):
        return Cover.HAIR
    if z > 0.045:
        if ((x - 0.032) / 0.016) ** 2 + ((y + 0.008) / 0.008) ** 2 < eyes**2:
            return Cover.EYES
        if 0.012 < x < 0.055 and 0.008 < y < 0.016:
            return Cover.HAIR
        if (x / 0.025) ** 2 + ((y + 0.074) / 0.008) ** 2 < 1:
            return Cover.LIPS
    return Cover.HAIR if beard and z > 0.02 and -0.125 < y < -0.058 else Cover.SKIN
