"""What covers each point of a body: skin, hair, a face and clothes, cut to random measures."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numba import njit
from numba.np.unsafe.ndarray import to_fixed_tuple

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


CUT_FIELDS = len(Cut._fields)


def random_cut(rng: np.random.Generator) -> np.ndarray:
    """The fields of a `Cut`, as an array. Each style has a roll of its own, from 0 to 1."""
    front, boots, shorts, shirtless, sleeves, bald, cap, beard, glasses, gloves = rng.random(10)
    if front < 0.3:  # an open jacket or a tie
        opening, opening_from, opening_to = rng.uniform(0.015, 0.09), 0.0, 3.0
    else:  # a print on the chest
        opening, opening_from, opening_to = rng.uniform(0.05, 0.12), 2.45, 2.8
    cut = Cut(
        shoe=rng.uniform(-0.05, 0.12) if boots < 0.85 else rng.uniform(0.2, 0.8),
        trouser=0 if shorts < 0.72 else rng.uniform(0.5, 1.6),
        waist=rng.uniform(1.88, 2.28),
        collar=rng.uniform(2.98, 3.2) if shirtless < 0.96 else 0,
        neckline=rng.uniform(0, 0.25),
        sleeve=_sleeve(rng, sleeves),
        opening=opening if front < 0.55 else 0,
        opening_from=opening_from,
        opening_to=opening_to,
        hairline=rng.uniform(0.03, 0.075) if bald < 0.92 else 1,
        nape=rng.uniform(-0.12, -0.04),
        cap=rng.uniform(0.02, 0.05) if cap < 0.18 else 1,
        beard=beard < 0.12,
        eyes=rng.uniform(0.7, 1.1) if glasses < 0.85 else rng.uniform(1.3, 1.9),
        gloves=gloves < 0.06,
        dress=rng.random() < 0.6,
    )
    return np.array(cut, np.float32)


def _sleeve(rng: np.random.Generator, roll: float) -> float:
    """Long, short or none."""
    if roll < 0.48:
        return rng.uniform(1.75, 2.02)
    return rng.uniform(0.35, 1.3) if roll < 0.92 else -0.1


@njit(cache=True, inline="always")
def as_cut(fields: np.ndarray) -> Cut:
    """The way back from `random_cut`."""
    return Cut(*to_fixed_tuple(fields, CUT_FIELDS))  # type: ignore[call-arg]


def mark(vertices: np.ndarray, weights: np.ndarray, joints: np.ndarray, pieces: np.ndarray) -> np.ndarray:
    """For each vertex of a body at rest: x, y and z from the head, its level, its place along an arm, and its piece."""
    landmarks = joints[[Joint.LEFT_FOOT, Joint.LEFT_ANKLE, Joint.LEFT_KNEE, Joint.LEFT_HIP, Joint.NECK, Joint.HEAD], 1]
    level = np.interp(vertices[:, 1], landmarks, [-0.2, 0, 1, 2, 3, 4])
    shoulder, elbow, wrist = joints[Joint.LEFT_SHOULDER : Joint.LEFT_HAND]
    on_left = np.column_stack([np.abs(vertices[:, 0]), vertices[:, 1:]])
    upper = _share_along(on_left, shoulder, elbow)
    fore = _share_along(on_left, elbow, wrist)
    arms = weights[:, [BONE[side + name] for side in ("Left", "Right") for name in ("Arm", "ForeArm", "Hand")]]
    along = np.where(arms.sum(axis=1) > 0.3, np.where(upper < 1, upper, 1 + fore), -0.2)
    return np.column_stack([vertices - joints[Joint.HEAD], level, along, pieces]).astype(np.float32)


def _share_along(points: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    return (points - start) @ (end - start) / ((end - start) ** 2).sum()


@njit(cache=True, fastmath=True)
def cover_at(marks: np.ndarray, cut: Cut) -> Cover:
    """What shows at a point of a body, given its six `mark`s."""
    x, y, z, level, along_arm, piece_mark = marks
    x = abs(x)
    piece = round(piece_mark)
    if piece == Piece.HAIR:
        return Cover.HAIR
    if piece in (Piece.HAT.value, Piece.PACK.value):
        return Cover.INNER
    if piece == Piece.SKIRT:
        return Cover.TOP if cut.dress else Cover.BOTTOM
    if along_arm > -0.1:
        if along_arm < cut.sleeve and cut.collar:
            return Cover.SLEEVES
        return Cover.SHOES if cut.gloves and along_arm > 2 else Cover.SKIN
    if level > 3.2:
        return _cover_on_head(x, y, z, cut)
    if level > cut.waist:
        return _cover_on_trunk(x, z, level, cut)
    if level < cut.shoe:
        return Cover.SHOES
    return Cover.SKIN if 0 < level < cut.trouser else Cover.BOTTOM


@njit(cache=True, fastmath=True)
def _cover_on_trunk(x: float, z: float, level: float, cut: Cut) -> Cover:
    """At a point that is x metres from the midline and z before the head's centre."""
    in_front = z > -0.01
    neck_from = cut.collar - (cut.neckline - 2.5 * x) if in_front else cut.collar
    if level > neck_from and (x < 0.085 or not cut.collar):
        return Cover.SKIN
    in_opening = in_front and x < cut.opening and cut.opening_from < level < cut.opening_to
    return Cover.INNER if in_opening else Cover.TOP


@njit(cache=True, fastmath=True)
def _cover_on_head(x: float, y: float, z: float, cut: Cut) -> Cover:
    """At a point in metres from the head's centre, with x unsigned."""
    if y > cut.cap - 0.2 * max(0.03 - z, 0):
        return Cover.INNER
    toward_brow = min(max((z + 0.025) / 0.085, 0), 1)
    if cut.hairline < 1 and y > cut.nape + (cut.hairline - cut.nape) * toward_brow:
        return Cover.HAIR
    if z > 0.045:
        if ((x - 0.032) / 0.016) ** 2 + ((y + 0.008) / 0.008) ** 2 < cut.eyes**2:
            return Cover.EYES
        if 0.012 < x < 0.055 and 0.008 < y < 0.016:  # an eyebrow
            return Cover.HAIR
        if (x / 0.025) ** 2 + ((y + 0.074) / 0.008) ** 2 < 1:
            return Cover.LIPS
    return Cover.HAIR if cut.beard and z > 0.02 and -0.125 < y < -0.058 else Cover.SKIN
