"""What the product says about people."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from pop_net_ros.sensors.transforms import Transform
from pop_net_ros.skeleton import Joint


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
    def rotation(self) -> np.ndarray:
        """The body's axes as columns, as in REP-155: x out of the chest, y to the left, z toward the head."""
        joints = self.positions
        up = joints[Joint.NECK] - joints[Joint.PELVIS]
        left = (
            joints[Joint.LEFT_HIP]
            - joints[Joint.RIGHT_HIP]
            + joints[Joint.LEFT_SHOULDER]
            - joints[Joint.RIGHT_SHOULDER]
        )
        axes = np.stack([np.cross(left, up), left, up * 1e3], axis=1)
        # The nearest rotation, which exists even for a degenerate pose; the weight keeps z along the spine.
        u, _, vt = np.linalg.svd(axes)
        return u * (1, 1, np.sign(np.linalg.det(u @ vt))) @ vt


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


@dataclass(frozen=True)
class Observation:
    """Everything that is published for one frame."""

    people: list[Track]
    depth_coverage: float  # the share of the image that held readings
    frame_id: str  # the frame that positions are in
    from_camera: Transform = field(default_factory=Transform)  # takes the optical frame to that one
    mode: str = "depth"
