"""Joint rotations, and the BVH and URDF forms of them."""

from dataclasses import replace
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
from pop_net_ros.core.skeleton import BONE_LENGTHS, BONES, PARENTS
from pop_net_ros.io.bags.typestore import TYPES
from pop_net_ros.io.messages.avatar import ROOT, joint_state, urdf
from pop_net_ros.io.writers.bvh import BvhOutput
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.poses import PoseSampler
from pop_net_ros.perception.tracking.rotations import LEAVING, NO_FRAMES, REST, bone_frames, joint_orientations
from pop_net_ros.sensors.frames import Result

_rng = np.random.default_rng(0)
_body, _sampler = make_bodies(_rng, 1)[0], PoseSampler(_rng)
POSES = [Rotation.random(random_state=i).apply(_body.posed(_sampler.sample(_rng)[1]).joints) for i in range(40)]


def at_rest():
    pose = np.zeros((21, 3))
    for parent, child in BONES:
        pose[child] = pose[parent] + REST[child] * BONE_LENGTHS[child]
    return pose


@given(st.sampled_from(POSES), st.sampled_from(POSES), st.booleans())
def test_frames_lay_the_rest_pose_on_the_bones(pose, before, remembers):
    frames = bone_frames(pose, bone_frames(before, NO_FRAMES, 0.0) if remembers else NO_FRAMES, 0.03)
    bones = (pose - pose[PARENTS])[1:]
    np.testing.assert_allclose(
        (frames @ REST[..., None])[1:, :, 0], bones / np.linalg.norm(bones, axis=1)[:, None], atol=1e-6
    )
    np.testing.assert_allclose(Rotation.from_quat(joint_orientations(frames)).as_matrix(), frames[LEAVING], atol=1e-6)


@given(st.integers(0, 1000))
def test_at_rest_every_joint_has_the_bodys_orientation(seed):
    turn = Rotation.random(random_state=seed)
    person = track(turn.apply(at_rest()))
    assert (Rotation.from_quat([*person.orientations, person.orientation]) * turn.inv()).magnitude().max() < 1e-5


def test_a_limb_that_straightens_does_not_flip():
    rng, frames, steps = np.random.default_rng(0), NO_FRAMES, []
    for bend in np.radians(np.r_[90:-6:-3, [-4] * 30, -6:90:3]):  # sideways, and a little past straight
        pose = at_rest()
        forearm = np.array([0, np.sin(bend), -np.cos(bend)])
        pose[[Joint.LEFT_WRIST, Joint.LEFT_HAND]] = pose[Joint.LEFT_ELBOW] + np.outer([0.24, 0.33], forearm)
        before, frames = frames, bone_frames(pose + rng.normal(0, 0.004, pose.shape), frames, 1 / 30)
        steps += [Rotation.from_matrix(before.swapaxes(1, 2) @ frames).magnitude().max()] if len(before) else []
    assert np.degrees(max(steps)) < 25
    assert abs(frames[Joint.LEFT_ELBOW, :, 1] @ forearm) < 0.1  # the elbow is a hinge again


def read_back(path):
    motion = pybvh.read_bvh_file(path, world_up="+y")
    names = [node.name for node in motion.nodes]
    return motion.node_positions()[:, [names.index(name) for name in JOINT_NAMES]] * (1, -1, -1)


def test_bvh_reads_back_for_each_person(tmp_path):
    frame, still = frame_of(), track(pose_at(), 7)
    results = [
        Result(frame, Observation([track(pose, 2), *[still] * (i != 3)], 1, frame.frame_id))
        for i, pose in enumerate(POSES)
    ]
    BvhOutput(tmp_path / "x.bvh").write(results, 30)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["x_2.bvh", "x_7.bvh"]
    assert np.linalg.norm(read_back(tmp_path / "x_2.bvh") - POSES, axis=-1).mean() < 0.01
    np.testing.assert_allclose(read_back(tmp_path / "x_7.bvh"), [still.positions] * len(POSES), atol=1e-3)

    alone = [replace(result, observation=replace(result.observation, people=[still])) for result in results]
    BvhOutput(tmp_path / "pinned.bvh", pin_pelvis=True).write(alone, 30)
    np.testing.assert_allclose(read_back(tmp_path / "pinned.bvh")[0], still.positions - still.positions[0], atol=1e-3)


@pytest.mark.parametrize("pose", POSES[:5])
def test_the_urdf_follows_its_joint_state(pose):
    frames = bone_frames(pose, NO_FRAMES, 0.0)
    state = joint_state(TYPES, None, pose, frames)
    values, links = (
        dict(zip(state.name, state.position, strict=True)),
        {ROOT: (Rotation.from_matrix(frames[0]), pose[0])},
    )
    for joint in ElementTree.fromstring(urdf()).iter("joint"):
        turn, place = links[joint.find("parent").get("link")]
        motion = values.pop(joint.get("name")) * np.array(joint.find("axis").get("xyz").split(), float)
        slides = joint.get("type") == "prismatic"
        links[joint.find("child").get("link")] = (
            (turn, place + turn.apply(motion)) if slides else (turn * Rotation.from_rotvec(motion), place)
        )
    assert not values
    np.testing.assert_allclose([links[f"avatar_{name}"][1] for name in JOINT_NAMES], pose, atol=1e-6)
