"""Who keeps which id. The images are rendered, and the poses are the true ones wherever enough of them shows."""

import numpy as np
import pytest
from helpers import person, pose_at
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal

from pop_net_ros.api import Camera, Color, Sight, Tracker, TrackState, Transform
from pop_net_ros.lab.synthesis.bodies import make_bodies
from pop_net_ros.lab.synthesis.meshes import box
from pop_net_ros.lab.synthesis.routes import Route, Stop
from pop_net_ros.lab.synthesis.stage import FLOOR, Stage, yaw
from pop_net_ros.perception.tracking.motion import Motion
from pop_net_ros.perception.tracking.traits import Traits
from pop_net_ros.sensors.pinhole import Pinhole

VIEW = Pinhole(160, 144, 126.0, 79.5, 71.5)
CAMERA = Camera(VIEW.width, VIEW.height, VIEW.focal, VIEW.focal, VIEW.cx, VIEW.cy)
FPS = 10
SHORT, *_, TALL = sorted(make_bodies(np.random.default_rng(3), 6, held_out=True), key=lambda body: body.height)[1:]
PILLAR = box([0.9, 3, 0.2], [0, 1.5, -2.2])
RED, BLUE = (200, 40, 40), (40, 60, 190)


def route(body, *stops):
    return Route(body, [Stop(*stop) for stop in stops])


def watch(routes, seconds, *, props=(), clothes=None, found=lambda time: True, turn=lambda time: 0.0, tracker=None):
    """Each frame's stamp and tracks. The camera `turn`s on the spot, and the people are in its first optical frame."""
    tracker = tracker or Tracker()
    history = []
    for time in np.arange(seconds * FPS) / FPS:
        stage = Stage(VIEW, height=1.0, pitch=0.0)
        to_stage = yaw(turn(time))
        for mesh in (FLOOR, box([40, 8, 0.1], [0, 4, -6]), *props):
            stage.draw(mesh.moved(to_stage))
        figures = [each.at(time) for each in routes]
        for owner, figure in enumerate(figures):
            stage.draw(figure.mesh.moved(to_stage), owner)

        people = []
        for owner, figure in enumerate(figures):
            (u, v), in_view = VIEW.locate(stage.to_camera(figure.joints @ to_stage.T))
            if found(time) and (in_view & (stage.canvas.owner[v, u] == owner)).sum() >= 8:
                people.append(person(stage.to_camera(figure.joints)))
        picture = np.array([*(clothes or []), (128, 128, 128)], np.uint8).take(stage.canvas.owner, 0, mode="wrap")
        color = Color(lambda picture=picture: picture, CAMERA) if clothes else None
        depth = np.rint(1000 * stage.canvas.depth).astype(np.uint16)
        history.append((time, tracker.update(people, time, Sight(CAMERA, Transform(to_stage), depth, color))))
    return history


def seen_ids(history, start=0.0):
    return {
        track.id for time, tracks in history for track in tracks if time >= start and track.state != TrackState.COASTING
    }


def test_the_bodies_differ():
    assert TALL.height > 1.1 * SHORT.height


@pytest.mark.parametrize("comes_out_at", [-1.5, 1.5])
def test_somebody_who_waits_behind_a_pillar_gets_their_id_back(comes_out_at):
    history = watch([route(TALL, (0, -1.5, 3), (1.5, 0, 3), (6, 0, 3), (7.5, comes_out_at, 3))], 8, props=[PILLAR])
    assert seen_ids(history) == seen_ids(history, 6) == {1}
    assert [len(tracks) for time, tracks in history if time in (1.5, 4)] == [1, 0]


@pytest.mark.parametrize(("stranger", "clothes"), [(SHORT, None), (TALL, [RED, BLUE])])
def test_a_stranger_from_behind_the_pillar_does_not(stranger, clothes):
    routes = [route(TALL, (0, -1.5, 3), (1.5, 0, 3)), route(stranger, (1.5, 0, 3.3), (3, 1.5, 3.3))]
    tracker = Tracker()
    history = watch(routes, 3.5, props=[PILLAR], clothes=clothes, tracker=tracker)
    assert seen_ids(history, 1.5) == {2}
    assert tracker.hidden_ids == {1}


@pytest.mark.parametrize("delay", [0.0, 0.2, 0.6])
def test_nor_does_one_who_walks_in_where_they_walk_out(delay):
    routes = [route(TALL, (0, 0.4, 3), (3, 3.4, 3)), route(SHORT, (delay, 3.6, 3.3), (3 + delay, 0.6, 3.3))]
    assert seen_ids(watch(routes, 3.5), 1.8) == {2}


@pytest.mark.parametrize(("clothes", "memory", "expected"), [([RED], 30, 1), ([RED], 3, 2), (None, 30, 2)])
def test_after_long_out_of_view_it_takes_colours_to_be_known(clothes, memory, expected):
    there_and_back = route(TALL, (0, 0.5, 3), (2.5, 3, 3), (6, 3, 2.5), (9, 0, 2.5))
    history = watch([there_and_back], 9, clothes=clothes, tracker=Tracker(memory=memory))
    assert seen_ids(history, 8) == {expected}


def test_colours_prove_nothing_where_people_are_dressed_alike():
    routes = [route(TALL, (0, 0.5, 3), (2.5, 3, 3), (6, 3, 2.5), (9, 0, 2.5)), route(TALL, (0, -1, 3), (1, -1, 3))]
    assert seen_ids(watch(routes, 9, clothes=[RED, RED]), 8) == {2, 3}


def test_somebody_who_leaves_the_view_is_gone_at_once():
    history = watch([route(TALL, (0, 0.5, 3), (3, 3.5, 3))], 3)
    assert not any(tracks for time, tracks in history if time > 2.1)


@pytest.mark.parametrize("turn", [lambda time: 0.0, lambda time: 0.3 * np.sin(time)], ids=["still", "turning"])
def test_a_filled_place_keeps_its_person_until_it_is_empty(turn):
    stays = route(TALL, (0, -0.5, 4), (1.5, 0, 2.5), (8, 0, 2.5), (8.01, 30, 2.5))
    history = watch([stays], 9, found=lambda time: time < 2, turn=turn)
    assert all([track.id for track in tracks] == [1] for time, tracks in history if time < 7.7)
    assert not any(tracks for time, tracks in history if time > 8.3)


def test_a_ghost_does_not_live_on_a_filled_place():
    history = watch([route(TALL, (0, 0, 3), (1, 0, 3))], 3, found=lambda time: time < 0.4)
    assert not any(tracks for time, tracks in history if time > 2)


def test_faint_detections_continue_a_proved_track_and_start_none():
    tracker = Tracker()
    for step in range(60):
        walker = person(pose_at(x=step / 20))
        ghost = person(pose_at(x=-2))
        sure = [walker] if step < 20 else []
        faint = [ghost] if step < 20 else [ghost, walker]
        tracks = tracker.update(sure, step / FPS, faint=faint)
    assert [(track.id, track.state) for track in tracks] == [(1, TrackState.TRACKED)]


@given(st.floats(0.5, 1.5), st.floats(0.5, 1.5))
def test_likeness_is_symmetric_and_greatest_for_the_same_build(first_scale, second_scale):
    first, second = (Traits(person(scale * pose_at())) for scale in (first_scale, second_scale))
    assert first.likeness(second) == pytest.approx(second.likeness(first))
    assert first.likeness(second) <= first.likeness(first) + 1e-9


@given(st.lists(st.floats(-2, 2), min_size=6, max_size=6))
def test_the_cost_of_a_place_is_that_of_a_gaussian(numbers):
    step, found = np.reshape(numbers, (2, 3))
    motion = Motion(np.zeros(3), 0.05)
    motion.predict(0.5, seen=True)
    motion.correct(step, 0.05)
    motion.predict(0.5, seen=True)
    spread = motion._covariance[:3, :3] + (0.1**2 + 0.08**2) * np.eye(3)
    log_ratio = multivariate_normal(motion.position, spread).logpdf(found) + 1.5 * np.log(2 * np.pi * 0.08**2)
    assert motion.cost_of(found, 0.1) == pytest.approx(-2 * log_ratio)
