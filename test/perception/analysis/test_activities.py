"""Postures, falls and gestures, from true joints."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import KINECT, body, pose_at, track
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Floor, Joint, Sight
from pop_net_ros.lab.synthesis import movements
from pop_net_ros.lab.synthesis.postures import POSTURES, sample_postures
from pop_net_ros.perception.analysis.catalogue import ANALYSERS

FLOOR = Floor(np.array([0.0, -1.0, 0.0]), 1.0)
LEVEL = Sight(KINECT, floor=FLOOR)
FPS = 15


def seen(figure):
    return figure.joints * (1, -1, -1) + (0, 1, 3)


def findings(poses, sight=LEVEL, **fields):
    """What the analysers say of each of one person's poses, in turn."""
    analysers = [kind() for kind in ANALYSERS]
    history = []
    for index, pose in enumerate(poses):
        found = {}
        person = replace(track(pose), findings=found, **fields)
        for analyser in analysers:
            if (finding := analyser.analyse(person, sight, index / FPS)) is not None:
                found[analyser.name] = finding
        history.append(found)
    return history


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("standing", "standing"),
        ("stepping", "standing"),
        ("bending", "standing"),
        ("sitting", "sitting"),
        ("on the floor", "sitting"),
        ("crouching", "crouching"),
        ("kneeling", "crouching"),
        ("lying", "lying"),
    ],
)
def test_postures_from_any_mount(kind, expected):
    rng = np.random.default_rng(0)
    said = []
    for pose in sample_postures(rng, POSTURES[kind], 100):
        mount = Rotation.from_rotvec(rng.normal(size=3))
        (found,) = findings([mount.apply(seen(body().posed(pose)))], Sight(KINECT, tf_up=mount.apply(FLOOR.normal)))
        said.append(found["posture"])
    assert said.count(expected) >= 88


def test_without_an_up_a_level_trunk_has_no_posture():
    from_the_ceiling = Rotation.from_euler("x", 90, degrees=True).apply(pose_at())
    upright, level = findings([pose_at(), from_the_ceiling], Sight(KINECT))
    assert upright["posture"] == "standing"
    assert "posture" not in level


@pytest.mark.parametrize("sight", [LEVEL, Sight(KINECT)], ids=["floor", "no floor"])
@pytest.mark.parametrize("seed", range(4))
def test_a_fall_is_flagged_until_they_are_up(seed, sight):
    fall = movements.fall(np.random.default_rng(seed), body())
    down = [seen(fall.at(time)) for time in np.arange(10 * FPS) / FPS]
    flags = [found["fallen"] for found in findings(down + down[::-1], sight)]
    assert not any(flags[:FPS])
    assert all(flags[3 * FPS : 17 * FPS])
    assert not flags[-1]


@pytest.mark.parametrize("move", [movements.sit_down, movements.tie_a_shoe, movements.lie_on_a_bed])
@pytest.mark.parametrize("seed", range(4))
def test_other_ways_down_are_no_falls(move, seed):
    movement = move(np.random.default_rng(seed), body())
    assert not any(found["fallen"] for found in findings(seen(movement.at(step / FPS)) for step in range(5 * FPS)))


@pytest.mark.parametrize(("degrees", "expected"), [(None, []), (75, ["hand_raised"]), (0, ["pointing"])])
def test_held_gestures(degrees, expected):
    history = findings([pose_at(left_arm=degrees)] * FPS)
    assert history[0]["gestures"] == history[-1]["gestures"] == expected


def test_an_arm_that_is_only_inferred_makes_no_gesture():
    (found,) = findings([pose_at(left_arm=75)], measured=np.zeros(21, bool))
    assert found["gestures"] == []


def test_waving_takes_a_few_swings_and_ends():
    swings = [pose_at(left_arm=round(65 + 20 * np.sin(2 * np.pi * 1.5 * step / FPS))) for step in range(3 * FPS)]
    waving = ["waving" in found["gestures"] for found in findings(swings + [swings[-1]] * 2 * FPS)]
    assert not any(waving[: FPS // 3])
    assert all(waving[FPS + FPS // 2 : 3 * FPS])
    assert not any(waving[4 * FPS :])


def test_an_arm_on_its_way_up_neither_points_nor_waves():
    history = findings(pose_at(left_arm=degrees) for degrees in range(-80, 80, 10))
    assert {gesture for found in history for gesture in found["gestures"]} == {"hand_raised"}


def test_a_pointing_ray_meets_the_floor():
    pose = pose_at(left_arm=-30)
    (found,) = findings([pose])
    x, y, z = found["pointing"]["floor_point"]
    shoulder = pose[Joint.LEFT_SHOULDER]
    assert (y, z) == pytest.approx((1, shoulder[2]), abs=0.2)
    assert x - shoulder[0] == pytest.approx((1 - shoulder[1]) / np.tan(np.radians(30)), abs=0.15)
    assert "floor_point" not in findings([pose_at(left_arm=10)])[0]["pointing"]
