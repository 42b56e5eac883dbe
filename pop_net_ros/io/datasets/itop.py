"""ITOP: `ITOP_<view>_<split>_depth_map.h5` and `..._labels.h5`, gzipped or not."""

import gzip
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from pop_net_ros.core.skeleton import MP3DHP_JOINTS, Joint
from pop_net_ros.io.datasets.common import Part, labelled_person, stamp_of
from pop_net_ros.sensors.camera import Camera
from pop_net_ros.sensors.frames import Frame, Label
from pop_net_ros.sensors.images import to_millimetres

_CAMERA = Camera(320, 240, 285.71, 285.71, 160, 120)  # as published
# MP-3DHP's order, with hands where that has wrists.
_HANDS = {Joint.LEFT_WRIST: Joint.LEFT_HAND, Joint.RIGHT_WRIST: Joint.RIGHT_HAND}
_JOINTS = np.array([_HANDS.get(joint, joint) for joint in MP3DHP_JOINTS])
_Y_DOWN = np.array([1, -1, 1])  # its y points up
_DEPTH_FILES = "ITOP_*_depth_map.h5*"


def find(source: Path) -> list[Part]:
    """The sets in a folder, or the one whose depth file `source` is."""
    files = [source] if source.match(_DEPTH_FILES) else source.glob(_DEPTH_FILES)
    stems = {file.with_name(file.name.partition("_depth_map")[0]) for file in files}
    return [Part(stem.name, partial(_frames, stem)) for stem in sorted(stems)]


def _frames(stem: Path) -> Iterator[Frame]:
    with _opened(Path(f"{stem}_labels.h5")) as labels:
        valid = labels["is_valid"][:]
        visible = labels["visible_joints"][:]
        pixels = labels["image_coordinates"][:]
        positions = labels["real_world_coordinates"][:] * _Y_DOWN
    with _opened(Path(f"{stem}_depth_map.h5")) as depths:
        for index, metres in enumerate(depths["data"]):
            person = labelled_person(_JOINTS, positions[index], pixels[index], occluded=visible[index] == 0)
            label = Label.of([person]) if valid[index] else None
            yield Frame(f"{index:06d}", stamp_of(index), to_millimetres(metres), _CAMERA, label)


@contextmanager
def _opened(file: Path) -> Iterator[Any]:
    """An HDF5 file or, where that is absent, its gzipped twin."""
    import h5py

    with tempfile.TemporaryDirectory() as scratch:
        if not file.exists():
            # HDF5 seeks, which a gzip stream does very slowly.
            unpacked = Path(scratch, file.name)
            with gzip.open(f"{file}.gz") as source, unpacked.open("wb") as target:
                shutil.copyfileobj(source, target)
            file = unpacked
        with h5py.File(file) as opened:
            yield opened
