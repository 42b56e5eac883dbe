"""Small files in the published layouts; the datasets themselves are not needed."""

import gzip
import json
import shutil

import cv2
import h5py
import numpy as np
import pytest
from scipy.io import savemat

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.skeleton import Joint
from pop_net_ros.io.choice import Choice
from pop_net_ros.io.datasets.conversion import convert
from pop_net_ros.io.folders import FrameFolder

POINTS = np.random.default_rng(0).uniform([-1, -1, 2], [1, 1, 4], (28, 3)).round(3)
PIXELS = POINTS[:, :2] / POINTS[:, 2:] * 50 + (32, 24)
PICTURE = np.full((48, 64, 3), (200, 0, 0), np.uint8)


def converted(source, part=""):
    convert(source, source.with_name("out"), Choice(), lambda frames, _: frames)
    return list(FrameFolder(source.with_name("out") / part))


def folder(path):
    path.mkdir(parents=True, exist_ok=True)
    return path


def test_mp3dhp(tmp_path):
    entry = {"2d_joints": PIXELS[:15].tolist(), "3d_joints": POINTS[:15].tolist(), "bbox": [0, 0, 1, 1]}
    for name in ("test_mpreal", "test_bgaug"):
        for file, depth in (("b.npy", 2.5), ("a.npy", 1.5)):
            np.save(folder(tmp_path / "set/dataset" / name / "depth_maps") / file, np.full((512, 480), depth))
        labels = {"intrinsics": {}, "b.npy": [entry], "a.npy": []}
        (folder(tmp_path / "set/labels" / name) / "labels.json").write_text(json.dumps(labels))
    np.save(folder(tmp_path / "set/dataset/test_mpreal/seg_maps") / "b.npy", np.eye(512, 480))
    first, second = converted(tmp_path / "set", "test_mpreal")
    assert (first.mask().sum(), second.mask) == (480, None)
    assert (first.depth[0, 0], second.depth[0, 0], second.label.count, first.camera.cy) == (2500, 1500, 0, 320.626)
    np.testing.assert_allclose(
        first.label.people[0].positions[[Joint.RIGHT_SHOULDER, Joint.TORSO, Joint.LEFT_ANKLE]], POINTS[[2, 8, 14]]
    )


def test_mp3dhps_list_of_backgrounds_is_not_labels(tmp_path):
    for maps, metres in (("depth_maps", 2.5), ("bg_maps", 4.0)):
        np.save(folder(tmp_path / "set/dataset/train_val" / maps) / "a.npy", np.full((512, 480), metres))
    labels = folder(tmp_path / "set/labels/train_val")
    (labels / "labels_train.json").write_text('{"a.npy": []}')
    (labels / "labels_bg.json").write_text('{"0": {"file_name": "a.npy"}}')
    (room,) = converted(tmp_path / "set", "train_val_bg")
    assert (room.depth[0, 0], room.label.count) == (4000, 0)
    assert len(FrameFolder(tmp_path / "out/train_val_train")) == 1


def test_itop_gzipped_with_y_up(tmp_path):
    contents = {
        "depth_map": {"data": np.full((2, 240, 320), 2.5, np.float16)},
        "labels": {
            "is_valid": [1, 0],
            "visible_joints": [np.arange(15) != 7] * 2,
            "image_coordinates": [PIXELS[:15]] * 2,
            "real_world_coordinates": [POINTS[:15]] * 2,
        },
    }
    for kind, arrays in contents.items():
        with h5py.File(tmp_path / "plain.h5", "w") as file:
            file.update(arrays)
        (folder(tmp_path / "set") / f"ITOP_side_test_{kind}.h5.gz").write_bytes(
            gzip.compress((tmp_path / "plain.h5").read_bytes())
        )
    valid, invalid = converted(tmp_path / "set")
    (person,) = valid.label.people
    assert (invalid.label, valid.depth[0, 0]) == (None, 2500)
    np.testing.assert_allclose(person.positions[Joint.LEFT_HAND], POINTS[7] * (1, -1, 1))
    assert np.flatnonzero(person.occluded).tolist() == [Joint.LEFT_HAND]


def test_mupots(tmp_path):
    sequence = folder(tmp_path / "set/TS1")
    annotations = np.empty((2, 2), object)
    occlusions = np.empty((2, 2), object)
    for frame, who in np.ndindex(2, 2):
        annotations[frame, who] = {
            "annot2": PIXELS[:17].T,
            "annot3": 1000 * POINTS[:17].T,
            "isValidFrame": int(frame == 0 or who == 1),
        }
        occlusions[frame, who] = np.arange(17)[None] == 4
        cv2.imwrite(str(sequence / f"img_{frame:06d}.jpg"), PICTURE)
    savemat(sequence / "annot.mat", {"annotations": annotations})
    savemat(sequence / "occlusion.mat", {"occlusion_labels": occlusions})
    first, second = converted(tmp_path / "set")
    assert [[person.id for person in frame.label.people] for frame in (first, second)] == [[1, 2], [2]]
    assert (first.camera.fx, first.camera.cy) == pytest.approx((50, 24))
    np.testing.assert_allclose(second.label.people[0].positions[Joint.PELVIS], POINTS[14])
    assert second.label.people[0].occluded[Joint.RIGHT_WRIST]
    np.testing.assert_allclose(first.color.load()[0, 0], (0, 0, 200), atol=3)


def test_mpi_inf_3dhp(tmp_path):
    training = folder(tmp_path / "set/S1/Seq2/imageSequence")
    cells = {}
    for key, rows in (("annot2", PIXELS), ("annot3", 1000 * POINTS)):
        cells[key] = np.empty((2, 1), object)
        cells[key][0, 0] = np.zeros((2, rows.size))
        cells[key][1, 0] = np.tile(rows.ravel(), (2, 1))
    savemat(training.parent / "annot.mat", cells)
    block = "name {0}\n  sensor 10 10\n  size 64 48\n  intrinsic 5{0} 0 32 0 0 50 24 0 0 0 1 0 0 0 0 1\n"
    (training.parent / "camera.calibration").write_text(
        "Skeletool Camera Calibration File V1.0\n" + block.format(0) + block.format(1)
    )
    video = cv2.VideoWriter(str(training / "video_1.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 25, (64, 48))
    for index in (1, 2):
        video.write(PICTURE)
        cv2.imwrite(str(folder(tmp_path / "set/TS1/imageSequence") / f"img_{index:06d}.jpg"), PICTURE)
    video.release()
    shutil.copytree(training, training.with_name("FGmasks"))  # all blue, so nobody
    with h5py.File(tmp_path / "set/TS1/annot_data.mat", "w") as file:
        file.update(valid_frame=[[0], [1]], annot2=[[PIXELS[:17]]] * 2, annot3=[[1000 * POINTS[:17]]] * 2)
    _, trained = converted(tmp_path / "set", "S1_Seq2_video_1")
    invalid, tested = FrameFolder(tmp_path / "out/TS1")
    assert not trained.mask().any()
    assert (trained.camera.fx, trained.stamp, invalid.label) == (51, 0.04, None)
    np.testing.assert_allclose(trained.label.people[0].positions[[Joint.HEAD_TOP, Joint.PELVIS]], POINTS[[7, 4]])
    np.testing.assert_allclose(tested.label.people[0].positions[Joint.HEAD], POINTS[16])


def test_a_damaged_dataset_leaves_nothing_behind(tmp_path):
    for name in ("annot.mat", "occlusion.mat"):
        (folder(tmp_path / "set/TS1") / name).write_text("")
    with pytest.raises(RecordingError, match="not laid out as published"):
        converted(tmp_path / "set")
    assert [path.name for path in tmp_path.iterdir()] == ["set"]
