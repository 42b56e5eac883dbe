import numpy as np
import pytest
from helpers import pose_at, track
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Joint, Observation, Transform
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.kinect_skeleton import SDK_JOINTS, to_sdk
from pop_net_ros.io.messages.kinect_sdk import bodies_message, body_index_map, read_bodies

INDEX = {joint.name: index for index, joint in enumerate(SDK_JOINTS)}


def sdk_of(pose):
    return to_sdk(pose, Rotation.from_quat(track(pose).orientations))


def test_the_order_is_the_sdks():
    known = {"pelvis": 0, "neck": 3, "wrist_left": 7, "shoulder_right": 12, "hip_left": 18, "head": 26, "ear_right": 31}
    assert {name: INDEX[name] for name in known} == known


@pytest.mark.parametrize(
    ("name", "child", "sign"),
    [
        ("shoulder_left", "elbow_left", 1),
        ("elbow_right", "wrist_right", -1),
        ("knee_left", "ankle_left", -1),
        ("hip_right", "knee_right", 1),
        ("pelvis", "spine_navel", 1),
        ("hand_left", "handtip_left", 1),
    ],
)
def test_x_runs_along_each_bone_and_is_mirrored_on_the_right(name, child, sign):
    positions, turns = sdk_of(pose_at(left_arm=20))
    bone = positions[INDEX[child]] - positions[INDEX[name]]
    assert turns[INDEX[name]].apply([sign, 0, 0]) == pytest.approx(bone / np.linalg.norm(bone), abs=1e-6)


def test_somebody_who_faces_the_camera_has_the_sdks_pelvis_and_a_nose_in_front():
    positions, turns = sdk_of(pose_at())
    np.testing.assert_allclose(turns[0].as_matrix().T, [[0, -1, 0], [0, 0, -1], [1, 0, 0]], atol=0.2)
    assert positions[INDEX["nose"], 2] < positions[INDEX["head"], 2] - 0.05
    assert positions[INDEX["eye_left"], 0] > positions[INDEX["eye_right"], 0]


def test_bodies_are_read_back_in_the_cameras_frame():
    from_camera = Transform(Rotation.from_rotvec([1, 2, 0.5]).as_matrix(), np.array([1.0, 2, 3]))
    observation = Observation([track(from_camera.apply(pose_at()), 300)], 1.0, "odom", from_camera)
    message = bodies_message(TYPES, TYPES["std_msgs/Header"](), observation)
    assert [marker.id for marker in message.markers] == list(range(30000, 30032))
    (body,) = read_bodies(message)
    kept = np.arange(21) != Joint.HEAD_TOP
    np.testing.assert_allclose(body.positions[kept], pose_at()[kept], atol=1e-9)
    assert body_index_map(np.array([[0, 1]], np.uint8), observation).tolist() == [[255, 45]]
