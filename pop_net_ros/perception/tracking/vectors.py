"""Vector algebra for compiled code. A vector is a tuple, which numba keeps in registers."""

import numpy as np
from numba import njit

Vector = tuple[float, float, float]


@njit(cache=True, inline="always")
def row_of(matrix: np.ndarray, row: int) -> Vector:
    """A row of an array (rows, 3)."""
    return matrix[row, 0], matrix[row, 1], matrix[row, 2]


@njit(cache=True, inline="always")
def column_of(matrix: np.ndarray, column: int) -> Vector:
    """A column of an array (3, columns)."""
    return matrix[0, column], matrix[1, column], matrix[2, column]


@njit(cache=True)
def dot(a: Vector, b: Vector) -> float:
    """The scalar product."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(cache=True)
def cross(a: Vector, b: Vector) -> Vector:
    """The vector product."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@njit(cache=True)
def norm(vector: Vector) -> float:
    """The length."""
    return np.sqrt(dot(vector, vector))


@njit(cache=True)
def unit(vector: Vector, otherwise: Vector) -> Vector:
    """The vector's direction, or `otherwise` if it is too short to have one."""
    length = norm(vector)
    if length > 1e-9:
        return vector[0] / length, vector[1] / length, vector[2] / length
    return otherwise


@njit(cache=True)
def rotate(frame: np.ndarray, axis: Vector, angle: float) -> None:
    """Turn the columns of `frame` (3, 3) in place about a unit axis, by radians. This is Rodrigues' formula."""
    cos = np.cos(angle)
    sin = np.sin(angle)
    for column in range(3):
        vector = column_of(frame, column)
        across = cross(axis, vector)
        along = (1 - cos) * dot(axis, vector)
        for row in range(3):
            frame[row, column] = cos * vector[row] + sin * across[row] + along * axis[row]


@njit(cache=True)
def write_quaternion(matrix: np.ndarray, out: np.ndarray) -> None:
    """Fill `out` (4,) with the quaternion (x, y, z, w) of a rotation (3, 3), with w at least 0.

    This is Shepperd's method: it starts from the largest component, so that nothing is divided by a small number.
    """
    i = 0  # the largest of x, y and z
    for axis in (1, 2):
        if matrix[axis, axis] > matrix[i, i]:
            i = axis
    j = (i + 1) % 3
    k = (i + 2) % 3
    w = 3
    trace = matrix[0, 0] + matrix[1, 1] + matrix[2, 2]
    if trace >= matrix[i, i]:
        out[i] = matrix[k, j] - matrix[j, k]
        out[j] = matrix[i, k] - matrix[k, i]
        out[k] = matrix[j, i] - matrix[i, j]
        out[w] = 1 + trace
    else:
        out[i] = 1 + 2 * matrix[i, i] - trace
        out[j] = matrix[i, j] + matrix[j, i]
        out[k] = matrix[i, k] + matrix[k, i]
        out[w] = matrix[k, j] - matrix[j, k]
    length = np.sqrt(out[0] ** 2 + out[1] ** 2 + out[2] ** 2 + out[3] ** 2)
    out /= -length if out[w] < 0 else length
