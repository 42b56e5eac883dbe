"""Finds the large flat surfaces in a depth image, and the floor among them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numba import njit

from pop_net_ros.sensors.pinhole import Pinhole

_GRID = 32  # samples along each side of the image
_TRIALS = 48  # for each plane; one in twenty of the image is nearly always hit
_TRIANGLE = 3  # samples between the corners of a trial's triangle, which so tends to lie on one surface
_MOST_PLANES = 4  # a floor, two walls and a ceiling
_LEAST_SHARE = 0.04  # of the image

# A point is on a plane within this many metres, plus this share of its depth: about a stereo camera's noise.
_TOLERANCE = 0.01
_RELATIVE_TOLERANCE = 0.01
_BEHIND = 3  # tolerances

_FINE_GRID = 48
_CLOSING_IN = (2.0, 1.0, 0.6, 0.4)  # tolerances; the last leaves out the feet of walls and furniture
_FEWEST_SAMPLES = 12

_MOST_SEEN_BEHIND = 0.05  # of the image, for a floor: reflections and stray readings
_DEFAULT_TILT = np.radians(45)


class Plane(NamedTuple):
    """The points p with `normal @ p + distance == 0`, in the frame of the view that it was found in."""

    normal: np.ndarray  # (3,) unit vector, on the camera's side
    distance: float  # metres from the camera; for a floor, the camera's height
    share: float  # of the image that shows it
    share_behind: float  # of the image that shows something behind it; next to none for a floor, a wall or a ceiling
    length: float = 0.0  # metres that it reaches along its longer side; only `refit` measures this

    def heights(self, points: np.ndarray) -> np.ndarray:
        """How many metres points (..., 3) lie in front of the plane."""
        return np.asarray(points @ self.normal + self.distance)


def find_planes(depth: np.ndarray, view: Pinhole) -> list[Plane]:
    """The largest planes, by RANSAC on a grid of samples. The same image always gives the same planes.

    Args:
        depth: (rows, columns) uint16 millimetres, 0 for no reading.
        view: The camera of that image, such as a canonical view's.
    """
    points = _sample_points(depth, view)
    tolerances = _tolerances(points)
    free = points[:, 2] > 0  # readings that no plane has taken
    planes = []
    for corners in _triangles():
        usable = corners[free[corners].all(axis=1)]
        if len(usable) == 0:
            break
        normal, distance = _largest_plane(points[free], points[usable])
        heights = points @ normal + distance
        taken = free & (np.abs(heights) < tolerances)
        if taken.mean() < _LEAST_SHARE:
            break
        behind = heights < -_BEHIND * tolerances
        planes.append(Plane(normal, distance, float(taken.mean()), float(behind.mean())))
        free &= ~taken
    return planes


def refit(normal: np.ndarray, distance: float, depth: np.ndarray, view: Pinhole) -> Plane:
    """The plane that a depth image shows near a rough one, fitted closely. Its `share` is 0 if there is none."""
    return Plane(*_refit(normal, distance, depth, view))


def find_floor(planes: Iterable[Plane], up: np.ndarray, max_tilt: float = _DEFAULT_TILT) -> Plane | None:
    """The largest plane that faces upward with nothing below it, or None. A table has the floor below it.

    Args:
        planes: From `find_planes`.
        up: (3,) unit vector in the planes' frame: (0, -1, 0) for a level camera.
        max_tilt: Radians by which `up` may be wrong.
    """
    floors = [
        plane for plane in planes if plane.normal @ up >= np.cos(max_tilt) and plane.share_behind <= _MOST_SEEN_BEHIND
    ]
    return max(floors, key=lambda plane: plane.share, default=None)


@njit(cache=True, error_model="numpy")
def _refit(
    normal: np.ndarray, distance: float, depth: np.ndarray, view: Pinhole
) -> tuple[np.ndarray, float, float, float, float]:
    """The fields of a `Plane`.

    A plane's inverse depth is linear in the pixel, and a sensor's noise is more even in that than in metres.
    """
    points = _fine_points(depth, view)
    for closeness in _CLOSING_IN:
        products = np.zeros((3, 3))
        sums = np.zeros(3)
        count = 0
        for point in points:
            x, y, z = point
            if abs(_height(point, normal, distance)) < closeness * _tolerance(z):
                count += 1
                for row in range(3):
                    sums[row] += point[row] / z**2
                    products[row, 0] += point[row] * x / z**2
                    products[row, 1] += point[row] * y / z**2
                    products[row, 2] += point[row] / z
        if count < _FEWEST_SAMPLES or abs(np.linalg.det(products)) < 1e-9:
            return normal, distance, 0.0, 0.0, 0.0
        inverse_depths = np.linalg.solve(products, sums)  # its product with a point of the plane is 1
        distance = 1 / np.sqrt((inverse_depths**2).sum())
        normal = -distance * inverse_depths

    on_it = 0
    behind = 0
    low = np.full(3, np.inf)
    high = np.full(3, -np.inf)
    for point in points:
        tolerances = _height(point, normal, distance) / _tolerance(point[2])
        behind += tolerances < -_BEHIND
        if abs(tolerances) < _CLOSING_IN[-1]:
            on_it += 1
            for axis in range(3):
                low[axis] = min(low[axis], point[axis])
                high[axis] = max(high[axis], point[axis])
    return normal, distance, on_it / _FINE_GRID**2, behind / _FINE_GRID**2, (high - low).max()


@njit(cache=True)
def _fine_points(depth: np.ndarray, view: Pinhole) -> np.ndarray:
    """(points, 3) metres: the readings on a grid."""
    points = np.empty((_FINE_GRID**2, 3))
    count = 0
    for down in range(_FINE_GRID):
        row = (2 * down + 1) * view.height // (2 * _FINE_GRID)
        for across in range(_FINE_GRID):
            column = (2 * across + 1) * view.width // (2 * _FINE_GRID)
            z = depth[row, column] / 1000
            if z > 0:
                points[count] = (column - view.cx) / view.focal * z, (row - view.cy) / view.focal * z, z
                count += 1
    return points[:count]


@njit(cache=True, inline="always")
def _height(point: np.ndarray, normal: np.ndarray, distance: float) -> float:
    return point[0] * normal[0] + point[1] * normal[1] + point[2] * normal[2] + distance


@njit(cache=True, inline="always")
def _tolerance(depth: float) -> float:
    """How many metres from a plane a point at that depth may lie, and still be on it."""
    return _TOLERANCE + _RELATIVE_TOLERANCE * depth


def _sample_points(depth: np.ndarray, view: Pinhole) -> np.ndarray:
    """(_GRID * _GRID, 3) metres, row by row. A hole is at the origin."""
    rows, columns, rays = _grid(view)
    return np.asarray(rays * (depth[rows, columns] / 1000)[:, None])


@lru_cache(maxsize=8)
def _grid(view: Pinhole) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each sample's row and column, and its point (samples, 3) at a depth of one metre."""
    shares = (np.arange(_GRID) + 0.5) / _GRID
    rows = np.repeat(shares * view.height, _GRID).astype(int)
    columns = np.tile(shares * view.width, _GRID).astype(int)
    return rows, columns, view.back_project(np.column_stack([columns, rows]), np.ones(len(rows)))


@lru_cache(maxsize=1)
def _triangles() -> np.ndarray:
    """The samples at the corners of every trial: (planes, trials, 3) indices."""
    rng = np.random.default_rng(0)
    rows, columns = rng.integers(_GRID - _TRIANGLE, size=(2, _MOST_PLANES, _TRIALS))
    corner = rows * _GRID + columns
    return np.stack([corner, corner + _TRIANGLE, corner + _TRIANGLE * _GRID], axis=-1)


def _largest_plane(points: np.ndarray, triangles: np.ndarray) -> tuple[np.ndarray, float]:
    """The normal and the distance of the plane that most points (points, 3) lie on, trying triangles (trials, 3, 3)."""
    corner, right, below = triangles.swapaxes(0, 1)
    normals = np.cross(below - corner, right - corner)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    distances = -(normals * corner).sum(axis=1)
    tolerances = _tolerances(points)
    on_each_plane = np.abs(normals @ points.T + distances[:, None]) < tolerances  # (trials, points)
    inliers = on_each_plane[on_each_plane.sum(axis=1).argmax()]
    # A small triangle gives a rough plane. The first fit reaches further, and the second uses all that it reached.
    normal, distance = _fit(points[inliers])
    return _fit(points[inliers | (np.abs(points @ normal + distance) < tolerances)])


def _fit(points: np.ndarray) -> tuple[np.ndarray, float]:
    """The normal and the distance of the least-squares plane through points (points, 3)."""
    centre = points.mean(axis=0)
    offsets = points - centre
    _, axes = np.linalg.eigh(offsets.T @ offsets)
    normal = axes[:, 0]  # the direction of least scatter
    if normal @ centre > 0:
        normal = -normal
    return normal, float(-normal @ centre)


def _tolerances(points: np.ndarray) -> np.ndarray:
    """(points,) how many metres from a plane each point may lie, and still be on it."""
    return np.asarray(_TOLERANCE + _RELATIVE_TOLERANCE * points[:, 2])
