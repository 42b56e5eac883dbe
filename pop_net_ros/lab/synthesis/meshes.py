"""Triangle meshes, and the solids that furniture and clothes are made of."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Mesh(NamedTuple):
    """Vertices (n, 3) and the triangles (m, 3) that index them."""

    vertices: np.ndarray
    faces: np.ndarray
    marks: np.ndarray | None = None  # only on people: where on the body each vertex is, as `outfits` reads it

    def moved(self, rotation: np.ndarray | None = None, shift: ArrayLike = 0.0) -> "Mesh":
        """Turned (or scaled) about the origin, then shifted."""
        turned = self.vertices if rotation is None else self.vertices @ rotation.T
        return Mesh(turned + np.asarray(shift), self.faces, self.marks)


def join(meshes: Iterable[Mesh]) -> Mesh:
    """Many meshes as one."""
    vertices, faces, _ = zip(*meshes, strict=True)
    starts = np.cumsum([0, *map(len, vertices[:-1])], dtype=np.int32)
    renumbered = [own + start for own, start in zip(faces, starts, strict=True)]
    return Mesh(np.concatenate(vertices), np.concatenate(renumbered))


def sheet(points: np.ndarray) -> Mesh:
    """The surface through a (rows, columns, 3) grid of points."""
    index = np.arange(points.size // 3, dtype=np.int32).reshape(points.shape[:2])
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return Mesh(points.reshape(-1, 3), np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3))


def lathe(radii: ArrayLike, heights: ArrayLike, sides: int = 10) -> Mesh:
    """A profile spun around the y axis."""
    angle = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / 4
    radius = np.asarray(radii)[:, None]
    y = np.asarray(heights)[:, None]
    return sheet(np.stack(np.broadcast_arrays(radius * np.cos(angle), y, radius * np.sin(angle)), axis=-1))


_CUBE_SIDES = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]], np.int32)
_CUBE = Mesh(
    np.array([[x, y, z] for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]),
    _CUBE_SIDES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3),  # two triangles for each side
)
_BALL = lathe(np.sin(np.linspace(0, np.pi, 8)) / 2, np.cos(np.linspace(0, np.pi, 8)) / 2, sides=12)
_ROD = lathe([0, 1, 1, 0], [0, 0, 1, 1], sides=6)


def box(size: ArrayLike, centre: ArrayLike) -> Mesh:
    """An upright box."""
    return Mesh(_CUBE.vertices * np.asarray(size) + np.asarray(centre), _CUBE.faces)


def cushion(size: ArrayLike, centre: ArrayLike, roundness: float = 1.0) -> Mesh:
    """An ellipsoid at roundness 1, ever more like a box toward 0."""
    unit = np.sign(_BALL.vertices) * np.abs(2 * _BALL.vertices).round(6) ** roundness / 2
    return Mesh(unit * np.asarray(size) + np.asarray(centre), _BALL.faces)


def rod(start: ArrayLike, end: ArrayLike, radius: float) -> Mesh:
    """A cylinder between two points."""
    along = np.subtract(end, start)
    _, first_normal, second_normal = np.linalg.svd(along[None])[2]
    return _ROD.moved(np.stack([first_normal * radius, along, second_normal * radius], axis=1), start)
