"""Skeletons on pictures."""

import colorsys
import math
from collections.abc import Iterable
from contextlib import suppress

import cv2
import numpy as np

from pop_net_ros.core.activity import Activity
from pop_net_ros.core.errors import SensorError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_NAMES, Joint
from pop_net_ros.sensors.frames import Frame

Rgb = tuple[int, int, int]

_LEAST_WIDTH = 480  # pixels; smaller images are enlarged, so that lines and ids stay legible
_FAR_OUTSIDE = 10_000  # pixels; OpenCV's drawing overflows far beyond this
_GOLDEN_TURN = 0.618  # of the circle of hues, from one id to the next, which keeps any few ids far apart
_LEFT_TURN = 0.12  # of the circle of hues, from a person's right side to their left
_OUTLINE = (0, 0, 0)
_ID_OFFSET = (-6, -8)  # pixels from the top of the head
# The grey of each depth in millimetres: black for a hole, light up to 0.5 m, and dark from 7 m.
_SHADES = np.interp(np.arange(2**16), [0, 1, 500, 7000], [0, 235, 235, 35]).astype(np.uint8)
_BONES = np.array(BONES)
_IS_LEFT = np.array([JOINT_NAMES[child].startswith("left") for _, child in BONES])


def colour_of(identity: int, *, left: bool = False) -> Rgb:
    """A bright colour that differs from those of neighbouring ids. The left side has a nearby hue."""
    hue = identity * _GOLDEN_TURN + (_LEFT_TURN if left else 0)
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, 0.85, 255)
    return int(red), int(green), int(blue)


class Overlay:
    """A frame to draw on: its colour image if that was used and lines up, else its depth, nearer being lighter.

    Attributes:
        picture: uint8 RGB (rows, columns, 3), a whole multiple of the frame's size.
    """

    def __init__(self, frame: Frame, observation: Observation | None = None) -> None:
        picture = background(frame, observation)
        self._zoom = math.ceil(_LEAST_WIDTH / picture.shape[1])
        self.picture = cv2.resize(picture, None, fx=self._zoom, fy=self._zoom, interpolation=cv2.INTER_NEAREST)

    def people(self, tracks: Iterable[Track]) -> "Overlay":
        """Draw skeletons, ids and activities. Measured joints have a dot, and a coasting person is thin."""
        for track in tracks:
            colour = colour_of(track.id)
            thickness = 1 if track.state == TrackState.COASTING else 2
            self.skeleton(track.pixels, colour, colour_of(track.id, left=True), thickness=thickness)
            points = self._points(track.pixels)
            for point in points[track.measured].tolist():
                cv2.circle(self.picture, point, 3, colour, cv2.FILLED, cv2.LINE_AA)
            corner = (points[Joint.HEAD_TOP] + _ID_OFFSET).tolist()
            caption = f"{track.id} {Activity.of(track.findings).caption()}"
            cv2.putText(self.picture, caption, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, 2, cv2.LINE_AA)
        return self

    def skeleton(self, pixels: np.ndarray, colour: Rgb, left_colour: Rgb, *, thickness: int) -> None:
        """Draw the bones between joints (21, 2) that are not NaN. An outline lets them show on any background."""
        known = np.isfinite(pixels[_BONES]).all(axis=(1, 2))
        bones = self._points(pixels)[_BONES]
        self._lines(bones[known], _OUTLINE, thickness + 2)
        self._lines(bones[known & ~_IS_LEFT], colour, thickness)
        self._lines(bones[known & _IS_LEFT], left_colour, thickness)

    def _points(self, pixels: np.ndarray) -> np.ndarray:
        """The frame's pixels (n, 2) as whole ones of the picture."""
        zoomed = np.nan_to_num((pixels + 0.5) * self._zoom)
        return zoomed.clip(-_FAR_OUTSIDE, _FAR_OUTSIDE).astype(np.int32)

    def _lines(self, ends: np.ndarray, colour: Rgb, thickness: int) -> None:
        cv2.polylines(self.picture, list(ends), False, colour, thickness, cv2.LINE_AA)


def background(frame: Frame, observation: Observation | None) -> np.ndarray:
    """What an `Overlay` is drawn on, as uint8 RGB of the frame's size."""
    used_color = observation is not None and observation.mode != Mode.DEPTH
    if frame.color and frame.has_picture and used_color:
        return frame.color.load()
    if frame.depth is not None:
        return cv2.cvtColor(_SHADES.take(frame.depth), cv2.COLOR_GRAY2RGB)
    if frame.color and frame.has_picture:
        with suppress(SensorError):  # this may be the very fault that left the frame without a result
            return frame.color.load()
    return np.zeros((frame.camera.height, frame.camera.width, 3), np.uint8)
