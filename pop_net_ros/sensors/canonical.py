"""The canonical view: every camera, seen as one ideal camera of one focal length.

Angles are held as tangents: x / z and y / z in the optical frame.
"""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from pop_net_ros.core.errors import SensorError
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.pinhole import Pinhole

ROTATIONS = (0, 90, 180, 270)
UP_IN_IMAGE = {0: (0, -1), 90: (-1, 0), 180: (0, 1), 270: (1, 0)}  # as (x, y), in an image that needs each turn
_QUARTER_TURN = [[0, -1, 0], [1, 0, 0], [0, 0, 1]]
_STRIDE = 32  # pixels; the network's coarsest, of which each side must be a multiple
_SLIVER = 0.1  # of a stride: this much is trimmed, rather than a blank band added
_OUTSIDE = -64  # a source coordinate that no image has
_MOST_SHRINKING = 2 / 1.3  # a picture is halved until the remap shrinks it by less than this
_PICTURE_SIDE = 1.2  # a picture's shorter side, in focal lengths of the model
_WIDEST_PICTURE = 2.4  # the longer side over that, at most

_USUAL_TANGENT = 1.76  # 60 degrees and a little, which holds the disc of the Kinect's wide mode
_WIDEST_TANGENT = 2.75  # 70 degrees, for wider lenses; synthetic people are found at 68 and missed at 72
# Shares of an image's side that a view leaves out at one edge.
_NEGLIGIBLE_CROP = 0.025  # the Kinect's wide mode has about 2% outside its disc
_LARGEST_CROP = 0.05


class _Field(NamedTuple):
    """The least and the greatest (x, y) tangents that a view holds."""

    low: np.ndarray
    high: np.ndarray


class CanonicalView:
    """One remap that removes a camera's distortion, turns its image upright and scales it to one focal length.

    Args:
        camera: The real camera.
        focal: The view's focal length, in pixels.
        rotation: The clockwise turn, in degrees, that brings the image upright.

    Attributes:
        pinhole: The ideal camera that this view is the image of.
        to_camera: (3, 3). Points in this view's frame, as rows, times this are in the camera's optical frame.
        source_pixels: (rows, columns, 2). The (u, v) in the camera's image that each pixel of the view shows.
        halvings: How often a picture is halved before the remap.

    Raises:
        SensorError: If the rotation is not a quarter turn, or the view cannot hold all that the camera sees.
    """

    def __init__(self, camera: Camera, focal: float, rotation: int = 0) -> None:
        if rotation not in ROTATIONS:
            raise SensorError(f"rotation must be 0, 90, 180 or 270 degrees, not {rotation}")
        self.camera = camera
        self.to_camera = np.linalg.matrix_power(_QUARTER_TURN, rotation // 90).astype(float)
        turned_corners = np.array(field_of_view(camera)) @ self.to_camera[:2, :2].T
        self.pinhole = _pinhole_around(_Field(turned_corners.min(axis=0), turned_corners.max(axis=0)), focal)
        self.source_pixels = self._find_source_pixels()
        self._nearest_pixels = np.rint(self.source_pixels).astype(np.int16)
        self.halvings = _halvings(camera, focal)

    def warp(self, depth: np.ndarray) -> np.ndarray:
        """The depth image in this view. Nearest neighbour: a blend of two surfaces lies on neither."""
        self.camera.check_fits(depth)
        return cv2.remap(depth, self._nearest_pixels, None, cv2.INTER_NEAREST)

    def warp_picture(self, picture: np.ndarray) -> np.ndarray:
        """The colour image in this view. It is halved until it is near that size, or fine detail would alias."""
        for _ in range(self.halvings):
            picture = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return cv2.remap(picture, *self._picture_maps, cv2.INTER_LINEAR)

    def _find_source_pixels(self) -> np.ndarray:
        view = self.pinhole
        v, u = np.indices((view.height, view.width))
        x = (u - view.cx) / view.focal
        y = (v - view.cy) / view.focal
        rays = np.stack([x, y, np.ones(u.shape)], axis=-1)
        pixels = self.camera.project(rays @ self.to_camera).clip(_OUTSIDE, np.iinfo(np.int16).max)
        pixels[np.hypot(x, y) > self.camera.reach] = _OUTSIDE
        return pixels

    @cached_property
    def _picture_maps(self) -> tuple[np.ndarray, np.ndarray]:
        """`source_pixels` in the halved picture, in the fixed-point form that OpenCV remaps fastest."""
        halved = (self.source_pixels + 0.5) / 2**self.halvings - 0.5
        return cv2.convertMaps(halved.astype(np.float32), None, cv2.CV_16SC2)


canonical_view = lru_cache(maxsize=8)(CanonicalView)


@lru_cache(maxsize=8)
def picture_view(camera: Camera, focal: float, rotation: int = 0) -> CanonicalView:
    """The view for a colour model. A picture has no metres to keep, so every lens gets about as many pixels."""
    field = field_of_view(camera)
    short, long = sorted(field.high - field.low)
    span = max(short, long / _WIDEST_PICTURE)
    return CanonicalView(camera, float(_PICTURE_SIDE * focal / span), rotation)


@lru_cache(maxsize=8)
def field_of_view(camera: Camera) -> _Field:
    """The tangents that the image holds, along its central row and column.

    Raises:
        SensorError: If a view would have to leave out the image's edges, where people would go unseen.
    """
    field, cropped = _field_within(camera, min(_USUAL_TANGENT, camera.reach))
    if cropped > _NEGLIGIBLE_CROP:
        field, cropped = _field_within(camera, min(_WIDEST_TANGENT, camera.reach))
    if cropped <= _LARGEST_CROP:
        return field
    if camera.reach < _WIDEST_TANGENT:
        raise SensorError(
            f"camera_info's distortion folds back {math.degrees(math.atan(camera.reach)):.0f} degrees off the axis, "
            "inside the image, so people at the edges would go unseen: calibrate again, or crop the image"
        )
    widest = 2 * math.degrees(math.atan(_WIDEST_TANGENT))
    raise SensorError(
        f"by camera_info (fx {camera.fx:g}, cx {camera.cx:g}), the lens is wider than the {widest:.0f} degrees that "
        "can be searched, so people at the edges would go unseen: "
        "check that its intrinsics are in pixels, or crop the image"
    )


def _field_within(camera: Camera, widest: float) -> tuple[_Field, float]:
    """The image's field out to a tangent, and the largest share of a side that this leaves out at one edge."""
    tangents = np.linspace(-1, 1, 4001) * widest
    field = _Field(np.empty(2), np.empty(2))
    cropped = 0.0
    for axis, side in enumerate((camera.width, camera.height)):
        rays = np.zeros((len(tangents), 3))
        rays[:, axis] = tangents
        rays[:, 2] = 1
        pixels = camera.project(rays)[:, axis]
        first_edge = -0.5
        last_edge = side - 0.5
        field.low[axis], field.high[axis] = np.interp([first_edge, last_edge], pixels, tangents)
        left_out = np.nan_to_num([pixels[0] - first_edge, last_edge - pixels[-1]], nan=side)
        cropped = max(cropped, left_out.max() / side)
    return field, cropped


def _pinhole_around(field: _Field, focal: float) -> Pinhole:
    """The smallest image of whole strides that holds a field, with the field in its middle."""
    strides = np.ceil((field.high - field.low) * focal / _STRIDE - _SLIVER)
    size = _STRIDE * np.maximum(strides, 1).astype(int)
    principal_point = (size - 1 - (field.high + field.low) * focal) / 2
    width, height = size.tolist()
    cx, cy = principal_point.tolist()
    return Pinhole(width, height, focal, cx, cy)


def _halvings(camera: Camera, focal: float) -> int:
    shrinking = min(camera.fx, camera.fy) / focal
    wanted = int(np.log2(2 * shrinking / _MOST_SHRINKING))
    possible = int(np.log2(min(camera.width, camera.height)))
    return max(0, min(wanted, possible))
