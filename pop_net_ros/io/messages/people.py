"""Person3DArray, and labels in the same message."""

from typing import Any

import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.io.messages.types import MessageTypes, point, quaternion, vector, xyz, xyzw
from pop_net_ros.sensors.frames import Label, LabelledPerson

NO_ID = 2**32 - 1  # for a labelled person who has none: the greatest value of the field


def people_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """A Person3DArray."""
    people = [
        types["pop_net_ros/Person3D"](
            id=track.id,
            confidence=track.confidence,
            state=int(track.state),
            pose=body_pose(types, track),
            velocity=vector(types, track.velocity.tolist()),
            joints=_joints(types, track),
        )
        for track in observation.people
    ]
    return types["pop_net_ros/Person3DArray"](
        header=header, people=people, mode=observation.mode.value, depth_coverage=observation.depth_coverage
    )


def body_pose(types: MessageTypes, track: Track) -> Any:
    """A geometry_msgs/Pose between the hips, with REP-155's axes."""
    return types["geometry_msgs/Pose"](
        position=point(types, track.positions[Joint.PELVIS].tolist()),
        orientation=quaternion(types, track.orientation),
    )


def label_message(types: MessageTypes, header: Any, label: Label) -> Any:
    """A label as a Person3DArray. What it does not say is NaN, and an occluded joint is not `measured`."""
    only_counted = LabelledPerson(np.full((JOINT_COUNT, 3), np.nan))
    tracks = [_as_track(person) for person in label.people or [only_counted] * label.count]
    people = [
        types["pop_net_ros/Person3D"](
            id=track.id, confidence=track.confidence, state=int(track.state), joints=_joints(types, track)
        )
        for track in tracks
    ]
    return types["pop_net_ros/Person3DArray"](header=header, people=people)


def _as_track(person: LabelledPerson) -> Track:
    return Track(
        positions=person.positions,
        pixels=person.pixels,
        confidence=1.0,
        joint_confidences=np.ones(JOINT_COUNT),
        errors=np.zeros(JOINT_COUNT),
        measured=~person.occluded,
        id=NO_ID if person.id is None else person.id,
        state=TrackState.TRACKED,
        velocity=np.zeros(3),
        orientations=np.zeros((JOINT_COUNT, 4)),
    )


def _joints(types: MessageTypes, track: Track) -> list[Any]:
    """A Joint3D for each joint. Fields take Python's own numbers, and `tolist` is the quickest way to them."""
    positions = track.positions.tolist()
    orientations = track.orientations.tolist()
    pixels = track.pixels.astype(np.float32)
    confidences = track.joint_confidences.tolist()
    errors = track.errors.tolist()
    measured = track.measured.tolist()
    return [
        types["pop_net_ros/Joint3D"](
            position=point(types, positions[joint]),
            orientation=quaternion(types, orientations[joint]),
            pixel=pixels[joint],
            confidence=confidences[joint],
            error=errors[joint],
            measured=measured[joint],
        )
        for joint in range(JOINT_COUNT)
    ]


def read_people(message: Any) -> list[Track]:
    """The people in a Person3DArray.

    Raises:
        RecordingError: A person has the wrong number of joints, or an unknown state.
    """
    return [_read_person(person) for person in message.people]


def _read_person(person: Any) -> Track:
    if len(person.joints) != JOINT_COUNT:
        raise RecordingError(f"a Person3D must have {JOINT_COUNT} joints; use NaN for those that are not known")
    if person.state not in tuple(TrackState):
        raise RecordingError(f"a Person3D's state must be TENTATIVE, TRACKED or COASTING, not {person.state}")
    return Track(
        positions=np.array([xyz(joint.position) for joint in person.joints]),
        pixels=np.array([joint.pixel for joint in person.joints], float),
        confidence=person.confidence,
        joint_confidences=np.array([joint.confidence for joint in person.joints]),
        errors=np.array([joint.error for joint in person.joints]),
        measured=np.array([joint.measured for joint in person.joints]),
        id=person.id,
        state=TrackState(person.state),
        velocity=np.array(xyz(person.velocity)),
        orientations=np.array([xyzw(joint.orientation) for joint in person.joints]),
    )


def read_labels(message: Any) -> list[LabelledPerson]:
    """The people in a Person3DArray, as truth. Raises RecordingError as `read_people` does."""
    return [_as_label(track) for track in read_people(message)]


def _as_label(track: Track) -> LabelledPerson:
    """Fields that were left at their defaults say nothing: a pixel of (0, 0), or no joint `measured` at all."""
    has_pixel = track.pixels.any(axis=1, keepdims=True)
    return LabelledPerson(
        positions=track.positions,
        pixels=np.where(has_pixel, track.pixels, np.nan),
        id=None if track.id == NO_ID else track.id,
        occluded=~track.measured if track.measured.any() else np.zeros(JOINT_COUNT, bool),
    )
