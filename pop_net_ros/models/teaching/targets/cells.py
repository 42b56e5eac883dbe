"""The geometry of a map's cells."""

import numpy as np
from numba import njit

from pop_net_ros.models.maps import cell_coordinate, cell_ray, cells_within
from pop_net_ros.sensors.pinhole import Pinhole


def blank(view: Pinhole, stride: int, *channels: int) -> np.ndarray:
    """A map of float32 zeros (rows, columns, *channels) that covers a view."""
    return np.zeros((view.height // stride, view.width // stride, *channels), np.float32)


@njit(cache=True)
def in_cells(pixel: np.ndarray, stride: int) -> tuple[float, float]:
    """A pixel (u, v) as x and y in cells."""
    return cell_coordinate(pixel[0], stride), cell_coordinate(pixel[1], stride)


@njit(cache=True)
def window(x: float, y: float, radius: float, shape: tuple[int, ...]) -> list[tuple[int, int, float]]:
    """The row, column and distance of each cell within a radius of (x, y), in a map of that shape; all in cells."""
    cells = []
    for row in cells_within(y, radius, shape[0]):
        for column in cells_within(x, radius, shape[1]):
            distance = np.hypot(column - x, row - y)
            if distance <= radius:
                cells.append((row, column, distance))
    return cells


@njit(cache=True)
def sheared(view: Pinhole, vector: np.ndarray, row: int, column: int, stride: int) -> tuple[float, float, float]:
    """A vector (x, y, z) in the view's frame, with its x and y measured from a cell's line of sight."""
    x, y, z = vector
    ray_x, ray_y = cell_ray(view, row, column, stride)
    return x - z * ray_x, y - z * ray_y, z
