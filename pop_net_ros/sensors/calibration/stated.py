"""What a calibration states, whichever tool wrote it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pop_net_ros.core.transform import Transform

Size = tuple[int, int]  # an image's width and height in pixels


@dataclass(frozen=True)
class Calibration:
    """The numbers of a calibration, not yet checked. The names are sensor_msgs/CameraInfo's."""

    size: Size
    k: Sequence[float]  # the 3 x 3 camera matrix, row by row
    d: Sequence[float] = ()  # the distortion coefficients
    distortion_model: str = ""
    p: Sequence[float] = ()  # the rectified image's 3 x 4 projection, row by row
    from_depth: Transform | None = None  # for a colour camera, where the file says how it stands to the depth camera
    depth_unit: float | None = None  # metres for each step of a depth image, where the file says
