"""MuPoTS-3D: `TS<n>/img_NNNNNN.jpg`, `annot.mat` and `occlusion.mat`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from scipy.io import loadmat

from pop_net_ros.core.skeleton import MUPOTS_JOINTS
from pop_net_ros.io.datasets.common import Part, labelled_person, photo_frames
from pop_net_ros.sensors.frames import Frame, LabelledPerson


def find(source: Path) -> list[Part]:
    """The sequences under the dataset's root, or the one that `source` is."""
    files = sorted([*source.glob("occlusion.mat"), *source.glob("TS*/occlusion.mat")])
    return [Part(file.parent.name, partial(_frames, file.parent), timed=True) for file in files]


def _frames(folder: Path) -> Iterator[Frame]:
    # Both are cells of frames by people.
    annotations = loadmat(folder / "annot.mat")["annotations"]
    occlusions = loadmat(folder / "occlusion.mat")["occlusion_labels"]
    labels = [_people(*cells) for cells in zip(annotations, occlusions, strict=True)]
    return photo_frames([folder / f"img_{index:06d}.jpg" for index in range(len(labels))], labels)


def _people(annotations: np.ndarray, occlusions: np.ndarray) -> list[LabelledPerson]:
    """One frame's valid people. A person's place in the row is their id."""
    people = []
    for identity, (entry, occluded) in enumerate(zip(annotations, occlusions, strict=True), start=1):
        if entry["isValidFrame"].item().any():
            positions = entry["annot3"].item().T / 1000
            pixels = entry["annot2"].item().T
            hidden = occluded.ravel() > 0
            people.append(labelled_person(MUPOTS_JOINTS, positions, pixels, occluded=hidden, identity=identity))
    return people
