"""How lenses bend rays. Both models are OpenCV's.

A *tangent* is x / z or y / z of a point in the optical frame: where an ideal camera of focal length 1 shows it.
"""

from functools import lru_cache

import numpy as np
from numba import njit

_NEAREST = 1e-3  # metres; a point behind the camera counts as this far in front of it
_PROBED_TANGENTS = np.linspace(0, 6, 1201)  # out to 80 degrees, past the corner of any canonical view


def bend(points: np.ndarray, coefficients: tuple[float, ...], fisheye: bool) -> np.ndarray:
    """The tangents (n, 2) at which a lens shows points (n, 3) in the optical frame."""
    return _bend(points, coefficients, fisheye, reach(coefficients, fisheye))


@lru_cache(maxsize=8)
def reach(coefficients: tuple[float, ...], fisheye: bool) -> float:
    """The tangent of the widest angle that a lens model describes: past it, the polynomial folds back."""
    rays = np.zeros((len(_PROBED_TANGENTS), 3))
    rays[:, 0] = _PROBED_TANGENTS
    rays[:, 2] = 1
    moves_outward = np.diff(_bend(rays, coefficients, fisheye, np.inf)[:, 0]) > 0
    if moves_outward.all():
        return float(_PROBED_TANGENTS[-1])
    return float(_PROBED_TANGENTS[moves_outward.argmin()])


@njit(cache=True, error_model="numpy")
def _bend(points: np.ndarray, coefficients: tuple[float, ...], fisheye: bool, widest: float) -> np.ndarray:
    """Points (n, 3) to tangents (n, 2): the model out to the tangent `widest`, and a straight line beyond."""
    bent = np.empty((len(points), 2))
    for index in range(len(points)):
        z = max(points[index, 2], _NEAREST)
        x = points[index, 0] / z
        y = points[index, 1] / z
        overshoot = max(1.0, np.sqrt(x * x + y * y) / widest)
        if fisheye:
            x, y = _equidistant(x / overshoot, y / overshoot, coefficients)
        else:
            x, y = _rational(x / overshoot, y / overshoot, coefficients)
        bent[index, 0] = overshoot * x
        bent[index, 1] = overshoot * y
    return bent


@njit(cache=True, error_model="numpy", inline="always")
def _rational(x: float, y: float, coefficients: tuple[float, ...]) -> tuple[float, float]:
    """One ray's tangents through the `rational_polynomial` model, of which `plumb_bob` is the first five terms."""
    k1, k2, p1, p2, k3, k4, k5, k6 = coefficients
    r2 = x * x + y * y
    radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
    bent_x = x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x)
    bent_y = y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y)
    return bent_x, bent_y


@njit(cache=True, error_model="numpy", inline="always")
def _equidistant(x: float, y: float, coefficients: tuple[float, ...]) -> tuple[float, float]:
    """One ray's tangents through the `equidistant` model, in which the radius grows with the angle."""
    k1, k2, k3, k4 = coefficients[:4]
    radius = max(np.sqrt(x * x + y * y), 1e-12)
    angle = np.arctan(radius)
    a2 = angle * angle
    scale = angle * (1 + a2 * (k1 + a2 * (k2 + a2 * (k3 + a2 * k4)))) / radius
    return x * scale, y * scale
