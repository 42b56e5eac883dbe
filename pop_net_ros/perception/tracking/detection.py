"""A person in one frame, reduced to what tells people apart."""

from collections.abc import Sequence

import numpy as np
from numba import njit

from pop_net_ros.core.people import Person
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.perception.sight import Sight
from pop_net_ros.perception.tracking.places import find_surfaces
from pop_net_ros.perception.tracking.probes import PROBES
from pop_net_ros.perception.tracking.traits import Traits
from pop_net_ros.sensors.frames import Color

_TRUNK = np.array([Joint.PELVIS, Joint.TORSO, Joint.NECK, Joint.HEAD])
_LEAST_ERROR = 0.01  # metres
_GREATEST_ERROR = 0.8  # metres: more than this is a bias in range, which does not change from frame to frame
_CENTRE_ERROR = 0.5  # of the mean error of the trunk's joints: the mean of four has half the error of one
_ROUGH = 0.3  # metres
_NO_SURFACE = np.full((len(PROBES), 3), np.nan)
_MOSTLY = 0.7  # of a probe's joints must be measured, for it to show where there is no depth to tell


class Detection:
    """What the tracker matches to its tracks.

    Attributes:
        person: The whole skeleton.
        centre: (3,) the middle of the trunk, in metres.
        error: The standard deviation of `centre` along each axis, in metres.
        traits: Their build and, given a picture, their colours.
        surface: (probes, 3) points of their clothes that the depth image shows, in metres. The rest are NaN.
    """

    def __init__(self, person: Person) -> None:
        self.person = person
        self.centre, self.error = _trunk_centre(person.positions, person.errors)
        self.traits = Traits(person)
        self.surface = _NO_SURFACE

    @property
    def is_rough(self) -> bool:
        """Whether the pose is mostly a guess. An error that all joints share, as the range in colour, is left out."""
        variances = self.person.errors**2
        return bool(variances.mean() - variances.min() > _ROUGH**2)


def describe(people: Sequence[Person], sight: Sight | None) -> list[Detection]:
    """The people's detections, with what the images show of them."""
    detections = [Detection(person) for person in people]
    if sight is None or not people:
        return detections
    probes = PROBES @ sight.to_camera.apply(np.array([person.positions for person in people]))
    if sight.depth is None:
        shown = np.array([PROBES @ person.measured > _MOSTLY for person in people])
    else:
        surfaces = find_surfaces(probes, sight.camera.project(probes), sight.depth)
        shown = np.isfinite(surfaces[..., 0])
        for detection, surface in zip(detections, sight.from_camera.apply(surfaces), strict=True):
            detection.surface = surface
    if sight.color:
        _add_colours(detections, probes, shown, sight.color)
    return detections


def _add_colours(detections: list[Detection], probes: np.ndarray, shown: np.ndarray, color: Color) -> None:
    """`probes` (people, probes, 3) are in the optical frame, and `shown` (people, probes) says which are uncovered."""
    picture = color.load()
    pixels = color.camera.project(color.from_depth.apply(probes) if color.from_depth else probes)
    for row, detection in enumerate(detections):
        detection.traits.read_colours(picture, pixels[row], shown[row])


@njit(cache=True)
def _trunk_centre(positions: np.ndarray, errors: np.ndarray) -> tuple[np.ndarray, float]:
    """The centre (3,) and its error, from joints (21, 3) and their errors (21,), all in metres."""
    position_sum = np.zeros(3)
    error_sum = 0.0
    for joint in _TRUNK:
        position_sum += positions[joint]
        error_sum += errors[joint]
    mean_error = min(max(error_sum / len(_TRUNK), _LEAST_ERROR), _GREATEST_ERROR)
    return position_sum / len(_TRUNK), _CENTRE_ERROR * mean_error
