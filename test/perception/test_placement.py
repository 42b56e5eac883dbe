"""What the pipeline takes from tf."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import frame_of, mean_error
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Joint, Link, Pipeline
from pop_net_ros.core.errors import SuspectError, TransformError
from pop_net_ros.perception.placement import Placement
from pop_net_ros.sensors.pinhole import Pinhole

OPTICAL = Rotation.from_quat([-0.5, 0.5, -0.5, 0.5])  # an optical frame, in a frame with x forward and z up
NO_TURN = (0.0, 0.0, 0.0, 1.0)
MOUNT_PLACE = (0.0, 0.0, 1.0)
FRAME = frame_of((0.4, 2.8), view=Pinhole(288, 288, 200.0, 143.5, 143.5))
TRUTH = FRAME.label.people[0].positions
TRUTH_ON_BASE = OPTICAL.apply(TRUTH) + MOUNT_PLACE


def mount(roll=0, stamp=None):
    turn = OPTICAL * Rotation.from_euler("z", roll, degrees=True)
    return Link("base_link", FRAME.frame_id, stamp, MOUNT_PLACE, tuple(turn.as_quat()))


def rolled(roll, *links):
    return replace(FRAME, depth=np.rot90(FRAME.depth, roll // 90).copy(), links=links)


@pytest.mark.parametrize("roll", [0, 90, 180, 270])
def test_a_turned_camera_is_righted_from_tf(estimator, roll):
    (person,) = Pipeline(estimator, None, "base_link").process(rolled(roll, mount(roll))).people
    assert mean_error(person.positions, TRUTH_ON_BASE) < 0.06


@pytest.mark.parametrize("stamp", [0.0, -7.0, 0.5])
def test_a_mount_on_tf_serves_whatever_its_stamp(estimator, stamp):
    (person,) = Pipeline(estimator, None).process(rolled(180, mount(180, stamp))).people
    assert mean_error(person.positions, TRUTH * (-1, -1, 1)) < 0.06


@pytest.mark.parametrize("pitch", [0, 30])
def test_a_frame_that_is_not_optical_is_corrected_or_named(estimator, pitch):
    tilt = Rotation.from_euler("y", pitch, degrees=True)
    body_frame = Link("base_link", "camera_link", None, MOUNT_PLACE, tuple(tilt.as_quat()))
    frame = replace(FRAME, frame_id="camera_link", links=(body_frame,))
    (person,) = Pipeline(estimator, None, "base_link").process(frame).people
    assert mean_error(person.positions, (tilt * OPTICAL).apply(TRUTH) + MOUNT_PLACE) < 0.06
    (person,) = Pipeline(estimator, None, "camera_link").process(frame).people
    assert mean_error(person.positions, OPTICAL.apply(TRUTH)) < 0.06
    with pytest.raises(SuspectError, match="'camera_link' is not an optical frame"):
        Pipeline(estimator, None).process(frame)


@pytest.mark.parametrize("pitch", [-90, -45, 45, 70])
def test_an_optical_frame_may_look_down_or_up(estimator, pitch):
    turn = OPTICAL * Rotation.from_euler("x", pitch, degrees=True)
    frame = replace(FRAME, links=(mount()._replace(quaternion=tuple(turn.as_quat())),))
    observation = Pipeline(estimator, None, "base_link").process(frame)
    np.testing.assert_allclose(observation.from_camera.rotation, turn.as_matrix(), atol=1e-9)


def test_a_moving_robot_sees_a_still_person_as_still(estimator):
    pipeline = Pipeline(estimator, target_frame="odom")
    for step in range(20):
        seconds = step / 15  # and metres, at 1 m/s
        driven = Link("odom", "base_link", seconds, (seconds, 0.0, 0.0), NO_TURN)
        frame = replace(frame_of((0, 4 - seconds)), stamp_ns=round(seconds * 1e9), links=(mount(), driven))
        (track,) = pipeline.process(frame).people
    assert track.id == 1
    assert np.linalg.norm(track.velocity) < 0.15
    np.testing.assert_allclose(track.positions[Joint.PELVIS, :2], [4, 0], atol=0.08)


def test_a_missing_transform_is_named(estimator):
    with pytest.raises(TransformError, match="'odom'"):
        Pipeline(estimator, None, "odom").process(FRAME)


def test_exclusion_boxes(estimator):
    two = replace(frame_of((-1, 3), (1, 3)), links=(mount(),))
    pipeline = Pipeline(estimator, None, exclusion_boxes=[2, 0.5, 0, 4, 1.5, 2], exclusion_frame="base_link")
    (kept,) = pipeline.process(two).people
    assert kept.positions[Joint.PELVIS, 0] > 0.9


@pytest.mark.parametrize("child", ["body_7", "rear/body_7"])
def test_peoples_own_frames_are_not_kept(child):
    placement = Placement("odom", "", None)
    placement.add_links([Link("odom", name, 1.0, MOUNT_PLACE, NO_TURN) for name in (child, "base_link")])
    assert placement.rigid_link("odom", "base_link")
    with pytest.raises(TransformError):
        placement.rigid_link("odom", child)


def test_ever_new_frames_push_out_only_those_that_are_no_longer_heard():
    placement = Placement("odom", "", None)
    for number in range(2000):
        placement.add_links([Link("odom", name, 1.0, MOUNT_PLACE, NO_TURN) for name in (f"face_{number}", "base_link")])
    assert placement.rigid_link("odom", "base_link")
    with pytest.raises(TransformError):
        placement.rigid_link("odom", "face_0")
