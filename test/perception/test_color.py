"""The shipped colour model, alone and with depth."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import VIEW, mean_error, pictured, pop_net, scene_of
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image
from scipy.spatial.transform import Rotation

from pop_net_ros.api import Camera, PopNetError
from pop_net_ros.core.errors import BlindError
from pop_net_ros.core.modes import Mode
from pop_net_ros.core.transform import Transform
from pop_net_ros.io.bags.writer import write_bag
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.recording import open_recording
from pop_net_ros.perception.pipeline import Pipeline
from pop_net_ros.sensors.canonical import picture_view
from pop_net_ros.sensors.frames import Color
from pop_net_ros.sensors.pinhole import Pinhole
from pop_net_ros.sensors.registration import register

FRAME = pictured((0.4, 2.4))
PICTURE = FRAME.color.load()
TRUTH = FRAME.label.people[0].positions
# A second camera, 30 cm to the right and with another lens, sees the person 30 cm to the left.
BESIDE = replace(
    pictured((0.1, 2.4), view=Pinhole(640, 360, 330.0, 320.0, 180.0)).color,
    from_depth=Transform(translation=np.array([-0.3, 0, 0])),
)


def test_colour_alone_admits_how_rough_its_range_is(estimator):
    (person,) = estimator.estimate(None, color=PICTURE, color_camera=FRAME.camera)
    assert mean_error(person.pixels, FRAME.camera.project(TRUTH)) < 8
    assert (np.linalg.norm(person.positions - TRUTH, axis=1) < person.errors).mean() > 0.8
    assert person.errors.min() > 0.3


@pytest.mark.parametrize("dark", [False, True])
def test_two_cameras_give_one_person_even_in_clothes_that_depth_misses(estimator, dark):
    depth = FRAME.depth.copy()
    if dark:
        depth[scene_of([(0.4, 2.4)]).canvas.owner >= 0] = 0
    observation = Pipeline(estimator, None).process(replace(FRAME, depth=depth, color=BESIDE))
    (person,) = observation.people
    assert observation.mode == Mode.RGBD
    assert mean_error(person.pixels, FRAME.camera.project(TRUTH)) < 8
    assert dark or mean_error(person.positions, TRUTH) < 0.06


def test_a_blank_stream_is_left_out_and_two_are_blind(estimator):
    black = Color(lambda: np.zeros_like(PICTURE), FRAME.camera)
    no_readings = np.zeros_like(FRAME.depth)
    pipeline = Pipeline(estimator, None)
    assert pipeline.process(replace(FRAME, color=black)).mode == Mode.DEPTH
    assert pipeline.process(replace(FRAME, depth=no_readings)).mode == Mode.RGB
    with pytest.raises(BlindError, match=r"no valid reading.*colour image is blank"):
        pipeline.process(replace(FRAME, depth=no_readings, color=black))


def test_bad_arguments_are_named(estimator):
    for arguments, cause in [
        ({"color": PICTURE / 255}, "uint8"),
        ({"color": PICTURE[:100]}, "320x100"),
        ({"color": PICTURE, "depth_to_color": np.eye(4) + 32 * np.eye(4, k=3)}, "metres"),
        ({}, "a depth or a colour image"),
    ]:
        with pytest.raises(PopNetError, match=cause):
            estimator.estimate(None, FRAME.camera, **arguments)


@given(st.floats(-0.1, 0.1), st.floats(-0.2, 0.2), st.floats(150, 420))
def test_registered_depth_lands_where_its_points_project(shift, turn, focal):
    between = Transform(Rotation.from_euler("x", turn).as_matrix(), np.array([shift, 0, 0]))
    target = VIEW._replace(focal=focal)
    (columns, rows), _ = VIEW.locate(TRUTH[:2])
    on_skin = VIEW.back_project(np.column_stack([columns, rows]), FRAME.depth[rows, columns] / 1000)
    moved = between.apply(on_skin)
    (columns, rows), _ = target.locate(moved)
    registered = register(FRAME.depth, VIEW, between, target)
    np.testing.assert_allclose(registered[rows, columns] / 1000, moved[:, 2], atol=0.03)


@given(st.sampled_from([(321, 240), (1280, 720), (1080, 1920)]), st.floats(0.6, 3), st.sampled_from([0, 90, 180]))
def test_a_picture_keeps_its_rays_at_one_size(size, zoom, rotation):
    width, height = size
    focal = zoom * max(size)
    camera = Camera(width, height, focal, focal, width / 2, height / 2, distortion=(0.05,))
    point = np.array([0.05, -0.03, 1])
    picture = np.zeros((height, width, 3), np.uint8)
    cv2.circle(picture, np.rint(camera.project(point)).astype(int).tolist(), width // 50, (255, 255, 255), cv2.FILLED)

    view = picture_view(camera, 240, rotation)
    warped = view.warp_picture(picture)
    row, column = np.argwhere(warped[..., 0] > 127).mean(axis=0)
    assert min(warped.shape[:2]) == 288
    np.testing.assert_allclose([column, row], view.pinhole.project(view.to_camera @ point), atol=1.2)


def test_a_bag_keeps_both_cameras(estimator, tmp_path):
    frame = replace(FRAME, color=BESIDE)
    write_bag(tmp_path / "bag", [frame])
    (read_back,) = open_recording(tmp_path / "bag", Choice(mode=Mode.AUTO))
    (person,) = Pipeline(estimator, None).process(frame).people
    (from_bag,) = Pipeline(estimator, None).process(read_back).people
    np.testing.assert_allclose(person.positions, from_bag.positions)
    (color_alone,) = open_recording(tmp_path / "bag", Choice(mode=Mode.RGB))
    assert color_alone.depth is None


def test_a_phones_photo_is_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned clockwise
    Image.fromarray(np.rot90(PICTURE)).save(tmp_path / "photo.JPG", exif=exif, quality=98)
    (frame,) = open_recording(tmp_path / "photo.JPG")
    assert np.abs(frame.color.load() - PICTURE.astype(int)).mean() < 4


def test_a_video_with_its_calibration(tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "in.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, VIEW[:2])
    for _ in range(4):
        video.write(PICTURE[..., ::-1])
    video.release()
    (tmp_path / "camera.yaml").write_text(FRAME.camera.to_yaml())
    result = pop_net("detect", "in.avi", "--camera-info", "camera.yaml", "--out", "out.jsonl", cwd=tmp_path)
    assert "warning" not in result.stderr
    lines = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [(line["stamp"], line["mode"], line["people"][0]["id"]) for line in lines] == [
        (i / 10, "rgb", 1) for i in range(4)
    ]
    assert "65 degrees" in open_recording(tmp_path / "in.avi").warnings[0]
