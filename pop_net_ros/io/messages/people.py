"""Person3DArray, and labels in the same message."""

from typing import Any

import numpy as np

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.people import Observation, Track, TrackState
from pop_net_ros.core.skeleton import JOINT_COUNT, Joint
from pop_net_ros.io.messages.types import MessageTypes, from_xyz, xyz
from pop_net_ros.sensors.frames import Label, LabelledPerson

NO_ID = 2**32 - 1


def people_message(types: MessageTypes, header: Any, observation: Observation) -> Any:
    """A Person3DArray."""
    people = [
        types["pop_net_ros/Person3D"](
            id=track.id,
            confidence=track.confidence,
            state=int(track.state),
            pose=types["geometry_msgs/Pose"](
                position=from_xyz(types, "Point", track.positions[Joint.PELVIS].tolist()),
                orientation=from_xyz(types, "Quaternion", track.orientation),
            ),
            velocity=from_xyz(types, "Vector3", track.velocity.tolist()),
            joints=_joints(
                types,
                track.positions,
                track.orientations,
                track.pixels,
                track.joint_confidences,
                track.errors,
                track.measured,
            ),
        )
        for track in observation.people
    ]
    return types["pop_net_ros/Person3DArray"](
        header=header, people=people, mode=observation.mode.value, depth_coverage=observation.depth_coverage
    )


def label_message(types: MessageTypes, header: Any, label: Label) -> Any:
    """A label as a Person3DArray: NaN where it is silent, and an occluded joint is not `measured`."""
    people = label.people or [LabelledPerson(np.full((JOINT_COUNT, 3), np.nan))] * label.count
    sure, exact = np.ones(JOINT_COUNT), np.zeros(JOINT_COUNT)
    return types["pop_net_ros/Person3DArray"](
        header=header,
        people=[
            types["pop_net_ros/Person3D"](
                id=NO_ID if person.id is None else person.id,
                confidence=1.0,
                state=int(TrackState.TRACKED),
                joints=_joints(
                    types, person.positions, np.zeros((JOINT_COUNT, 4)), person.pixels, sure, exact, ~person.occluded
                ),
            )
            for person in people
        ],
    )


def _joints(
    types: MessageTypes, positions: np.ndarray, orientations: np.ndarray, pixels: np.ndarray, *scalars: np.ndarray
) -> list[Any]:
    joint, point, turn = types["pop_net_ros/Joint3D"], types["geometry_msgs/Point"], types["geometry_msgs/Quaternion"]
    columns = (values.tolist() for values in (positions, orientations, *scalars))
    return [
        joint(
            position=point(x=x, y=y, z=z),
            orientation=turn(x=i, y=j, z=k, w=w),
            pixel=pixel,
            confidence=sure,
            error=error,
            measured=seen,
        )
        for pixel, (x, y, z), (i, j, k, w), sure, error, seen in zip(pixels.astype(np.float32), *columns, strict=True)
    ]


def read_people(message: Any) -> list[Track]:
    """The people in a Person3DArray."""
    if any(len(person.joints) != JOINT_COUNT for person in message.people):
        raise RecordingError(f"a Person3D must have {JOINT_COUNT} joints; use NaN for those that are not known")
    return [
        Track(
            positions=np.array([xyz(joint.position) for joint in person.joints]),
            pixels=np.array([joint.pixel for joint in person.joints], float),
            confidence=person.confidence,
            joint_confidences=np.array([joint.confidence for joint in person.joints]),
            errors=np.array([joint.error for joint in person.joints]),
            measured=np.array([joint.measured for joint in person.joints]),
            id=person.id,
            state=TrackState(person.state),
            velocity=np.array(xyz(person.velocity)),
            orientations=np.array([(*xyz(joint.orientation), joint.orientation.w) for joint in person.joints]),
        )
        for person in message.people
    ]


def read_labels(message: Any) -> list[LabelledPerson]:
    """The people in a Person3DArray, as truth. A pixel left at (0, 0) was not filled in."""
    return [
        LabelledPerson(
            track.positions,
            np.where(track.pixels.any(axis=1, keepdims=True), track.pixels, np.nan),
            None if track.id == NO_ID else track.id,
            ~track.measured & track.measured.any(),
        )
        for track in read_people(message)
    ]
