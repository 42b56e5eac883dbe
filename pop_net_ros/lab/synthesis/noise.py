"""What real depth sensors do to a perfect image. People and clutter get the same treatment."""

import cv2
import numpy as np
from numba import njit
from numpy.random import Generator

SENSORS = ("time-of-flight", "structured-light", "stereo")
_FAR = 30.0  # metres; stands in for "no reading" while filters run


def sense(traits: Generator, rng: Generator, depth: np.ndarray, focal: float, sensor: str) -> np.ndarray:
    """Perfect depth in metres to a sensor's uint16 millimetres.

    `traits` decides what kind of unit this is, and `rng` the noise of this one frame.
    """
    rows, columns = depth.shape
    z = np.where(depth > 0, np.minimum(depth, _FAR), _FAR).astype(np.float32)
    z = _SENSOR_MODELS[sensor](traits, rng, z, focal)
    if traits.random() < 0.5:  # dark or shiny patches, which stay put
        z[field(traits, z, traits.uniform(3, 20)) > traits.uniform(1.3, 2.6)] = _FAR
    z[(z > traits.uniform(7, 14)) | (z < 0.25)] = 0
    if traits.random() < 0.2:  # a sensor coarser than the canonical view
        scale = traits.uniform(0.5, 0.9)
        coarse = cv2.resize(z, None, fx=scale, fy=scale, interpolation=cv2.INTER_NEAREST_EXACT)
        z = cv2.resize(coarse, (columns, rows), interpolation=cv2.INTER_NEAREST_EXACT)
    return (z * 1000 + 0.5).astype(np.uint16)


def dark_regions(rng: Generator, depth: np.ndarray) -> np.ndarray:
    """Where windows, screens and black furniture return nothing: large, ragged, and with islands."""
    darkness = sum(weight * field(rng, depth, grain) for weight, grain in ((1, 45), (0.5, 9), (0.3, 3)))
    return np.asarray(darkness > rng.uniform(0.2, 1.5))


def blank_borders(rng: Generator, depth: np.ndarray) -> None:
    """Blank what lies beyond a few straight edges, as lenses and padding do."""
    rows, columns = depth.shape
    for _ in range(rng.integers(1, 4)):
        angle = rng.integers(4) * np.pi / 2 + rng.choice([0, 0.03, 0.5]) * rng.normal()
        out = np.array([np.cos(angle), np.sin(angle)])
        along = np.array([-np.sin(angle), np.cos(angle)])
        edge = (0.5 + out * rng.uniform(0.33, 0.5)) * (columns, rows)
        corners = edge + (rows + columns) * np.array([along, -along, out - along, out + along])
        cv2.fillConvexPoly(depth, corners.astype(np.int32), (0,))


def _time_of_flight(traits: Generator, rng: Generator, z: np.ndarray, focal: float) -> np.ndarray:
    edge = _steps(z) > traits.uniform(0.04, 0.25)
    chance = rng.random(z.shape, np.float32)
    z = np.where(edge & (chance > traits.uniform(0.6, 1.3)), cv2.blur(z, (2, 2)), z)  # flying pixels
    z += field(rng, z, 1) * (0.001 + traits.uniform(0.0003, 0.003) * z)
    z[edge & (chance < traits.uniform(0, 0.8))] = _FAR
    if traits.random() < 0.3:  # the signal fades with range
        patchy_range = z + field(rng, z, 40)
        reach = traits.uniform(5, 9) + 3 * chance
        z[patchy_range > reach] = _FAR
    return z


def _structured_light(traits: Generator, rng: Generator, z: np.ndarray, focal: float) -> np.ndarray:
    z = _ragged(rng, _fattened(traits, z), traits.uniform(0.2, 0.8), traits.uniform(1, 3))
    _cast_shadows(z, focal * traits.uniform(-0.08, 0.08), _FAR)
    step = traits.uniform(0.001, 0.0036)
    disparity = 1 / z + field(rng, z, traits.uniform(1, 4)) * (step * traits.uniform(0.1, 0.6))
    z = 1 / (np.round(disparity / step) * step)
    z[(_steps(z) > 0.1) & (field(rng, z, 3) > traits.uniform(0, 3))] = _FAR
    return z


def _stereo(traits: Generator, rng: Generator, z: np.ndarray, focal: float) -> np.ndarray:
    z = _ragged(rng, _fattened(traits, z), traits.uniform(0.3, 1.3), traits.uniform(3, 8))
    disparity = 1 / cv2.medianBlur(z, int(traits.choice([3, 5])))
    smooth = cv2.GaussianBlur(disparity, (0, 0), traits.uniform(0.6, 2))
    disparity = np.where(np.abs(smooth - disparity) < traits.uniform(0.01, 0.08), smooth, disparity)
    ripple = field(rng, z, traits.uniform(3, 7)) + field(rng, z, traits.uniform(8, 20))
    z = 1 / np.maximum(disparity + ripple * traits.uniform(0.0005, 0.0035), 1 / _FAR)
    if traits.random() < 0.7:
        _cast_shadows(z, focal * traits.uniform(-0.07, 0.07), _FAR)
    return z


def field(rng: Generator, like: np.ndarray, grain: float) -> np.ndarray:
    """Noise of about unit size whose features are `grain` pixels wide."""
    rows, columns = like.shape
    coarse = rng.standard_normal((int(rows / grain) + 2, int(columns / grain) + 2), np.float32)
    return cv2.resize(coarse, (columns, rows), interpolation=cv2.INTER_CUBIC)


def _steps(z: np.ndarray) -> np.ndarray:
    """The depth range around each pixel, relative to its depth."""
    return cv2.morphologyEx(z, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) / z


def _fattened(traits: Generator, z: np.ndarray) -> np.ndarray:
    """Block matching spreads near things over their background, by up to half its window."""
    window = [(1, 1), (3, 3), (3, 3), (5, 3)][traits.integers(4)]
    return cv2.erode(z, cv2.getStructuringElement(cv2.MORPH_CROSS, window))


def _ragged(rng: Generator, z: np.ndarray, amount: float, grain: float) -> np.ndarray:
    """The image with its edges frayed by about `amount` pixels, in features `grain` pixels wide."""
    v, u = np.indices(z.shape, np.float32)
    u += amount * field(rng, z, grain)
    v += amount * field(rng, z, grain)
    return cv2.remap(z, u, v, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)


@njit(cache=True)
def _cast_shadows(z: np.ndarray, baseline: float, blank: float) -> None:
    """In an image of metres, blank what a projector `baseline` pixel-metres to one side cannot reach."""
    for row in z if baseline > 0 else z[:, ::-1]:
        reached = -np.inf
        for column in range(len(row)):
            seen_at = column + abs(baseline) / row[column]
            if seen_at < reached - 0.5:
                row[column] = blank
            reached = max(reached, seen_at)


_SENSOR_MODELS = dict(zip(SENSORS, (_time_of_flight, _structured_light, _stereo), strict=True))
