"""Joint rotations, and the BVH and URDF forms of them."""

from xml.etree import ElementTree

import numpy as np
import pybvh
import pytest
from helpers import frame_of, pose_at, track
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from pop_net_ros.api import JOINT_NAMES, Joint
from pop_net_ros.core.people import Observation
from pop_net_ros.core.skeleton import BONE_LENGTHS, BONES
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.avatar import ROOT, joint_state, urdf
from pop_net_ros.io.writers.bvh import BvhOutput
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.poses import PoseSampler
from pop_net_ros.perception.tracking.rotations import LEAVING, NO_FRAMES, REST, bone_frames, joint_orientations
from pop_net_ros.sensors.frames import Result


def random_poses(count):
    rng = np.random.default_rng(0)
    (body,) = make_bodies(rng, 1)
    sampler = PoseSampler(rng)
    upright = [body.posed(sampler.sample(rng)[1]).joints for _ in range(count)]
    return [Rotation.random(random_state=seed).apply(pose) for seed, pose in enumerate(upright)]


POSES = random_poses(40)
EMPTY = frame_of()


def at_rest():
    pose = np.zeros((21, 3))
    for parent, child in BONES:
        pose[child] = pose[parent] + REST[child] * BONE_LENGTHS[child]
    return pose


@given(st.sampled_from(POSES), st.sampled_from(POSES), st.booleans())
def test_frames_lay_the_rest_pose_on_the_bones(pose, before, remembers):
    previous = bone_frames(before, NO_FRAMES, 0.0) if remembers else NO_FRAMES
    frames = bone_frames(pose, previous, 0.03)
    for parent, child in BONES:
        bone = pose[child] - pose[parent]
        np.testing.assert_allclose(frames[child] @ REST[child], bone / np.linalg.norm(bone), atol=1e-6)
    np.testing.assert_allclose(Rotation.from_quat(joint_orientations(frames)).as_matrix(), frames[LEAVING], atol=1e-6)


@given(st.integers(0, 1000))
def test_at_rest_every_joint_has_the_bodys_orientation(seed):
    turn = Rotation.random(random_state=seed)
    person = track(turn.apply(at_rest()))
    assert (Rotation.from_quat([*person.orientations, person.orientation]) * turn.inv()).magnitude().max() < 1e-5


def test_a_limb_that_straightens_does_not_flip():
    rng = np.random.default_rng(0)
    frames = NO_FRAMES
    for degrees in [*range(90, -6, -3), *[-4] * 30, *range(-6, 90, 3)]:  # sideways, and a little past straight
        forearm = Rotation.from_euler("x", degrees, degrees=True).apply([0, 0, -1])
        pose = at_rest()
        pose[Joint.LEFT_WRIST] = pose[Joint.LEFT_ELBOW] + 0.24 * forearm
        pose[Joint.LEFT_HAND] = pose[Joint.LEFT_ELBOW] + 0.33 * forearm
        before = frames
        frames = bone_frames(pose + rng.normal(0, 0.004, pose.shape), before, 1 / 30)
        if len(before):
            steps = Rotation.from_matrix(before.swapaxes(1, 2) @ frames).magnitude()
            assert np.degrees(steps.max()) < 25
    hinge = frames[Joint.LEFT_ELBOW, :, 1]
    assert abs(hinge @ forearm) < 0.1


def read_back(path):
    motion = pybvh.read_bvh_file(path, world_up="+y")
    names = [node.name for node in motion.nodes]
    return motion.node_positions()[:, [names.index(name) for name in JOINT_NAMES]] * (1, -1, -1)


def result_with(*tracks):
    return Result(EMPTY, Observation(list(tracks), 1, EMPTY.frame_id))


def test_bvh_reads_back_for_each_person(tmp_path):
    still = track(pose_at(), 7)
    results = [result_with(track(pose, 2), still) for pose in POSES]
    results[3] = result_with(track(POSES[3], 2))  # a gap, which holds the last pose
    BvhOutput(tmp_path / "x.bvh").write(results, 30)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["x_2.bvh", "x_7.bvh"]
    assert np.linalg.norm(read_back(tmp_path / "x_2.bvh") - POSES, axis=-1).mean() < 0.01
    np.testing.assert_allclose(read_back(tmp_path / "x_7.bvh"), [still.positions] * len(POSES), atol=1e-3)

    BvhOutput(tmp_path / "pinned.bvh", pin_pelvis=True).write([result_with(still)] * 3, 30)
    about_pelvis = still.positions - still.positions[Joint.PELVIS]
    np.testing.assert_allclose(read_back(tmp_path / "pinned.bvh")[0], about_pelvis, atol=1e-3)


@pytest.mark.parametrize("pose", POSES[:5])
def test_the_urdf_follows_its_joint_state(pose):
    frames = bone_frames(pose, NO_FRAMES, 0.0)
    state = joint_state(TYPES, None, pose, frames)
    values = dict(zip(state.name, state.position, strict=True))
    turns = {ROOT: Rotation.from_matrix(frames[Joint.PELVIS])}
    places = {ROOT: pose[Joint.PELVIS]}
    for joint in ElementTree.fromstring(urdf()).iter("joint"):
        parent = joint.find("parent").get("link")
        child = joint.find("child").get("link")
        motion = values.pop(joint.get("name")) * np.array(joint.find("axis").get("xyz").split(), float)
        if joint.get("type") == "prismatic":
            turns[child] = turns[parent]
            places[child] = places[parent] + turns[parent].apply(motion)
        else:
            turns[child] = turns[parent] * Rotation.from_rotvec(motion)
            places[child] = places[parent]
    assert not values
    np.testing.assert_allclose([places[f"avatar_{name}"] for name in JOINT_NAMES], pose, atol=1e-6)
