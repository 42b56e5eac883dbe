"""Colour images of scenes: materials, lights, a backdrop, and what cameras do to a picture."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from pop_net_ros.lab.synthesis.noise import field
from pop_net_ros.lab.synthesis.outfits import Cover, random_cut
from pop_net_ros.lab.synthesis.rendering import NOBODY, NOTHING, Canvas
from pop_net_ros.lab.synthesis.shading import shade
from pop_net_ros.lab.synthesis.textures import crop, dead_leaves, make_tiles, random_colour

_SKIN_TONES = np.array([[0.97, 0.82, 0.74], [0.88, 0.68, 0.55], [0.72, 0.52, 0.38], [0.36, 0.24, 0.18]])
_HAIR_COLOURS = np.array([[0.09, 0.08, 0.08], [0.12, 0.1, 0.09], [0.3, 0.2, 0.14], [0.72, 0.58, 0.38], [0.7, 0.7, 0.7]])
_DENIM = np.array([0.2, 0.28, 0.42])
_NARROWEST_STRIP = 100  # pixels
_ROOM_SIZED = 20  # metres: a mesh this long is a floor or a wall


class Photographer:
    """Takes pictures of canvases. `pictures` are RGB photographs that show nobody, such as empty rooms."""

    def __init__(self, rng: Generator, pictures: Sequence[np.ndarray] = (), variety: int = 900) -> None:
        self._tiles = make_tiles(rng, pictures, 4 * max(variety // 6, 2))
        self._leaves = [dead_leaves(rng, self._tiles) for _ in range(max(variety // 4, 2))]
        self._pictures = pictures or self._leaves
        self._cuts = np.array([random_cut(rng) for _ in range(8 * variety)])
        self._outfits = np.array([self._outfit(rng) for _ in range(8 * variety)], np.float32)
        self._finishes = np.array([self._finish(rng) for _ in range(2 * variety)], np.float32)

    def photograph(self, traits: Generator, rng: Generator, canvas: Canvas) -> np.ndarray:
        """An RGB picture. `traits` decides the clothes, the room and the camera; `rng`, this frame's noise."""
        count = len(canvas.meshes)
        people = np.array([mesh.marks is not None for mesh in canvas.meshes], bool)[:, None, None]
        outfits, finishes, cuts = (traits.choice(bank, count) for bank in (self._outfits, self._finishes, self._cuts))
        # Furniture in people's colours keeps the network from trusting colour alone.
        materials = np.where(people | (traits.random((count, 1, 1)) < 0.15), outfits, finishes)
        picture = cv2.sqrt(shade(canvas, materials, cuts, self._tiles, _lights(traits)).clip(0))

        behind = canvas.face == NOTHING
        if traits.random() < 0.7:
            behind = _floor_and_walls(canvas)
        cv2.copyTo(self._backdrop(traits, (canvas.view.width, canvas.view.height)), behind.view(np.uint8), picture)
        brightness = _shadows(traits, canvas) * self._detail(traits, behind)
        return develop(traits, rng, picture * brightness[..., None])

    def _detail(self, rng: Generator, behind: np.ndarray) -> np.ndarray:
        """A photograph's fine contrast over all that was rendered, or smoothness alone would give people away."""
        source = self._pictures[int(rng.integers(len(self._pictures)))]
        grey = crop(rng, source, behind.shape[::-1], least=0.5)[..., 1] + np.float32(25)
        contrast = (grey / cv2.blur(grey, (int(rng.integers(5, 30)),) * 2) - 1).clip(-0.6, 0.6)
        return 1 + contrast * ~behind * np.float32(rng.uniform(-0.3, 1.0))

    def _backdrop(self, rng: Generator, size: tuple[int, int]) -> np.ndarray:
        """One picture, two that meet at a horizon or, for finer clutter, several side by side."""
        if size[0] > _NARROWEST_STRIP and rng.random() < 0.3:
            left = int(size[0] * rng.uniform(0.3, 0.7))
            return np.hstack([self._backdrop(rng, (width, size[1])) for width in (left, size[0] - left)])
        first = self._any_picture(rng, size)
        second = self._any_picture(rng, size)
        horizon = int(size[1] * rng.uniform(0.2, 1.8))
        tint = np.exp(rng.normal(0, 0.08, 3) + rng.normal(-0.1, 0.25)) / 255
        return np.concatenate([first[:horizon], second[horizon:]]) * tint.astype(np.float32)

    def _any_picture(self, rng: Generator, size: tuple[int, int]) -> np.ndarray:
        """A part of a photograph or of procedural clutter, sometimes with its colours exchanged."""
        bank = self._pictures if rng.random() < 0.6 else self._leaves
        part = crop(rng, bank[int(rng.integers(len(bank)))], size, least=0.35)
        return part[..., rng.permutation(3)] if rng.random() < 0.3 else part

    def _material(self, rng: Generator, colour: np.ndarray, *, patterned: float, creases: float) -> list[float]:
        """A row of numbers, as `shading` lays them out. `patterned` is the chance of a print on it."""
        tile = 4 * rng.integers(len(self._tiles) // 4)  # soft noise
        other = colour * rng.uniform(0.7, 1)
        if rng.random() < patterned:
            tile += rng.integers(1, 4)
            other = random_colour(rng)
        scale = 60 * 5 ** rng.random()
        gloss = 0.06 * rng.random() ** 2
        return [*other, *colour, float(tile), scale, creases * rng.uniform(0.2, 1), gloss]

    def _outfit(self, rng: Generator) -> list[list[float]]:
        """A material for each `Cover`."""
        tone = 3 * rng.beta(1.1, 2)
        skin = np.array([np.interp(tone, range(4), channel) for channel in _SKIN_TONES.T]) * rng.normal(1, 0.025, 3)
        hair = rng.choice(_HAIR_COLOURS, p=[0.3, 0.2, 0.3, 0.13, 0.07]) * rng.uniform(0.7, 1.3)
        bottom = _DENIM * rng.uniform(0.4, 1.9) if rng.random() < 0.3 else random_colour(rng) ** 1.5
        top = self._material(rng, random_colour(rng), patterned=0.4, creases=1)
        outfit = {
            Cover.SKIN: self._material(rng, skin, patterned=0, creases=0.25),
            Cover.HAIR: self._material(rng, hair, patterned=0, creases=1),
            Cover.EYES: self._material(rng, skin * rng.uniform(0.1, 0.6), patterned=0, creases=0),
            Cover.LIPS: self._material(rng, skin * (0.8, 0.6, 0.62), patterned=0, creases=0),
            Cover.TOP: top,
            Cover.SLEEVES: top
            if rng.random() < 0.82
            else self._material(rng, random_colour(rng), patterned=0.3, creases=1),
            Cover.INNER: self._material(rng, random_colour(rng), patterned=0.5, creases=0.6),
            Cover.BOTTOM: top if rng.random() < 0.12 else self._material(rng, bottom, patterned=0.12, creases=1),
            Cover.SHOES: self._material(rng, random_colour(rng), patterned=0.4, creases=0.5),
        }
        return [outfit[cover] for cover in Cover]

    def _finish(self, rng: Generator) -> list[list[float]]:
        """The materials of one piece of furniture, most of them alike."""
        main, other = (self._material(rng, random_colour(rng), patterned=0.5, creases=0.5) for _ in range(2))
        return [main if rng.random() < 0.7 else other for _ in Cover]


def _floor_and_walls(canvas: Canvas) -> np.ndarray:
    """The pixels (rows, columns) that show the room itself, or nothing."""
    is_room = [np.ptp(mesh.vertices[:, 0]) + np.ptp(mesh.vertices[:, 2]) > _ROOM_SIZED for mesh in canvas.meshes]
    by_face = np.repeat(np.array(is_room, bool), [len(mesh.faces) for mesh in canvas.meshes])
    return np.append(by_face, True)[canvas.face]  # NOTHING indexes the last


def _lights(rng: Generator) -> np.ndarray:
    """(3, 6): each light's direction and RGB strength. The first is ambient."""
    directions = rng.normal((0, -0.7, -0.5), 0.7, (3, 3))
    strengths = rng.uniform([0.2, 0.15, 0], [0.65, 1, 0.4])[:, None] * np.exp(rng.normal(0, 0.07, (3, 3)))
    return np.hstack([directions / np.linalg.norm(directions, axis=1, keepdims=True), strengths])


def _shadows(rng: Generator, canvas: Canvas) -> np.ndarray:
    """Darkness under whatever juts out, behind people, and in patches."""
    nearness = canvas.inverse_depth
    person = canvas.owner != NOBODY
    shift = np.array([[1, 0, rng.normal(0, 3)], [0, 1, rng.normal(2, 2)]])
    cast = cv2.warpAffine(nearness, shift, (canvas.view.width, canvas.view.height), borderMode=cv2.BORDER_REPLICATE)
    covered = cv2.blur((cast > 1.015 * nearness).astype(np.float32), (int(rng.integers(2, 8)),) * 2)
    strength = np.where(person, np.float32(rng.uniform(0.1, 0.55)), np.float32(0.5 * rng.random() ** 2))
    return (1 - strength * covered) * (1 + field(rng, nearness, rng.uniform(25, 90)) * rng.uniform(0, 0.16))


def develop(traits: Generator, rng: Generator, picture: np.ndarray) -> np.ndarray:
    """RGB from 0 to about 1, as a camera would deliver it: blurred, tinted, noisy, compressed bytes."""
    sigmas = traits.uniform(0.45, 0.9) + (traits.random(2) < 0.12) * traits.uniform(0, 1.2)
    picture = cv2.GaussianBlur(picture, (5, 5), sigmas[0], sigmaY=sigmas[1])
    if traits.random() < 0.4:  # most cameras sharpen
        picture += (picture - cv2.blur(picture, (3, 3))) * traits.uniform(0.5, 2.5)
    saturation = traits.uniform(0.6, 1.3) if traits.random() < 0.95 else 0
    mixing = np.exp(traits.normal(0, 0.05, (3, 1))) * (saturation * np.eye(3) + (1 - saturation) / 3)
    picture = cv2.transform(picture, 255 * traits.uniform(0.85, 1.55) * mixing)
    grain = rng.random(picture.shape[:2], np.float32) * (22 * traits.random() ** 2)
    haze = 40 * traits.random() ** 4
    gamma = np.exp(traits.normal(0, 0.22))
    curve = (haze + (255 - haze) * np.linspace(0, 1, 256) ** gamma).astype(np.uint8)
    picture = cv2.LUT(cv2.convertScaleAbs(np.maximum(picture, 0) + grain[..., None]), curve)
    if traits.random() < 0.5:
        quality = cv2.IMWRITE_JPEG_QUALITY, int(traits.integers(45, 95))
        picture = cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], cv2.IMREAD_COLOR)
    return picture
