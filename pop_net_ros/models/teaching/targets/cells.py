"""The geometry of a map's cells."""

import numpy as np
from numba import njit

from pop_net_ros.models.maps import cell_centre, cell_coordinate
from pop_net_ros.sensors.pinhole import Pinhole


def blank(view: Pinhole, stride: int, *channels: int) -> np.ndarray:
    """A map of zeros."""
    return np.zeros((view.height // stride, view.width // stride, *channels), np.float32)


@njit(cache=True)
def in_cells(pixel: np.ndarray, stride: int) -> tuple[float, float]:
    """A pixel's x and y in cells."""
    return cell_coordinate(pixel[0], stride), cell_coordinate(pixel[1], stride)


@njit(cache=True)
def window(x: float, y: float, radius: float, shape: tuple[int, ...]) -> list[tuple[int, int, float]]:
    """The cells within a radius of a point, each with its distance; all in cells."""
    cells = []
    for row in range(max(0, int(np.ceil(y - radius))), min(shape[0], int(np.floor(y + radius)) + 1)):
        for column in range(max(0, int(np.ceil(x - radius))), min(shape[1], int(np.floor(x + radius)) + 1)):
            distance = np.hypot(column - x, row - y)
            if distance <= radius:
                cells.append((row, column, distance))
    return cells


@njit(cache=True)
def sheared(view: Pinhole, vector: np.ndarray, row: int, column: int, stride: int) -> tuple[float, float, float]:
    """A vector as `maps` stores it in that cell."""
    x, y, z = vector
    return (
        x - z * (cell_centre(column, stride) - view.cx) / view.focal,
        y - z * (cell_centre(row, stride) - view.cy) / view.focal,
        z,
    )
