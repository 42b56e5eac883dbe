"""One body, in the messages and the frames of ROS4HRI (REP-155)."""

from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from pop_net_ros.core.activity import CROUCHING, HAND_RAISED, LYING, SITTING, STANDING, WAVING, Activity
from pop_net_ros.core.people import Track
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.kinect_skeleton import SDK_JOINTS, to_sdk
from pop_net_ros.io.messages.tf import stamped_transform
from pop_net_ros.io.messages.types import MessageTypes
from pop_net_ros.perception.sight import Sight

# Skeleton2D has OpenPose's 18 points. The Kinect's skeleton has them all.
_POINT_NAMES = (
    *("nose", "neck", "shoulder_right", "elbow_right", "wrist_right", "shoulder_left", "elbow_left", "wrist_left"),
    *("hip_right", "knee_right", "ankle_right", "hip_left", "knee_left", "ankle_left"),
    *("eye_left", "eye_right", "ear_left", "ear_right"),
)
_POINTS = [[joint.name for joint in SDK_JOINTS].index(name) for name in _POINT_NAMES]
_NEAREST_JOINTS = [SDK_JOINTS[index].ours for index in _POINTS]

# The REP's torso is between the shoulders.
_LINKS = {
    "waist": Joint.PELVIS,
    "torso": Joint.NECK,
    "head": Joint.HEAD,
    **{
        f"{side[0].lower()}_{part.lower()}": Joint[f"{side}_{part}"]
        for side in ("LEFT", "RIGHT")
        for part in ("SHOULDER", "ELBOW", "WRIST", "HIP", "KNEE", "ANKLE")
    },
}
_MARGIN = 0.06  # of the longer side of the box around the joints: their flesh and clothes

# The constants of BodyPosture and Gesture.
_OTHER = 0
_POSTURES = {STANDING: 1, SITTING: 2, CROUCHING: 3, LYING: 4}
_LEFT_HAND_RAISED, _RIGHT_HAND_RAISED, _BOTH_HANDS_RAISED, _WAVING = 3, 4, 5, 6


def region(track: Track, sight: Sight) -> np.ndarray:
    """(2, 2) the top left and the bottom right of the person, as shares of the image's width and height."""
    corners = np.array([track.pixels.min(axis=0), track.pixels.max(axis=0)])
    margin = _MARGIN * np.ptp(corners, axis=0).max()
    return ((corners + np.array([[-margin], [margin]])) / (sight.camera.width, sight.camera.height)).clip(0, 1)


def region_message(types: MessageTypes, header: Any, track: Track, sight: Sight) -> Any:
    """A NormalizedRegionOfInterest2D."""
    (left, top), (right, bottom) = region(track, sight).tolist()
    kind = types["hri_msgs/NormalizedRegionOfInterest2D"]
    return kind(header=header, xmin=left, ymin=top, xmax=right, ymax=bottom, c=track.confidence)


def skeleton_message(types: MessageTypes, header: Any, track: Track, sight: Sight) -> Any:
    """A Skeleton2D. A point outside the image lies on its edge, with no confidence."""
    positions, _ = to_sdk(track.positions, Rotation.from_quat(track.orientations))
    shares = sight.pixels_of(positions[_POINTS]) / (sight.camera.width, sight.camera.height)
    confidences = track.joint_confidences[_NEAREST_JOINTS] * sight.in_view(positions[_POINTS])
    rows = np.column_stack([shares.clip(0, 1), confidences]).tolist()
    points = [types["hri_msgs/NormalizedPointOfInterest2D"](x=x, y=y, c=c) for x, y, c in rows]
    return types["hri_msgs/Skeleton2D"](header=header, skeleton=points)


def posture_message(types: MessageTypes, header: Any, track: Track, _sight: Sight) -> Any:
    """A BodyPosture."""
    posture = _POSTURES.get(Activity.of(track.findings).posture, _OTHER)
    return types["hri_msgs/BodyPosture"](header=header, posture=posture)


def gesture_message(types: MessageTypes, header: Any, track: Track, sight: Sight) -> Any:
    """A Gesture. It holds only one, and has none for pointing."""
    gestures = Activity.of(track.findings).gestures
    head, left, right = track.positions[[Joint.HEAD, Joint.LEFT_HAND, Joint.RIGHT_HAND]] @ sight.up
    if WAVING in gestures:
        gesture = _WAVING
    elif HAND_RAISED not in gestures:
        gesture = _OTHER
    elif min(left, right) > head:
        gesture = _BOTH_HANDS_RAISED
    else:
        gesture = _LEFT_HAND_RAISED if left > right else _RIGHT_HAND_RAISED
    return types["hri_msgs/Gesture"](header=header, gesture=gesture)


def body_links(types: MessageTypes, header: Any, track: Track, name: str) -> list[Any]:
    """The TransformStamped of `body_<name>` in the header's frame, and those of its links in that."""
    pelvis = track.positions[Joint.PELVIS]
    body_turn = track.orientation
    into_body = Rotation.from_quat(body_turn).inv()
    places = into_body.apply(track.positions - pelvis).tolist()
    turns = (into_body * Rotation.from_quat(track.orientations)).as_quat().tolist()
    in_body = types["std_msgs/Header"](stamp=header.stamp, frame_id=f"body_{name}")
    return [
        stamped_transform(types, header, in_body.frame_id, pelvis.tolist(), body_turn),
        *(
            stamped_transform(types, in_body, f"{link}_{name}", places[joint], turns[joint])
            for link, joint in _LINKS.items()
        ),
    ]
