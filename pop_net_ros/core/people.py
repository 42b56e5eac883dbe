"""What the product says about people."""

import math
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from pop_net_ros.core.modes import Mode
from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.core.transform import Transform

# Sums of joints that point up the spine, and to the person's left.
BODY_AXES = np.zeros((2, JOINT_COUNT))
BODY_AXES[0, [Joint.NECK, Joint.PELVIS]] = 1, -1
BODY_AXES[1, [Joint.LEFT_SHOULDER, Joint.RIGHT_SHOULDER, Joint.LEFT_HIP, Joint.RIGHT_HIP]] = 1, -1, 1, -1


@dataclass(frozen=True, eq=False)
class Person:
    """One person in one image. Each array has a row for each `Joint`."""

    positions: np.ndarray  # (21, 3) joint centres in metres, in the camera's optical frame
    pixels: np.ndarray  # (21, 2) in the input image
    confidence: float  # 0 to 1: that this is a person
    joint_confidences: np.ndarray  # (21,) about the chance that the joint is within 10 cm of the truth
    errors: np.ndarray  # (21,) metres: about nine joints in ten lie within this of the truth
    measured: np.ndarray  # (21,) True where the sensor saw the joint, False where it is inferred

    @property
    def orientation(self) -> tuple[float, float, float, float]:
        """The body's quaternion (x, y, z, w), as in REP-155: x out of the chest, y to the left, z toward the head."""
        # Plain floats: NumPy and SciPy spend ten times as long on one small rotation.
        (x, y, z), left = (BODY_AXES @ self.positions).tolist()
        # Tip z onto the spine, then spin about it until y points left.
        tilt, swing = math.atan2(math.hypot(x, y), z), math.atan2(y, x)
        outward = left[0] * math.cos(swing) + left[1] * math.sin(swing)
        sideways = left[1] * math.cos(swing) - left[0] * math.sin(swing)
        spin = math.atan2(left[2] * math.sin(tilt) - outward * math.cos(tilt), sideways)
        sin, cos, total, difference = math.sin(tilt / 2), math.cos(tilt / 2), (spin + swing) / 2, (spin - swing) / 2
        return sin * math.sin(difference), sin * math.cos(difference), cos * math.sin(total), cos * math.cos(total)


class TrackState(IntEnum):
    """How far a track can be trusted."""

    TENTATIVE = 0  # just appeared
    TRACKED = 1
    COASTING = 2  # not seen in this frame: the pose is carried forward


@dataclass(frozen=True, eq=False)
class Track(Person):
    """A person with an identity that lasts from frame to frame."""

    id: int
    state: TrackState
    velocity: np.ndarray  # (3,) metres a second
    orientations: np.ndarray  # (21, 4) quaternions (x, y, z, w), as `tracking.rotations` defines them


@dataclass(frozen=True)
class Observation:
    """Everything that is published for one frame."""

    people: list[Track]
    depth_coverage: float  # the share of the image that held readings
    frame_id: str  # the frame that positions are in
    from_camera: Transform = field(default_factory=Transform)  # takes the optical frame to that one
    mode: Mode = Mode.DEPTH
    shortfall: str = ""  # why an image that came was not used
