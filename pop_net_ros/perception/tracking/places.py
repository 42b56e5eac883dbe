"""What the depth image says about the place of somebody whom the network did not find."""

from enum import Enum

import numpy as np
from numba import njit

from pop_net_ros.core.people import UPWARD
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.probes import PROBE_DEPTHS, PROBES

# A reading is of the same surface within this many metres, plus this share of its depth: twice a stereo camera's noise.
_TOLERANCE = 0.03
_RELATIVE_TOLERANCE = 0.015
_IN_FRONT = 0.04  # metres by which a rough pose may stick out of its own surface
_FEWEST_POINTS = 3  # from which anything is concluded
_LEEWAY = 0.12  # metres across the line of sight, by which an expected place may be off
_DEEP_LEEWAY = 0.3  # and along it
_SIDESTEPS = (0.0, 0.15, -0.15, 0.35, -0.35)  # metres
_CROSSING = 0.25  # metres from a trunk's centre to where a walker first meets an edge
_WALKING = 0.3  # metres a second
_TOO_NEAR = 0.5  # metres: nearer than this, most sensors give no reading of what is there


class Place(Enum):
    """What the camera sees where somebody is expected."""

    FILLED = "the same surface as when they were last seen"
    HIDDEN = "something that is no further away"
    UNKNOWN = "no readings"
    EMPTY = "what lies behind"
    OUT_OF_VIEW = "nothing, since it looks elsewhere"


@njit(cache=True)
def find_surfaces(probes: np.ndarray, pixels: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """The point of the clothes that lies before each probe.

    Args:
        probes: (people, probes, 3) metres in the optical frame.
        pixels: (people, probes, 2) where they are in `depth`.
        depth: (rows, columns) uint16 millimetres.

    Returns:
        (people, probes, 3) metres in the optical frame. NaN where the reading is of something else, or missing.
    """
    surfaces = np.full(probes.shape, np.nan)
    for person in range(probes.shape[0]):
        for probe in range(probes.shape[1]):
            reading = _reading(depth, pixels[person, probe, 0], pixels[person, probe, 1])
            z = probes[person, probe, 2]
            if reading > 0 and z > 0 and -_IN_FRONT < z - reading < PROBE_DEPTHS[probe]:
                for axis in range(3):
                    surfaces[person, probe, axis] = probes[person, probe, axis] * reading / z
    return surfaces


def is_filled(surface: np.ndarray, sight: Sight) -> bool:
    """Whether a person's surface (probes, 3), in the people's frame and NaN where unknown, is still where it was."""
    if sight.depth is None:
        return False
    points = sight.to_camera.apply(surface[np.isfinite(surface[:, 0])])
    return _is_filled(points[:, 2].copy(), sight.camera.project(points), sight.depth)


def look_at(pose: np.ndarray, sight: Sight) -> Place:
    """What is seen where a pose (21, 3) is expected. It is never FILLED, which takes more than a surface nearby."""
    probes = PROBES @ pose
    probes = sight.to_camera.apply(probes[sight.in_view(probes)])
    if len(probes) < _FEWEST_POINTS:
        return Place.OUT_OF_VIEW
    if sight.depth is None:
        return Place.UNKNOWN
    pixels = sight.camera.project(probes)
    covered, seen_through = _count_covered(probes[:, 2].copy(), pixels, sight.depth, sight.camera.fx)
    if max(covered, seen_through) < _FEWEST_POINTS:
        return Place.UNKNOWN
    return Place.HIDDEN if covered >= seen_through else Place.EMPTY


def are_leaving(centres: np.ndarray, velocities: np.ndarray, sight: Sight) -> np.ndarray:
    """Which trunks (people, 3) are crossing the edge of the view outward, at velocities (people, 3) in m/s."""
    behind_in_view, ahead_in_view = sight.in_view(_behind_and_ahead(centres, velocities))
    return behind_in_view > ahead_in_view


def find_cover(pose: np.ndarray, sight: Sight) -> np.ndarray | None:
    """The shortest step (3,) across the line of sight that would hide a pose (21, 3), or None if no short one would."""
    across = np.cross(pose[Joint.TORSO] - sight.from_camera.translation, UPWARD @ pose)
    across /= np.linalg.norm(across) + 1e-9
    for metres in _SIDESTEPS:
        if look_at(pose + metres * across, sight) == Place.HIDDEN:
            return metres * across
    return None


@njit(cache=True)
def _behind_and_ahead(centres: np.ndarray, velocities: np.ndarray) -> np.ndarray:
    """(2, people, 3) a point on each one's way on either side of them. For those who stand, both are the centre."""
    points = np.stack((centres, centres))
    for person, velocity in enumerate(velocities):
        speed = np.sqrt((velocity**2).sum())
        if speed > _WALKING:
            points[0, person] -= 2 * _CROSSING / speed * velocity
            points[1, person] += _CROSSING / speed * velocity
    return points


@njit(cache=True)
def _is_filled(depths: np.ndarray, pixels: np.ndarray, depth: np.ndarray) -> bool:
    """The same for points at those depths (points,) in metres, and pixels (points, 2). Covered ones have no say."""
    same = 0
    gone = 0
    for point, expected in enumerate(depths):
        reading = _reading(depth, pixels[point, 0], pixels[point, 1])
        tolerance = _TOLERANCE + _RELATIVE_TOLERANCE * expected
        if reading > expected + tolerance:
            gone += 1
        elif reading > max(expected - tolerance, 0) or (reading == 0 and expected < _TOO_NEAR):
            same += 1
    return same >= max(_FEWEST_POINTS, 2 * gone)


@njit(cache=True)
def _count_covered(depths: np.ndarray, pixels: np.ndarray, depth: np.ndarray, focal: float) -> tuple[int, int]:
    """Of such points, how many have a reading at or before them, and how many have only readings behind them."""
    covered = 0
    seen_through = 0
    for point, expected in enumerate(depths):
        u, v = pixels[point]
        step = _LEEWAY * focal / max(expected, _LEEWAY)
        nearest = np.inf
        for across, down in ((0.0, 0.0), (-step, 0.0), (step, 0.0), (0.0, -step), (0.0, step)):
            reading = _reading(depth, u + across, v + down)
            if reading > 0:
                nearest = min(nearest, reading)
        if nearest < expected + _DEEP_LEEWAY:
            covered += 1
        elif _reading(depth, u, v) > 0:
            seen_through += 1
    return covered, seen_through


@njit(cache=True, inline="always")
def _reading(depth: np.ndarray, u: float, v: float) -> float:
    """Metres at a pixel: 0 for no reading, and -1 outside the image."""
    rows, columns = depth.shape
    if not (0 <= u + 0.5 < columns and 0 <= v + 0.5 < rows):
        return -1.0
    return depth[int(v + 0.5), int(u + 0.5)] / 1000
