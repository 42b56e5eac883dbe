"""Intrinsics that cannot be those of the image. Those that only might not be are left to `misreadings.py`."""

import math
from functools import lru_cache

from pop_net_ros.core.errors import SensorError
from pop_net_ros.perception.stage import Stage
from pop_net_ros.perception.state import FrameState
from pop_net_ros.sensors.camera import Camera

# The sizes that the Kinect, RealSense, Orbbec, OAK and ZED drivers and ordinary webcams deliver, and their halves.
_COMMON_SIZES = (
    *((160, 120), (320, 240), (640, 480), (800, 600), (1024, 768), (1280, 960), (1600, 1200), (2048, 1536)),
    *((320, 180), (424, 240), (480, 270), (640, 360), (848, 480), (960, 540), (1280, 720), (1920, 1080)),
    *((2560, 1440), (3840, 2160), (4096, 3072), (320, 200), (640, 400), (1280, 800)),
    *((160, 144), (320, 288), (640, 576), (256, 256), (512, 512), (1024, 1024), (256, 212), (512, 424)),
)
_COMMON_SCALES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 4 / 3, 3 / 2)  # by which images are resized
_AT_CENTRE = 0.04  # of a side: nearly every factory calibration has the principal point this near the centre
_OFF_CENTRE = 0.1  # of a side: none has it this far; the Azure Kinect's depth camera is the furthest, at 0.07
_OUTERMOST = 0.9  # of a side: a principal point beyond this along both axes is a larger image's
_NARROWEST = 25  # degrees across a depth image's longer side; the narrowest depth cameras have about twice that


class Intrinsics(Stage):
    """Refuses a depth camera, and drops the picture of a colour camera, whose intrinsics do not fit its image."""

    name = "intrinsics check"

    def run(self, state: FrameState) -> None:
        if state.depth is not None and (cause := _depth_misfit(state.frame.camera)):
            raise SensorError(f"the depth camera_info does not fit the image: {cause}")
        color = state.frame.color
        if color and state.picture is not None and (cause := _principal_point_misfit(color.camera)):
            state.drop_color(f"the colour camera_info does not fit the image: {cause}")


def is_off_centre(camera: Camera) -> bool:
    """Whether the principal point is further from the image's centre than that of an uncropped camera."""
    return _offset_from_centre(camera, camera.width, camera.height) > _OFF_CENTRE


def angle_of_view(camera: Camera) -> float:
    """Degrees across the image's longer side, were the lens centred and free of distortion."""
    tangent = max(camera.width / camera.fx, camera.height / camera.fy) / 2
    return 2 * math.degrees(math.atan(tangent))


@lru_cache(maxsize=8)
def _depth_misfit(camera: Camera) -> str:
    """What is wrong with a depth camera's intrinsics, or nothing. Only a colour camera may have a long lens."""
    if cause := _principal_point_misfit(camera):
        return cause
    if angle_of_view(camera) < _NARROWEST:
        return (
            f"a focal length of {camera.fx:g} pixels would make it only {angle_of_view(camera):.0f} degrees wide. "
            f"Are the intrinsics in pixels of this {camera.width}x{camera.height} image?"
        )
    return ""


@lru_cache(maxsize=8)
def _principal_point_misfit(camera: Camera) -> str:
    """What is wrong with the principal point, or nothing. It may be off centre, as it is in a cropped image."""
    if not is_off_centre(camera):
        return ""
    point = f"its principal point ({camera.cx:g}, {camera.cy:g})"
    size = f"{camera.width}x{camera.height}"
    if (camera.width, camera.height) in _COMMON_SIZES:  # so it is unlikely to be a crop
        resized = [(round(scale * camera.width), round(scale * camera.height)) for scale in _COMMON_SCALES]
        width, height = min([*_COMMON_SIZES, *resized], key=lambda other: _offset_from_centre(camera, *other))
        if _offset_from_centre(camera, width, height) < _AT_CENTRE:
            return f"{point} is the centre of {width}x{height}, and the image is {size}. Scale the intrinsics to it"
    across = camera.cx / camera.width
    down = camera.cy / camera.height
    if min(across, down) > _OUTERMOST or max(across, down) < 1 - _OUTERMOST:
        return f"{point} is far from the centre of {size}. Are the intrinsics in pixels of this image?"
    return ""


def _offset_from_centre(camera: Camera, width: int, height: int) -> float:
    """How far the principal point is from the centre of an image of that size, as a share of a side."""
    return max(abs((camera.cx + 0.5) / width - 0.5), abs((camera.cy + 0.5) / height - 0.5))
