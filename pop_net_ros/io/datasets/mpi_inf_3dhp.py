"""MPI-INF-3DHP: `S<n>/Seq<m>/` with videos for training, and `TS<n>/` with pictures for testing."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from scipy.io import loadmat

from pop_net_ros.core.skeleton import MUPOTS_JOINTS
from pop_net_ros.io.datasets.common import Part, labelled_person, photo_frames
from pop_net_ros.io.media.videos import VideoFrame, read_video
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color, Frame, Label

_TRAINING_JOINTS = 28
# Where each of MuPoTS-3D's 17 joints is among those, as the dataset's own tools have it.
_MUPOTS_COLUMNS = [7, 5, 14, 15, 16, 9, 10, 11, 23, 24, 25, 18, 19, 20, 4, 3, 6]
_TEST_FILES = ("annot_data.mat", "*/annot_data.mat", "*/TS*/annot_data.mat")
_VIDEOS = ("imageSequence/video_*.avi", "Seq*/imageSequence/video_*.avi", "S*/Seq*/imageSequence/video_*.avi")


def find(source: Path) -> list[Part]:
    """Every test sequence, and every camera of every training sequence, at or under `source`."""
    parts = []
    for file in sorted(file for pattern in _TEST_FILES for file in source.glob(pattern)):
        parts.append(Part(file.parent.name, partial(_test_frames, file), timed=True))
    for video in sorted(video for pattern in _VIDEOS for video in source.resolve().glob(pattern)):
        sequence = video.parent.parent
        name = f"{sequence.parent.name}_{sequence.name}_{video.stem}"
        parts.append(Part(name, partial(_training_frames, video), timed=True))
    return parts


def _test_frames(file: Path) -> Iterator[Frame]:
    import h5py

    with h5py.File(file) as data:
        valid = data["valid_frame"][:].ravel()
        positions = data["annot3"][:].reshape(len(valid), len(MUPOTS_JOINTS), 3) / 1000
        pixels = data["annot2"][:].reshape(len(valid), len(MUPOTS_JOINTS), 2)
    labels = [
        [labelled_person(MUPOTS_JOINTS, positions[index], pixels[index], identity=1)] if valid[index] else []
        for index in range(len(valid))
    ]
    pictures = [file.with_name("imageSequence") / f"img_{index + 1:06d}.jpg" for index in range(len(valid))]
    return photo_frames(pictures, labels)


def _training_frames(video: Path) -> Iterator[Frame]:
    sequence = video.parent.parent
    number = int(video.stem.removeprefix("video_"))
    camera = _read_camera(sequence / "camera.calibration", number)
    annotations = loadmat(sequence / "annot.mat")  # a cell for each camera
    positions = annotations["annot3"].ravel()[number].reshape(-1, _TRAINING_JOINTS, 3)[:, _MUPOTS_COLUMNS] / 1000
    pixels = annotations["annot2"].ravel()[number].reshape(-1, _TRAINING_JOINTS, 2)[:, _MUPOTS_COLUMNS]
    mask_video = sequence / "FGmasks" / video.name
    masks = read_video(mask_video) if mask_video.exists() else iter(())
    # A video and its annotations may differ by a few frames at the end.
    for index, shown in zip(range(len(positions)), read_video(video), strict=False):
        label = Label.of([labelled_person(MUPOTS_JOINTS, positions[index], pixels[index], identity=1)])
        masked = next(masks, None)
        mask = partial(_person_in, masked) if masked else None
        yield Frame(f"{index:06d}", shown.stamp_ns, None, camera, label, Color(shown.picture, camera), mask=mask)


def _person_in(mask: VideoFrame) -> np.ndarray:
    """The red channel is the whole person; the others are parts of their clothes."""
    return mask.picture()[..., 0] > 127


def _read_camera(file: Path, number: int) -> Camera:
    """Each camera has a block of lines: `size` is two numbers, and `intrinsic` a 4 x 4 matrix."""
    lines = [line.split() for line in file.read_text().splitlines() if line.strip()]
    sizes = [values for key, *values in lines if key == "size"]
    matrices = [values for key, *values in lines if key == "intrinsic"]
    width, height = map(int, sizes[number])
    (fx, _, cx, _), (_, fy, cy, _), *_ = np.array(matrices[number], float).reshape(4, 4).tolist()
    return Camera(width, height, fx, fy, cx, cy)
