"""What the product says about people."""

import math
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from pop_net_ros.core.floor import Floor
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.core.transform import Transform

# What an analyser says about a track. JSON can hold each.
Finding = bool | float | str | list[str] | dict[str, list[float]]

# (21,) weights. Their product with a pose (21, 3) points up the spine, or to the person's left.
UPWARD = np.zeros(JOINT_COUNT)
UPWARD[Joint.NECK] = 1
UPWARD[Joint.PELVIS] = -1
LEFTWARD = np.zeros(JOINT_COUNT)
LEFTWARD[[Joint.LEFT_SHOULDER, Joint.LEFT_HIP]] = 1
LEFTWARD[[Joint.RIGHT_SHOULDER, Joint.RIGHT_HIP]] = -1
BODY_AXES = np.array([UPWARD, LEFTWARD])


@dataclass(frozen=True, eq=False)
class Person:
    """One person in one image. Each array has a row for each `Joint`.

    Attributes:
        positions: (21, 3) joint centres in metres, in the camera's optical frame unless a target frame is set.
        pixels: (21, 2) column and row in the input image, which is the depth image where there is one.
        confidence: From 0 to 1: that this is a person.
        joint_confidences: (21,) about the chance that the joint is within 10 cm of the truth.
        errors: (21,) metres. About nine joints in ten lie within this of the truth.
        measured: (21,) True where the sensor saw the joint, and False where it is inferred.
    """

    positions: np.ndarray
    pixels: np.ndarray
    confidence: float
    joint_confidences: np.ndarray
    errors: np.ndarray
    measured: np.ndarray

    @property
    def orientation(self) -> tuple[float, float, float, float]:
        """The body's quaternion (x, y, z, w), as in REP-155: x out of the chest, y to the left, z toward the head."""
        # Plain floats: NumPy and SciPy spend ten times as long on one small rotation.
        (up_x, up_y, up_z), (left_x, left_y, left_z) = (BODY_AXES @ self.positions).tolist()

        # Euler angles about z, y and z. The first two tip z onto the spine, and the last spins y to the left.
        swing = math.atan2(up_y, up_x)
        tilt = math.atan2(math.hypot(up_x, up_y), up_z)
        left_outward = left_x * math.cos(swing) + left_y * math.sin(swing)
        left_sideways = left_y * math.cos(swing) - left_x * math.sin(swing)
        spin = math.atan2(left_z * math.sin(tilt) - left_outward * math.cos(tilt), left_sideways)

        half_sum = (spin + swing) / 2
        half_difference = (spin - swing) / 2
        return (
            math.sin(tilt / 2) * math.sin(half_difference),
            math.sin(tilt / 2) * math.cos(half_difference),
            math.cos(tilt / 2) * math.sin(half_sum),
            math.cos(tilt / 2) * math.cos(half_sum),
        )


class TrackState(IntEnum):
    """How far a track can be trusted.

    Attributes:
        TENTATIVE: The person has just appeared.
        TRACKED: They have been seen for 0.09 s without a break.
        COASTING: They are not seen or not yet recognised in this frame, and their last pose is carried forward.
    """

    TENTATIVE = 0
    TRACKED = 1
    COASTING = 2


@dataclass(frozen=True, eq=False)
class Track(Person):
    """A `Person` with an identity that lasts from frame to frame.

    Attributes:
        id: From 1.
        state: How far the track can be trusted.
        velocity: (3,) of the trunk, in metres a second.
        orientations: (21, 4) each joint's quaternion (x, y, z, w), as docs/avatars.md defines them.
        findings: What each of the pipeline's analysers says about the person, under its name.
    """

    id: int
    state: TrackState
    velocity: np.ndarray
    orientations: np.ndarray
    findings: Mapping[str, Finding] = field(default_factory=dict)


@dataclass(frozen=True)
class Observation:
    """Everything that is said about one frame.

    Attributes:
        people: Everybody who is seen or coasting.
        depth_coverage: The share of the depth image that held readings.
        frame_id: The frame that positions are in.
        from_camera: Takes points from the camera's optical frame to that one.
        mode: The streams that were used.
        shortfall: What the result had to do without, and why. Empty if nothing.
        stage_seconds: The time that each stage took, under its name.
        floor: In the camera's optical frame, or None while it is not known.
        hidden_ids: Those of people who are not seen, and who have not been seen to leave. Some may be coasting.
        renamed: For people who were recognised late in this frame: from their newer id to the one they got back.
    """

    people: list[Track]
    depth_coverage: float
    frame_id: str
    from_camera: Transform = field(default_factory=Transform)
    mode: Mode = Mode.DEPTH
    shortfall: str = ""
    stage_seconds: Mapping[str, float] = field(default_factory=dict)
    hidden_ids: Set[int] = frozenset()
    renamed: Mapping[int, int] = field(default_factory=dict)
    floor: Floor | None = None
