import numpy as np
import pytest
from helpers import VIEW, scene_of
from hypothesis import given
from hypothesis import strategies as st

from pop_net_ros.core.errors import TrainingError
from pop_net_ros.core.skeleton import MAX_SKIN_DEPTH, PARENTS, Joint
from pop_net_ros.lab.synthesis import rig
from pop_net_ros.lab.synthesis.arms import sample_left_arms
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.labelling import look_at_joints
from pop_net_ros.lab.synthesis.motions import read_clip, read_motions
from pop_net_ros.lab.synthesis.poses import PoseSampler
from pop_net_ros.lab.synthesis.rendering import Canvas
from pop_net_ros.lab.synthesis.scenes import SceneSampler
from pop_net_ros.lab.synthesis.stage import FLOOR

BODY = make_bodies(np.random.default_rng(0), 1)[0]


@given(st.floats(0.2, 3))
def test_a_floor_that_passes_behind_the_camera_has_exact_depths(height):
    canvas = Canvas(VIEW)
    canvas.draw(FLOOR.moved(shift=[0, height, 0]))
    rows = np.arange(170, 288)
    np.testing.assert_allclose(canvas.depth[rows, 100], height * VIEW.focal / (rows - VIEW.cy), rtol=1e-5)
    assert not canvas.depth[:143].any()


def test_joints_lie_just_under_the_skin_and_left_is_the_persons_left():
    scene = scene_of([(0, 2.5)])
    shown, skin = look_at_joints(scene)
    assert shown.all()
    assert (skin > 0).all()
    assert (skin < MAX_SKIN_DEPTH).mean() > 0.8
    assert scene.joints[0, Joint.LEFT_SHOULDER, 0] > scene.joints[0, Joint.RIGHT_SHOULDER, 0]


def test_poses_keep_limb_lengths_and_mirror_exactly():
    rng, limbs = np.random.default_rng(0), np.r_[6:9, 10:13, 14:17, 18:21]
    sampler = PoseSampler(rng)
    lengths = np.linalg.norm(BODY.joints - BODY.joints[PARENTS], axis=1)[limbs]
    for _, pose in (sampler.sample(rng) for _ in range(100)):
        joints = BODY.posed(pose).joints
        np.testing.assert_allclose(np.linalg.norm(joints - joints[PARENTS], axis=1)[limbs], lengths, atol=1e-4)
        mirrored = BODY.posed(rig.mirror(pose)).joints
        np.testing.assert_allclose(
            (mirrored - mirrored[0])[Joint.LEFT_HAND] * (-1, 1, 1), (joints - joints[0])[Joint.RIGHT_HAND], atol=0.01
        )


def test_elbows_bend_one_way_and_not_too_far():
    _, upper, fore, _ = sample_left_arms(np.random.default_rng(0), 2000).transpose(1, 0, 2, 3)
    along, across, forward = np.einsum("nij,ni->jn", upper, fore[:, :, 0])
    np.testing.assert_allclose(across, 0, atol=1e-4)
    assert 0 < np.degrees(np.arctan2(forward, along)).min() < np.degrees(np.arctan2(forward, along)).max() < 150


def test_a_seed_fixes_the_scene():
    first, second = (SceneSampler(rng, variety=6).sample(rng, VIEW) for rng in map(np.random.default_rng, (3, 3)))
    np.testing.assert_array_equal(first.depth, second.depth)


def write_bvh(path, names, turned):
    def node(bone):
        offset = BODY.heads[bone] - BODY.heads[rig.BONE_PARENTS[bone]] if bone else np.zeros(3)
        inner = "".join(map(node, np.flatnonzero(bone == rig.BONE_PARENTS))) or "End Site\n{\nOFFSET 0 0.1 0\n}\n"
        kind, channels = ("JOINT", "3") if bone else ("ROOT", "6 Xposition Yposition Zposition")
        head = f"{kind} {names[bone]}\n{{\nOFFSET {' '.join(map(str, offset))}\n"
        return f"{head}CHANNELS {channels} Zrotation Yrotation Xrotation\n{inner}}}\n"

    path.write_text(f"HIERARCHY\n{node(0)}MOTION\nFrames: 1\nFrame Time: 0.03\n0 1 0 0 {turned} 0{' 0 0 0' * 19}\n")


def test_a_clip_at_rest_retargets_to_the_rest_pose_whichever_way_it_faces(tmp_path):
    write_bvh(tmp_path / "rest.bvh", rig.BONE_NAMES, turned=70)
    joints = BODY.posed(read_clip(tmp_path / "rest.bvh")[0]).joints
    np.testing.assert_allclose((joints - joints[0])[2:], (BODY.joints - BODY.joints[0])[2:], atol=1e-3)


def test_bad_motions_name_the_cause(tmp_path):
    with pytest.raises(TrainingError, match=r"no \.bvh"):
        read_motions(tmp_path)
    write_bvh(tmp_path / "a.bvh", [name.replace("Neck", "Nape") for name in rig.BONE_NAMES], turned=0)
    with pytest.raises(TrainingError, match="lacks Neck"):
        read_motions(tmp_path)
    (tmp_path / "a.bvh").write_text("hello")
    with pytest.raises(TrainingError, match="not a readable BVH"):
        read_motions(tmp_path)
