"""MuPoTS-3D: `TS<n>/img_NNNNNN.jpg`, `annot.mat` and `occlusion.mat`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from scipy.io import loadmat

from pop_net_ros.core.skeleton import MUPOTS_JOINTS
from pop_net_ros.io.datasets.common import Part, fit_camera, person, photo_frame
from pop_net_ros.sensors.frames import Frame


def find(source: Path) -> list[Part]:
    """The sequences under the dataset's root, or the one that `source` is."""
    files = sorted([*source.glob("occlusion.mat"), *source.glob("TS*/occlusion.mat")])
    return [Part(file.parent.name, partial(_frames, file.parent), timed=True) for file in files]


def _frames(folder: Path) -> Iterator[Frame]:
    annotations = loadmat(folder / "annot.mat")["annotations"]
    occlusions = loadmat(folder / "occlusion.mat")["occlusion_labels"]
    labels = [
        [
            person(
                MUPOTS_JOINTS,
                entry["annot3"].item().T / 1000,
                entry["annot2"].item().T,
                occluded=hidden.ravel() > 0,
                identity=number,
            )
            for number, (entry, hidden) in enumerate(zip(entries, hiddens, strict=True), start=1)
            if entry["isValidFrame"].item().any()
        ]
        for entries, hiddens in zip(annotations, occlusions, strict=True)
    ]
    camera = fit_camera([label for people in labels for label in people], folder / "img_000000.jpg")
    for index, people in enumerate(labels):
        yield photo_frame(index, folder / f"img_{index:06d}.jpg", camera, people)
