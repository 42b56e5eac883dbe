"""MPI-INF-3DHP: `S<n>/Seq<m>/` with videos for training, and `TS<n>/` with pictures for testing."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from scipy.io import loadmat

from pop_net_ros.core.errors import RecordingError
from pop_net_ros.core.skeleton import MUPOTS_JOINTS
from pop_net_ros.io.datasets.common import Part, fit_camera, person, photo_frame, stamp_of
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Color, Frame, Label

_OF_28 = [7, 5, 14, 15, 16, 9, 10, 11, 23, 24, 25, 18, 19, 20, 4, 3, 6]


def find(source: Path) -> list[Part]:
    """Every test sequence, and every camera of every training sequence, at or under `source`."""
    tests = sorted(
        [*source.glob("annot_data.mat"), *source.glob("*/annot_data.mat"), *source.glob("*/TS*/annot_data.mat")]
    )
    videos = sorted(
        video
        for above in ("", "Seq*/", "S*/Seq*/")
        for video in source.resolve().glob(f"{above}imageSequence/video_*.avi")
    )
    return [Part(file.parent.name, partial(_test_frames, file), timed=True) for file in tests] + [
        Part(f"{video.parts[-4]}_{video.parts[-3]}_{video.stem}", partial(_training_frames, video), timed=True)
        for video in videos
    ]


def _test_frames(file: Path) -> Iterator[Frame]:
    import h5py

    with h5py.File(file) as data:
        rows = zip(
            data["valid_frame"][:].ravel(),
            data["annot3"][:].reshape(-1, 17, 3),
            data["annot2"][:].reshape(-1, 17, 2),
            strict=True,
        )
    labels = [
        [person(MUPOTS_JOINTS, positions / 1000, pixels, identity=1)] if valid else []
        for valid, positions, pixels in rows
    ]
    pictures = file.with_name("imageSequence")
    camera = fit_camera([label for people in labels for label in people], pictures / "img_000001.jpg")
    for index, people in enumerate(labels):
        yield photo_frame(index, pictures / f"img_{index + 1:06d}.jpg", camera, people)


def _training_frames(video: Path) -> Iterator[Frame]:
    folder, number = video.parent.parent, int(video.stem.removeprefix("video_"))
    camera, annotations = _camera(folder / "camera.calibration", number), loadmat(folder / "annot.mat")
    positions, pixels = (
        annotations[key].ravel()[number].reshape(-1, 28, size)[:, _OF_28]
        for key, size in (("annot3", 3), ("annot2", 2))
    )
    capture, masks = cv2.VideoCapture(str(video)), cv2.VideoCapture(str(folder / "FGmasks" / video.name))
    for index in range(len(positions)):
        read, picture = capture.read()
        if not read:
            if index == 0:
                raise RecordingError(f"{video}: not a readable video")
            return
        label = Label.of([person(MUPOTS_JOINTS, positions[index] / 1000, pixels[index], identity=1)])
        color = Color(partial(cv2.cvtColor, picture, cv2.COLOR_BGR2RGB), camera)
        masked, channels = masks.read()
        mask = partial(np.greater, channels[..., 2], 127) if masked else None  # red is the whole person
        yield Frame(
            f"{index:06d}", stamp_of(index, capture.get(cv2.CAP_PROP_FPS)), None, camera, label, color, mask=mask
        )


def _camera(file: Path, number: int) -> Camera:
    """Each camera has a block of lines: `size` is two numbers, and `intrinsic` a 4 x 4 matrix."""
    lines = [line.split() for line in file.read_text().splitlines()]
    size, matrix = ([line[1:] for line in lines if line[:1] == [key]][number] for key in ("size", "intrinsic"))
    return Camera(int(size[0]), int(size[1]), *(float(matrix[index]) for index in (0, 5, 2, 6)))  # type: ignore[arg-type]
