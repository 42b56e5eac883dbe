"""Skeletons on pictures."""

import colorsys
from collections.abc import Iterable

import cv2
import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import BONES, JOINT_NAMES, Joint
from pop_net_ros.sensors.frames import Frame

Rgb = tuple[int, int, int]
_LEAST_WIDTH = 480  # smaller images are enlarged, so that lines and ids stay legible
_SHADES = np.interp(np.arange(65536), [0, 1, 500, 7000], [0, 235, 235, 35]).astype(np.uint8)


def colour_of(identity: int) -> Rgb:
    """A bright colour that differs from its neighbours'."""
    red, green, blue = colorsys.hsv_to_rgb(identity * 0.618 % 1, 0.85, 255)
    return int(red), int(green), int(blue)


class Overlay:
    """The colour image if it was used and lines up, else depth in grey, nearer being lighter. `picture` is RGB."""

    def __init__(self, frame: Frame, observation: Observation | None = None) -> None:
        wants_color = frame.depth is None or (observation and observation.mode != Mode.DEPTH)
        if frame.color and frame.has_picture and wants_color:
            image = frame.color.load()
        else:
            blank = np.zeros((frame.camera.height, frame.camera.width), np.uint16)
            image = cv2.cvtColor(_SHADES.take(blank if frame.depth is None else frame.depth), cv2.COLOR_GRAY2RGB)
        self._zoom = -(-_LEAST_WIDTH // image.shape[1])
        self.picture = cv2.resize(image, None, fx=self._zoom, fy=self._zoom, interpolation=cv2.INTER_NEAREST)

    def people(self, tracks: Iterable[Track]) -> "Overlay":
        """Draw skeletons and ids. Left limbs are paler, measured joints have a dot, and a coasting person is thin."""
        for track in tracks:
            colour = colour_of(track.id)
            points = self.skeleton(track.pixels, colour, thickness=1 if track.state == TrackState.COASTING else 2)
            for joint in np.flatnonzero(track.measured):
                cv2.circle(self.picture, points[joint], 3, colour, cv2.FILLED, cv2.LINE_AA)
            x, y = points[Joint.HEAD_TOP]
            cv2.putText(
                self.picture, str(track.id), (x - 6, y - 8), cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, 2, cv2.LINE_AA
            )
        return self

    def skeleton(self, pixels: np.ndarray, colour: Rgb, *, thickness: int) -> list[list[int]]:
        """Draw the bones whose ends are both known, and return the joints' places in the picture."""
        known = np.isfinite(pixels).all(axis=1)
        points = np.nan_to_num((pixels + 0.5) * self._zoom).clip(-1e4, 1e4).astype(int).tolist()
        pale = tuple((channel + 255) // 2 for channel in colour)
        for parent, child in BONES:
            if known[parent] and known[child]:
                shade = pale if JOINT_NAMES[child].startswith("left") else colour
                cv2.line(self.picture, points[parent], points[child], shade, thickness, cv2.LINE_AA)
        return points
